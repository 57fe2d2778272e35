package fieldbook.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import fieldbook.base.Workers;
import fieldbook.field.Field;
import fieldbook.host.Offscreen;
import fieldbook.host.compile.Build;
import fieldbook.mesh.MarchingCubes;
import fieldbook.mesh.Mesh;
import fieldbook.stage.run.AppletFields;
import fieldbook.stage.run.Declarations;
import fieldbook.stage.run.RunOptions;
import fieldbook.support.Scenes;
import fieldbook.support.Solids;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import processing.core.PApplet;

/** noise() and random(), where several threads call a sketch's code. */
class ChanceTest {
  private static final String TERRAIN =
      """
      Stage stage = new Stage(this); MarchingCubes cubes = stage.cubes();
      void draw() { noiseSeed(3); stage.show(cubes.extract((x, y, z) -> FORMULA - y, 0.5f, 24)); }
      """;

  private static List<Integer> bits(Mesh mesh) {
    return Arrays.stream(Solids.bits(mesh)).boxed().toList();
  }

  @Test
  void noiseGivesOneMesh() {
    Build build =
        Scenes.compile(TERRAIN.replace("FORMULA", "noise(2 * x + 5, 2 * y + 5, 2 * z + 5)"));
    Set<List<Integer>> meshes = new HashSet<>();
    for (int run = 0; run < 30; run++) {
      Offscreen host = Scenes.open(build, "", RunOptions.Mode.BLIND, 1 + run % 4, null);
      host.drawAt(0);
      meshes.add(bits(host.loaded().declarations().flatMap(Declarations::mesh).orElseThrow()));
    }
    assertThat(meshes).singleElement().satisfies(mesh -> assertThat(mesh).isNotEmpty());
  }

  /** With no host, as in the Processing IDE. The table must be full before any thread looks. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void noiseGivesOneMeshWithNoHost(boolean seededByHand) {
    Set<List<Integer>> meshes = new HashSet<>();
    for (int run = 0; run < 10; run++) {
      PApplet sketch = new PApplet();
      Stage unused = new Stage(sketch);
      if (seededByHand) {
        sketch.noiseSeed(3);
      }
      Field land =
          (x, y, z) -> {
            assertThat(AppletFields.get(sketch, "perlin")).isNotNull();
            return sketch.noise(2 * x + 5, 2 * y + 5, 2 * z + 5) - y;
          };
      meshes.add(bits(new MarchingCubes(new Workers(4)).extract(land, 0.5f, 20)));
    }
    assertThat(meshes).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"random(1), 1", "randomGaussian(), 1", "(float) Math.random(), 1", "noise(x), 0"})
  void randomInAFieldGetsOneWarning(String formula, int warnings) {
    String said =
        Scenes.said(
            () -> Scenes.own(TERRAIN.replace("FORMULA", formula), RunOptions.Mode.BLIND).drawAt(0));
    assertThat(said.lines())
        .hasSize(warnings)
        .allMatch(line -> line.contains("random() in a field or a force"));
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void threadedWorkCanStartThreadedWork() {
    AtomicInteger done = new AtomicInteger();
    CountDownLatch bothInside = new CountDownLatch(2);
    Workers workers = new Workers(2);
    workers.run(
        2,
        (task, worker) -> {
          bothInside.countDown();
          assertDoesNotThrow(() -> bothInside.await());
          workers.run(5, (inner, unused) -> done.incrementAndGet());
          CompletableFuture.runAsync(
                  () -> workers.run(5, (inner, unused) -> done.incrementAndGet()))
              .join();
        });
    assertThat(done).hasValue(20);
  }
}
