package fieldbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.mesh.Mesh;
import fieldbook.support.Scenes;
import fieldbook.wave.Stone;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pond's water, against what the wave equation says. */
class PondTest {
  private static Offscreen pond(String... settings) {
    return Scenes.open("Pond", "classic", RunOptions.Mode.BLIND, 1, settings);
  }

  private static Mesh at(Offscreen host, double time) {
    host.drawAt(time);
    return host.loaded().context().flatMap(context -> context.frame().mesh()).orElseThrow();
  }

  /** How far the deepest point of the ring is from the middle, along +x. */
  private static double trough(Mesh mesh) {
    int side = (int) Math.round(Math.sqrt(mesh.vertexCount()));
    int middle = side / 2 * side + side / 2;
    return mesh.x[
        IntStream.rangeClosed(middle, middle + side / 2)
            .boxed()
            .min(Comparator.comparingDouble(i -> mesh.z[i]))
            .orElseThrow()];
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 0.4, 1})
  void aPulseTravelsAtTheSetSpeed(double speed) {
    Offscreen host = pond("speed=" + speed);
    double near = trough(at(host, 0.25 / speed));
    double far = trough(at(host, 0.85 / speed));
    assertThat((far - near) / (0.6 / speed)).isCloseTo(speed, withinPercentage(5));
  }

  @Test
  void aWallGivesItBack() {
    assertThat(trough(at(pond("speed=0.5"), 2.6))).isCloseTo(0.7, within(0.06));
  }

  private static double energy(Offscreen host, double time) {
    host.drawAt(time);
    return ((Number) host.figures().get("energy")).doubleValue();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.4, 1})
  void theEnergyHoldsWithoutDamping(double speed) {
    Offscreen host = pond("speed=" + speed);
    double first = energy(host, 1 / 120.0);
    for (double time : new double[] {0.3, 2, 9}) {
      assertThat(energy(host, time)).isCloseTo(first, withinPercentage(0.1));
    }
  }

  /** Before slow water has begun to move, it is half of speed² times the squares of the slopes. */
  @Test
  void theEnergyStartsInTheSlopes() {
    Offscreen host = pond("speed=0.1");
    Mesh mesh = at(host, 1 / 120.0);
    double slopes =
        IntStream.range(0, mesh.vertexCount())
            .mapToDouble(i -> 1 / Math.pow(mesh.nz[i], 2) - 1)
            .sum();
    assertThat(energy(host, 1 / 120.0)).isCloseTo(0.1 * 0.1 * slopes / 2, withinPercentage(8));
  }

  @Test
  void dampingTakesItAwayAtItsRate() {
    Offscreen host = pond("damping=0.5");
    double first = energy(host, 1);
    assertThat(energy(host, 3) / first).isCloseTo(Math.exp(-1), withinPercentage(3));
  }

  @Test
  void ringsPassThroughEachOther() {
    Function<List<Float>, float[]> levels =
        places -> {
          Scene scene = new Scene("Pond");
          scene.set("rain", 0.0);
          places.forEach(x -> scene.stones.add(new Stone(x, 0, 0.1)));
          return at(
                  Scenes.open(Builder.of(Sketchbook.named("Pond")), scene, RunOptions.Mode.BLIND),
                  2)
              .z;
        };
    float[] left = levels.apply(List.of(-0.3f));
    float[] right = levels.apply(List.of(0.4f));
    float[] both = levels.apply(List.of(-0.3f, 0.4f));
    assertThat(
            IntStream.range(0, both.length).mapToDouble(i -> Math.abs(left[i])).max().orElseThrow())
        .isGreaterThan(1e-3);
    assertThat(
            IntStream.range(0, both.length)
                .mapToDouble(i -> Math.abs(both[i] - left[i] - right[i]))
                .max()
                .orElseThrow())
        .isLessThan(1e-5);
  }
}
