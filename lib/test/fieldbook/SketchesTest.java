package fieldbook;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.engine.mesher.MeshAudit;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.output.files.Presets;
import fieldbook.internal.output.files.SceneFile;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.ChoiceSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.mesh.Bounds;
import fieldbook.mesh.Mesh;
import fieldbook.support.Scenes;
import fieldbook.support.Solids;
import fieldbook.support.Terminal;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for every bundled sketch. */
class SketchesTest {
  /** A time when each sketch has something to show, and has taken few steps to get there. */
  private static final double EARLY = 0.7;

  static List<String> names() {
    return Scenes.bundled();
  }

  static Stream<Arguments> presets() {
    return names().stream()
        .flatMap(
            name ->
                new Presets(name, List.of(Terminal.HOME))
                    .names().stream().map(preset -> Arguments.of(name, preset)));
  }

  @ParameterizedTest
  @MethodSource("presets")
  void everyValueOfAPresetIsInForceAndItsMeshIsSolid(String name, String preset) {
    Path file = new Presets(name, List.of(Terminal.HOME)).file(preset);
    Map<String, Object> written = SceneFile.read(file, Assertions::fail).params;
    Offscreen[] opened = new Offscreen[1];
    assertThat(Scenes.said(() -> opened[0] = Scenes.open(name, preset, RunOptions.Mode.BLIND, 2)))
        .as("warnings of names that the sketch lacks")
        .isEmpty();
    Offscreen host = opened[0];
    LoadContext context = host.loaded().context().orElseThrow();
    assertThat(context.settings().values()).containsAllEntriesOf(written);
    if (context.settings().find("tolerance").orElse(null) instanceof NumberSetting tolerance) {
      tolerance.set(0.02f); // A preset's own tolerance takes several seconds.
      host.drawAt(EARLY);
      Mesh sharp = context.frame().mesh().orElseThrow();
      assertThat(sharp.volume()).isPositive();
      assertThat(context.statistics().counters())
          .containsOnlyKeys("triangles", "vertices")
          .containsEntry("triangles", (long) sharp.triangleCount());
      assertThat(new MeshAudit(sharp).faults()).isEmpty();
      context.settings().find("mesher").orElseThrow().assign("cubes");
    }
    host.drawAt(EARLY);
    // A shader's work is the GPU's: what it is handed is checked here, and its picture elsewhere.
    Collection<?> work =
        context.statistics().figures().isEmpty()
            ? List.of(Scenes.balls(context).size())
            : context.statistics().figures().values();
    assertThat(work).isNotEmpty().allMatch(count -> ((Number) count).doubleValue() > 0);
    context.frame().mesh().filter(mesh -> mesh.texture == null).ifPresent(Solids::assertSolid);
  }

  @ParameterizedTest
  @MethodSource("names")
  void slidersAreSafeAtTheirEndsInAnyCombination(String name) {
    Random random = new Random(1);
    Offscreen host = Scenes.open(name, "", RunOptions.Mode.BLIND, 2);
    LoadContext context = host.loaded().context().orElseThrow();
    for (int round = 0; round < 8; round++) {
      for (AbstractSetting<?> setting : context.settings().all()) {
        if (setting instanceof NumberSetting param && setting.isSaved()) {
          param.slide(round < 2 ? round : random.nextInt(2));
          // The fine end of samples is slow, so it takes one turn. That of tolerance is slower
          // still.
          if (param.name().equals("tolerance")) {
            param.slide(1);
          } else if (param.name().equals("samples") && round > 1) {
            param.slide(0);
          }
        } else if (setting instanceof ChoiceSetting<?> choice && round > 1) {
          choice.select(random.nextInt(99));
        }
      }
      int before = host.loaded().applet().frameCount;
      host.drawAt(round * 0.04);
      context.frame().mesh().ifPresent(mesh -> assertThat(mesh.area()).isFinite());
      assertThat(host.loaded().applet().frameCount).isEqualTo(before + 1);
      assertThat(context.sceneController().isCurrent()).isTrue();
      assertThat(context.measures().read().values()).allMatch(Double::isFinite);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Metaballs", "LightBlobs"})
  void thePictureDependsOnTheTimeAlone(String name) {
    Offscreen stepped = Scenes.open(name, "", RunOptions.Mode.OFFSCREEN, 1);
    for (double time = 0; time < 2; time += 0.37) {
      stepped.drawAt(time);
    }
    assertThat(
            Arrays.mismatch(
                stepped.pictureAt(2).pixels(),
                Scenes.open(name, "", RunOptions.Mode.OFFSCREEN, 5).pictureAt(2).pixels()))
        .isEqualTo(-1);
  }

  /** So a still of each is drawn at once, with no earlier frame. */
  @ParameterizedTest
  @MethodSource("names")
  void noneIsTakenToBuildOnItsEarlierFrames(String name) {
    assertThat(Scenes.open(name, "", RunOptions.Mode.BLIND, 1).remembersFrames()).isFalse();
  }

  @Test
  void classicMetaballsAreTheTutorials() {
    LoadContext context = Scenes.at(0, "Metaballs", "classic");
    assertThat(List.of(context.applet().width, context.applet().height)).containsExactly(320, 240);
    assertThat(Scenes.balls(context))
        .hasSize(6)
        .allMatch(
            ball ->
                ball.r >= 8
                    && ball.r <= 16
                    && Math.abs(ball.vx) <= 100
                    && Math.abs(ball.vy) <= 100);
  }

  @Test
  void classicBlobsStayInsideTheGrid() {
    Offscreen host = Scenes.open("Blobs3D", "classic", RunOptions.Mode.BLIND, 1);
    for (int second = 0; second < 120; second++) {
      host.drawAt(second);
      Bounds box =
          host.loaded().context().flatMap(context -> context.frame().mesh()).orElseThrow().bounds();
      assertThat(List.of(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()))
          .allMatch(side -> Math.abs(side) < 0.999);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Metaballs",
        "LightBlobs",
        "Particles",
        "Ripple",
        "Blobs3D",
        "Trails",
        "Fountain",
        "Pond"
      })
  void aSteadyFrameAllocatesUnderAKilobyte(String name) {
    com.sun.management.ThreadMXBean threads =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    Offscreen host = Scenes.open(name, "", RunOptions.Mode.BLIND, 1);
    host.drawAt(host.start());
    Runnable frame = host.computation(1.0 / 30);
    long[] bytes = new long[11];
    for (int i = 0; i < bytes.length; i++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      frame.run();
      bytes[i] = threads.getCurrentThreadAllocatedBytes() - before;
    }
    Arrays.sort(bytes);
    assertThat(bytes[bytes.length / 2]).isLessThan(1024);
  }
}
