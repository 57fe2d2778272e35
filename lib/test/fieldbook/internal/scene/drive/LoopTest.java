package fieldbook.internal.scene.drive;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.engine.base.Loop;
import fieldbook.internal.engine.wave.FallingStones;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.effects.SwarmEffect;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.particles.Particle;
import fieldbook.particles.Swarm;
import fieldbook.support.Scenes;
import fieldbook.wave.Stone;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import processing.core.PVector;

class LoopTest {
  private static LoadContext looping(String name, String preset, double seconds, String... drives) {
    // The paths of the balls do not depend on the grid that Trails ticks.
    String[] settings = name.equals("Trails") ? new String[] {"samples=8"} : new String[0];
    Offscreen host = Scenes.open(name, preset, RunOptions.Mode.BLIND, 2, settings);
    LoadContext context = host.loaded().context().orElseThrow();
    Scene scene = new Scene(name);
    scene.loop = seconds;
    List.of(drives).forEach(scene::drive);
    context.sceneController().load(scene.over(host.session().sceneState().scene()));
    return context;
  }

  private static void go(LoadContext context, double time) {
    context.sceneState().clock().seek(time);
    context.advance();
  }

  private static List<PVector> places(LoadContext context, double time) {
    go(context, time);
    List<PVector> places = new ArrayList<>();
    Scenes.balls(context)
        .forEach(ball -> places.add(new PVector((float) ball.x, (float) ball.y, (float) ball.z)));
    return places;
  }

  private static double meanDistance(List<PVector> a, List<PVector> b) {
    return IntStream.range(0, a.size())
        .mapToDouble(i -> a.get(i).dist(b.get(i)))
        .average()
        .orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({
    "Metaballs, 1",
    "Metaballs, 6",
    "Metaballs, 60",
    "Blobs3D, 2.5",
    "Blobs3D, 20",
    "Trails, 4"
  })
  void ballsComeBackAndKeepTheirPace(String name, double period) {
    LoadContext looped = looping(name, "", period, "radius=0.1+0.05*sin(TAU*phase)", "threshold=2");
    LoadContext free = looping(name, "", 0);
    double pace = meanDistance(places(free, 0), places(free, 0.05));
    assertThat(meanDistance(places(looped, 0.3), places(looped, 0.3 + period)))
        .isLessThan(1e-3 * pace);
    for (double time : new double[] {1.5 * period, 2 * period - 0.025}) {
      assertThat(meanDistance(places(looped, time), places(looped, time + 0.05)))
          .isBetween(0.6 * pace, 1.5 * pace);
    }
  }

  private static List<List<Float>> particles(LoadContext context, double time) {
    go(context, time);
    Swarm swarm = Scenes.effect(context, SwarmEffect.class).swarm;
    return IntStream.range(0, swarm.size())
        .mapToObj(i -> swarm.get(i, new Particle()))
        .map(p -> List.of(p.x, p.y, p.z, (float) p.id, (float) p.color))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "galaxy, emitter=4",
    "fireworks, size=0.01",
    "smoke, wind=sin(TAU*phase)",
    "fountain, emitter=3"
  })
  void particlesRepeatBitForBitAndInOrder(String preset, String drive) {
    LoadContext context =
        looping(
            "Particles", preset, 1.7, drive, "rate=" + (preset.equals("fireworks") ? 2.3 : 333.3));
    double filled = context.effects().memories().get("swarm") + 0.1;
    List<List<Float>> first = particles(context, filled);
    assertThat(first).hasSizeGreaterThan(100).isNotEqualTo(particles(context, filled + 0.5));
    assertThat(particles(context, filled + 1.7).equals(first)).isTrue();
  }

  @Test
  void rainAndStonesFallAgain() {
    FallingStones stones = new FallingStones();
    stones.loop(Loop.of(5));
    stones.drop(new Stone(0.1f, 0.2f, 4));
    Function<Double, List<String>> ripples =
        time ->
            stones.rippling(time, 3, 4).stream()
                .map(stone -> stone.x() + " " + Math.round(1000 * (time - stone.time())))
                .toList();
    assertThat(ripples.apply(0.5))
        .hasSizeBetween(5, 6)
        .contains("0.1 1500")
        .isEqualTo(ripples.apply(10.5));
  }

  @Test
  void anEffectThatNeverForgetsSaysSoOnce() {
    assertThat(Scenes.said(() -> go(looping("Pond", "", 3), 0.1)))
        .containsOnlyOnce("Pond cannot loop");
    assertThat(Scenes.said(() -> go(looping("Trails", "", 3), 0.1))).isEmpty();
  }
}
