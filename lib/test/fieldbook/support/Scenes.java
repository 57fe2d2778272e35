package fieldbook.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.field.Falloff;
import fieldbook.field.Shape;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.load.RunConfig;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.output.files.SceneFile;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.effects.BallSet;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.internal.stage.run.Session;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;

/** Scenes and sketches for tests that run in this process. */
public final class Scenes {
  private Scenes() {}

  public static List<String> bundled() {
    return Sketchbook.bundled().stream().map(Sketch::name).toList();
  }

  public static <E> E effect(LoadContext context, Class<E> type) {
    return context.effects().all(type).get(0);
  }

  public static Balls balls(LoadContext context) {
    return effect(context, BallSet.class).balls;
  }

  /** Every import that a .pde may need. */
  public static final String IMPORTS =
      Stream.of(
              "base",
              "effect",
              "field",
              "mesh",
              "paint",
              "param",
              "particles",
              "solid",
              "stage",
              "wave")
          .map(name -> "import fieldbook." + name + ".*; ")
          .collect(Collectors.joining());

  /** Compiles the text of a .pde, which is called Mine and has every import. */
  public static Build compile(String pde) {
    Sketch sketch = new Sketch(Terminal.HOME.resolve("target/Mine.pde"), false);
    return Builder.compile(
        sketch, List.of(new Source(sketch.main(), (IMPORTS + pde).getBytes(UTF_8))));
  }

  /** Opens a sketch on a scene of your own. */
  public static Offscreen open(Build build, Scene scene, RunOptions.Mode mode) {
    RunOptions options =
        new RunOptions(scene.sketch, build.sketch().folder(), new Workers(2), mode, true, false);
    return new Offscreen(build, new RunConfig(new Session(options, scene, Set.of()), null));
  }

  /** What some work writes to standard error. */
  public static String said(Runnable work) {
    PrintStream err = System.err;
    ByteArrayOutputStream heard = new ByteArrayOutputStream();
    System.setErr(new PrintStream(heard, true, UTF_8));
    try {
      work.run();
    } finally {
      System.setErr(err);
    }
    return heard.toString(UTF_8);
  }

  /** Opens such a sketch with no window. It must be a JAVA2D one, unless the mode is blind. */
  public static Offscreen own(String pde, RunOptions.Mode mode, String... settings) {
    return open(compile(pde), "", mode, 2, null, settings);
  }

  public static Path file(String name) {
    return Terminal.HOME.resolve("lib/bench/scenes/" + name + ".json");
  }

  public static Balls balls(String name) {
    Balls balls = new Balls();
    SceneFile.read(file(name), Assertions::fail).balls.forEach(balls::add);
    return balls;
  }

  /** Up to {@code most} balls of every shape and sign, some of them through the walls. */
  public static Balls random(long seed, int most, boolean plain) {
    Random random = new Random(seed);
    Balls balls = new Balls();
    for (int i = random.nextInt(most); i >= 0; i--) {
      Ball ball =
          balls.add(
              random.nextDouble(-1.1, 1.1),
              random.nextDouble(-1.1, 1.1),
              random.nextDouble(-1.1, 1.1),
              random.nextDouble(0.03, 0.4));
      ball.negative = i > 0 && random.nextInt(5) == 0;
      if (!plain) {
        ball.shape = List.of(Shape.values()).get(random.nextInt(Shape.values().length));
        ball.size = ball.shape == Shape.BALL ? 0 : random.nextFloat(0.05f, 0.4f);
        ball.axis(random.nextFloat(-1, 1), random.nextFloat(0.1f, 1), random.nextFloat(-1, 1));
      }
    }
    return balls;
  }

  public static Falloff falloff(long seed) {
    return List.of(
            Falloff.INVERSE_SQUARE,
            Falloff.COMPACT,
            Falloff.INVERSE,
            Falloff.DIAMOND,
            Falloff.decreasing((d, r) -> (float) Math.exp(1 - d / r)))
        .get((int) (seed % 5));
  }

  /** A bundled sketch with no window, on a preset ("" for none) and with NAME=VALUE settings. */
  public static Offscreen open(
      String name, String preset, RunOptions.Mode mode, int threads, String... settings) {
    return open(Builder.of(Sketchbook.named(name)), preset, mode, threads, null, settings);
  }

  public static Offscreen open(
      Build build,
      String preset,
      RunOptions.Mode mode,
      int threads,
      Scene.Size size,
      String... settings) {
    Sketch sketch = build.sketch();
    RunOptions options =
        new RunOptions(sketch.name(), sketch.folder(), new Workers(threads), mode, true, false);
    Scene scene =
        preset.isEmpty()
            ? new Scene(sketch.name())
            : SceneFile.read(options.presets().file(preset), Assertions::fail);
    Arrays.stream(settings).forEach(scene::assign);
    return new Offscreen(
        build, new RunConfig(new Session(options, scene, Set.copyOf(scene.params.keySet())), size));
  }

  /** The same, drawing nothing, and brought to a time. */
  public static LoadContext at(double time, String name, String preset, String... settings) {
    Offscreen host = open(name, preset, RunOptions.Mode.BLIND, 2, settings);
    host.drawAt(time);
    return host.loaded().context().orElseThrow();
  }
}
