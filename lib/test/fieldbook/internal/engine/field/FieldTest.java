package fieldbook.internal.engine.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.field.Falloff;
import fieldbook.field.Field;
import fieldbook.field.Trail;
import fieldbook.field.TrailRule;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.mesh.MarchingCubes;
import fieldbook.mesh.Mesh;
import fieldbook.mesh.Search;
import fieldbook.support.Scenes;
import fieldbook.support.Solids;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import processing.core.PApplet;

class FieldTest {
  @ParameterizedTest
  @ValueSource(ints = {5, 64, 65, 700})
  void leavingOutFarCompactBallsChangesNoBit(int count) {
    Random random = new Random(count);
    Balls balls = new Balls();
    for (int i = 0; i < count; i++) {
      balls.add(
                  random.nextDouble(-1, 1),
                  random.nextDouble(-1, 1),
                  0.3,
                  Math.pow(10, random.nextDouble(-2.5, -0.7)))
              .negative =
          i % 7 == 6;
    }
    Field field = balls.field(Falloff.COMPACT);
    Batch batch = new Batch();
    for (int i = 0; i < 2000; i++) {
      batch.add(
          i % 5 * 0.05f + Math.floorDiv(i, 250) * 0.3f - 1.2f, i / 5 % 50 * 0.05f - 1.2f, 0.31f, 0);
    }
    BatchField.of(field).sample(batch);
    for (int i = 0; i < batch.count; i++) {
      assertThat(batch.value[i] + 0f).isEqualTo(field.at(batch.x[i], batch.y[i], batch.z[i]) + 0f);
    }
  }

  @Test
  void falloffsFollowTheirFormulas() {
    Balls balls = new Balls();
    balls.add(0, 0, 0, 4);
    assertThat(balls.field(Falloff.INVERSE).at(3, 4, 0)).isCloseTo(4f / 5, within(1e-6f));
    assertThat(balls.field(Falloff.DIAMOND).at(3, -4, 0)).isCloseTo(4f / 7, within(1e-6f));
    assertThat(balls.field(Falloff.INVERSE_SQUARE).at(3, 4, 0)).isCloseTo(16f / 25, within(1e-6f));
    assertThat(balls.field(Falloff.COMPACT).at(3, 4, 0))
        .isCloseTo(16f / 9 * PApplet.sq(1 - 25f / 64), within(1e-6f));
    assertThat(balls.field(Falloff.COMPACT).at(8.01f, 0, 0)).isZero();
  }

  @ParameterizedTest
  @EnumSource(StandardFalloff.class)
  void aCentreIsInsideAndNotNaN(Falloff falloff) {
    Balls balls = new Balls();
    balls.add(5, 5, 0, 4);
    assertThat(balls.field(falloff).at(5, 5, 0)).isFinite().isGreaterThan(1);
  }

  @Test
  void bouncesMatchSmallSteps() {
    Balls balls = new Balls();
    balls.flatten(320, 240);
    Ball ball = balls.add(10, 20, 0, 8);
    ball.vx = 93;
    double x = 10;
    double velocity = 93;
    for (int step = 0; step < 200_000; step++) {
      x += velocity * 1e-4;
      velocity = x > 320 ? -93 : x < 0 ? 93 : velocity;
    }
    balls.moveTo(20);
    assertThat(ball.x).isCloseTo(x, within(0.1));
    balls.moveTo(0);
    assertThat(ball.x).isEqualTo(10);
  }

  @ParameterizedTest
  @ValueSource(doubles = {50, -50})
  void aBallPastTheEdgeComesBack(double velocity) {
    Balls balls = new Balls();
    balls.flatten(320, 240);
    Ball ball = balls.add(400, 20, 0, 8);
    ball.vx = velocity;
    for (int frame = 1; frame <= 180; frame++) {
      balls.moveTo(frame / 60.0);
    }
    assertThat(ball.x).isCloseTo(250, within(1e-6));
  }

