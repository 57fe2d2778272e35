package fieldbook.internal.engine.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import fieldbook.base.Picture;
import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.field.Falloff;
import fieldbook.field.Field;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.Batch;
import fieldbook.internal.engine.field.BatchField;
import fieldbook.internal.engine.mesh.Contours;
import fieldbook.internal.engine.mesh.MarchingSquares;
import fieldbook.paint.Look;
import fieldbook.paint.Scan;
import fieldbook.support.Scenes;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import processing.core.PApplet;

class PainterTest {
  private static long inside(Field field, int width, int height, Scan scan) {
    Picture picture =
        new FieldPainter(new Workers(2)).size(width, height, 1).paint(field, 1, Look.CLASSIC, scan);
    assertThat(
            Arrays.stream(picture.pixels())
                .allMatch(pixel -> pixel == 0xff000000 || pixel == 0xffffffff))
        .isTrue();
    return Arrays.stream(picture.pixels()).filter(pixel -> pixel == 0xffffffff).count();
  }

  @ParameterizedTest
  @CsvSource({"flat6, 338700", "flat64, 113135"})
  void countsTheKnownPixels(String scene, long wanted) {
    for (Scan scan : Scan.values()) {
      assertThat(inside(Scenes.balls(scene).field(Falloff.INVERSE), 1920, 1080, scan))
          .isCloseTo(wanted, within(3L));
    }
  }

  @Test
  void aLoneBallCoversItsArea() {
    Balls balls = new Balls();
    balls.add(150.3, 150.4, 0, 100);
    assertThat((double) inside(balls.field(Falloff.INVERSE), 300, 300, Scan.FAST))
        .isCloseTo(Math.PI * 1e4, withinPercentage(0.3));
    assertThat((double) inside(balls.field(Falloff.DIAMOND), 300, 300, Scan.FAST))
        .isCloseTo(2e4, withinPercentage(0.3));
  }

  @ParameterizedTest
  @CsvSource({"3.97, 1", "4.03, 2"})
  void twoInverseBallsTouchAtFourRadii(double radii, int lines) {
    Balls balls = new Balls();
    balls.add(200 - 20 * radii, 100, 0, 40);
    balls.add(200 + 20 * radii, 100, 0, 40);
    MarchingSquares squares = new MarchingSquares();
    squares.sample(balls.field(Falloff.INVERSE), 400, 200, 2);
    assertThat(squares.trace(1, new Contours()).lineCount()).isEqualTo(lines);
  }

  @Test
  void contoursCloseAtTheEdgeAndLieOnTheCircle() {
    Balls balls = new Balls();
    balls.add(0, 100, 0, 60);
    MarchingSquares squares = new MarchingSquares();
    squares.sample(balls.field(Falloff.INVERSE), 200, 200, 4);
    Contours lines = squares.trace(1, new Contours());
    assertThat(lines.lineCount()).isEqualTo(1);
    for (int to = 0, from = lines.end(0) - 1; to < lines.end(0); from = to++) {
      assertThat(PApplet.dist(lines.x(from), lines.y(from), lines.x(to), lines.y(to)))
          .isLessThan(6);
      if (lines.x(to) > 0) {
        assertThat(PApplet.dist(0, 100, lines.x(to), lines.y(to))).isCloseTo(60, within(0.2f));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("fieldbook.internal.engine.mesh.MarchingCubesTest#seeds")
  void methodsAndThreadsGiveTheSamePicture(long seed) {
    Balls balls = Scenes.random(seed, seed % 2 == 0 ? 6 : 70, true);
    for (Ball ball : balls) {
      ball.x = 100 + 100 * ball.x;
      ball.y = 60 + 60 * ball.y;
      ball.z = 0;
      ball.r *= 40;
    }
    Field field = balls.field(Scenes.falloff(seed));
    int width = 125 + (int) seed;
    int density = 1 + (int) seed % 3 / 2;
    for (Look look : Look.values()) {
      int[] direct =
          new FieldPainter(new Workers(1))
              .size(width, 131, density)
              .paint(field, 1, look, Scan.DIRECT)
              .pixels();
      assertThat(
              Arrays.mismatch(
                  new FieldPainter(new Workers(3))
                      .size(width, 131, density)
                      .paint(field, 1, look, Scan.FAST)
                      .pixels(),
                  direct))
          .as("%s", look)
          .isEqualTo(-1);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void lavaWithVectorsGivesTheSameBits(int conical) {
    LavaShader lava = new LavaShader();
    lava.conical = conical;
    lava.radius = 40;
    lava.threshold = 0.2f;
    Batch[] batches = {new Batch(), new Batch()};
    for (Batch batch : batches) {
      for (int x = 0; x < 1900; x++) {
        batch.add(x, 590, 0, 0);
      }
      BatchField.of(Scenes.balls("flat6").field(Falloff.INVERSE_SQUARE)).shade(batch, 0);
    }
    lava.shade(batches[0]);
    LavaShader.SHAPE.vectorVersion().orElseThrow().run(lava, batches[1]);
    LavaShader.LIGHT.vectorVersion().orElseThrow().run(lava, batches[1]);
    for (Function<Batch, float[]> channel :
        List.<Function<Batch, float[]>>of(
            batch -> batch.red, batch -> batch.green, batch -> batch.blue)) {
      assertThat(Arrays.copyOf(channel.apply(batches[1]), 1900))
          .isEqualTo(Arrays.copyOf(channel.apply(batches[0]), 1900));
    }
  }
}
