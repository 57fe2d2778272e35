package fieldbook.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import fieldbook.field.Field;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.bytecode.SideEffects;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.CodeFacts;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.mesh.Mesh;
import fieldbook.particles.Force;
import fieldbook.support.Scenes;
import fieldbook.support.Solids;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import processing.core.PApplet;

/** noise() and random(), where several threads call a sketch's code. */
class RandomnessTest {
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
      meshes.add(
          bits(host.loaded().context().flatMap(context -> context.frame().mesh()).orElseThrow()));
    }
    assertThat(meshes).singleElement().satisfies(mesh -> assertThat(mesh).isNotEmpty());
  }

  /** With no host, as in the Processing IDE. */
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
      Field land = (x, y, z) -> sketch.noise(2 * x + 5, 2 * y + 5, 2 * z + 5) - y;
      meshes.add(bits(new SurfaceExtractor(new Workers(4)).extract(land, 0.5f, 20)));
    }
    assertThat(meshes).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "random(1)",
        "randomGaussian()",
        "(float) Math.random()",
        "dice.nextFloat()",
        "calls++ % 7 / 7f",
        "scratch.set(x, 0, z).mag()",
        "red(lerpColor(#000000, #ffffff, x * z)) / 255",
        "next.getAsInt() % 5 / 5f"
      })
  void aFieldWithSideEffectsGivesOneMeshOnAnyNumberOfThreads(String formula) {
    Build build =
        Scenes.compile(
            "java.util.Random dice = new java.util.Random(1); int calls; PVector scratch = new PVector();"
                + "java.util.function.IntSupplier next = "
                + (formula.contains("next.")
                    ? "new java.util.concurrent.atomic.AtomicInteger()::incrementAndGet;"
                    : "null;")
                + TERRAIN.replace("FORMULA", formula).replace("0.5f, 24", "0.5f, 40"));
    assertThat(SideEffects.areAbsent(new CodeFacts(build).program(), Field.class)).isFalse();
    Set<List<Integer>> meshes = new HashSet<>();
    for (int threads : new int[] {1, 2, 5}) {
      Offscreen host = Scenes.open(build, "", RunOptions.Mode.BLIND, threads, null);
      assertThat(Scenes.said(() -> host.drawAt(0))).isEmpty();
      meshes.add(
          bits(host.loaded().context().flatMap(context -> context.frame().mesh()).orElseThrow()));
    }
    assertThat(meshes).singleElement().satisfies(mesh -> assertThat(mesh).isNotEmpty());
  }

  @ParameterizedTest
  @ValueSource(strings = {"(p, dt) -> p.vx += random(-1, 1)", "Forces.wind(() -> random(9))"})
  void randomInAForceFollowsTheSeedWhateverTheThreadsAndTheFrames(String force) {
    String sketch =
        """
        Stage stage = new Stage(this); Swarm swarm = stage.swarm();
        void setup() {
          swarm.emit(Emitter.POINT, 400000, 9, 1).force("a", FORCE);
          stage.measure("sum", () -> {
            double sum = 0;
            for (int i = 0; i < swarm.size(); i++) sum += i * swarm.get(i, new Particle()).vx;
            return sum;
          });
        }
        void draw() { random(1); }
        """;
    Build build = Scenes.compile(sketch.replace("FORCE", force));
    Set<Object> sums = new HashSet<>();
    for (int threads : new int[] {1, 2, 5}) {
      Offscreen host = Scenes.open(build, "", RunOptions.Mode.BLIND, threads, null);
      host.drawAt(0.01 * threads);
      host.drawAt(0.13);
      assertThat((long) host.figures().get("particles")).isGreaterThan(40_000);
      sums.add(host.figures().get("sum"));
    }
    assertThat(sums).hasSize(1);
  }

  @Test
  void withNoHostAFieldThatCannotBeReadIsCalledInOrder() {
    Set<List<Integer>> meshes = new HashSet<>();
    for (int threads : new int[] {1, 3, 8}) {
      Random dice = new Random(1);
      Field rough = (x, y, z) -> 0.6f + 0.05f * dice.nextFloat() - PApplet.mag(x, y, z);
      meshes.add(bits(new SurfaceExtractor(new Workers(threads)).extract(rough, 0, 48)));
    }
    assertThat(meshes).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Field f = (x, y, z) -> table[x > 0 ? 0 : 1] + noise(x);",
        "Field f = (x, y, z) -> { PVector p = new PVector(x, y, z); while (p.mag() < 9) p.mult(2); return p.x; };",
        "void setup() { swarm.force(\"a\", (p, dt) -> p.vx += new Dice().start(stage.seed(), p.id).next()); }",
        "void setup() { stage.every(1, () -> table[0]++); } void keyPressed() { saveFrame(); }"
      })
  void codeThatChangesNothingIsProvedSo(String members) {
    Build build =
        Scenes.compile(
            "Stage stage = new Stage(this); Swarm swarm = stage.swarm(); float[] table = {1, 2};"
                + members);
    for (Class<?> face : List.of(Field.class, Force.class)) {
      assertThat(SideEffects.areAbsent(new CodeFacts(build).program(), face)).isTrue();
    }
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