  @Test
  void trailRulesFollowTheirFormulas() {
    for (TrailRule rule : List.of(TrailRule.ADD, TrailRule.FADE)) {
      Balls balls = new Balls();
      balls.add(-0.5, 0, 0, 0.2).vx = 1;
      TrailGrid trail = new TrailGrid(new Workers(2));
      float wanted = 0;
      for (int tick = 1; tick <= 25; tick++) {
        balls.moveTo(tick * Trail.TICK);
        trail.tick(balls, Falloff.COMPACT, 9, rule, 0.1f);
        float now = balls.field(Falloff.COMPACT).at(-0.25f, 0, 0);
        wanted =
            rule == TrailRule.ADD
                ? Math.max(0, Math.min(3, wanted - 0.1f + now))
                : Math.max(wanted - 0.1f, Math.min(now, 3));
        assertThat(((Grid) trail.field(balls, Falloff.COMPACT, 9, rule, 0.1f)).get(3, 4, 4))
            .isEqualTo(wanted);
      }
      assertThat(wanted).isPositive();
    }
  }

  /** A jump of the surface within the shutter's time would show as a second, sharp copy. */
  @Test
  void underAShutterATrailMovesWithNoJumpAndRemembersTheSame() {
    Balls balls = new Balls();
    balls.add(-0.5, 0, 0, 0.2).vx = 3;
    TrailGrid blurred = new TrailGrid(new Workers(1)).smooth(1);
    TrailGrid plain = new TrailGrid(new Workers(1));
    blurred.moveBetweenTicks(true);
    SurfaceExtractor cubes = new SurfaceExtractor(new Workers(1));
    float last = Float.NaN;
    for (int moment = 0; moment < 40; moment++) {
      balls.moveTo(moment * Trail.TICK / 8);
      for (Trail trail : moment % 8 == 0 ? List.of(blurred, plain) : List.<Trail>of()) {
        trail.tick(balls, Falloff.INVERSE_SQUARE, 48, TrailRule.FADE, 0.1f);
      }
      Field field = blurred.field(balls, Falloff.INVERSE_SQUARE, 48, TrailRule.FADE, 0.1f);
      float front = cubes.extract(field, 1, 48).bounds().maxX();
      if (moment > 0) {
        assertThat(front - last).as("a tick's way is 0.1").isBetween(0f, 0.03f);
      }
      last = front;
    }
    assertThat(blurred.snapshot()).isEqualTo(plain.snapshot());
  }

  @Test
  void addFloodsTheGridUnlessTheFalloffIsCompact() {
    String[] settings = {
      "trail=add", "fade=0.02", "balls=3", "samples=24", "radius=0.25", "falloff=inverse-square"
    };
    assertThat(Scenes.at(30, "Trails", "", settings).frame().mesh().orElseThrow().volume())
        .isGreaterThan(7);
    settings[5] = "falloff=compact";
    assertThat(Scenes.at(30, "Trails", "", settings).frame().mesh().orElseThrow().volume())
        .isBetween(0.1, 4.0);
  }

  @Test
  void aChainIsSixShrinkingFollowers() {
    Balls balls = new Balls();
    balls.add(0, 0, 0, 0.2).vx = 0.3;
    BallField chain =
        (BallField)
            new TrailGrid(new Workers(1)).field(balls, Falloff.COMPACT, 9, TrailRule.CHAIN, 0.1f);
    assertThat(chain.size()).isEqualTo(7);
    for (int link = 1; link < 7; link++) {
      assertThat(chain.get(link).r).isLessThan(chain.get(link - 1).r);
      assertThat(chain.get(link).x).isLessThan(chain.get(link - 1).x);
    }
  }

  @ParameterizedTest
  @EnumSource(Search.class)
  void piecesThatBreakOffATrailAreStillDrawn(Search search) {
    Balls balls = new Balls();
    Ball ball = balls.add(-0.5, -0.5, 0, 0.2);
    TrailGrid trail = new TrailGrid(new Workers(1));
    trail.tick(balls, Falloff.COMPACT, 32, TrailRule.FADE, 0.02f);
    ball.x = ball.y = 0.5;
    trail.tick(balls, Falloff.COMPACT, 32, TrailRule.FADE, 0.02f);
    Field field = trail.field(balls, Falloff.COMPACT, 32, TrailRule.FADE, 0.02f);
    assertThat(Solids.assertSolid(new MarchingCubes().extract(field, 1, 32, search, new Mesh())))
        .isEqualTo(4);
  }
}
