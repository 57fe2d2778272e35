package fieldbook.cli;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.export.CanvasRequirements;
import fieldbook.internal.host.load.LoadedSketch;
import fieldbook.internal.host.load.RunConfig;
import fieldbook.internal.host.load.Watchdog;
import fieldbook.internal.host.run.Display;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.output.files.SceneFile;
import fieldbook.internal.scene.drive.Microphone;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.internal.stage.run.Session;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The sketch and the options that say which scene of it to show. Every command that runs one has
 * them.
 */
final class SceneOptions {
  @Parameters(
      paramLabel = "SKETCH",
      arity = "0..1",
      description = "a name, a .java or .pde file, a sketch folder, or a scene (.json or .png)")
  String target = "";

  @Option(names = "--preset", paramLabel = "NAME", description = "start from this preset")
  @Nullable String preset;

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description = "set a parameter, whatever the preset or the scene says; you can give several")
  List<String> sets = new ArrayList<>();

  @Option(
      names = "--drive",
      paramLabel = "NAME=FORMULA",
      description =
          "make a parameter follow a formula, such as 1+sin(TAU*phase); you can give several")
  List<String> drives = new ArrayList<>();

  @Option(names = "--loop", paramLabel = "S", description = "make the scene repeat after S seconds")
  @Nullable String loop;

  @Option(
      names = "--audio",
      paramLabel = "FILE|mic",
      description = "a sound for formulas to follow, as level, bass, mid, treble and beat")
  @Nullable String audio;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "the number that everything random starts from; 1 by default")
  @Nullable Long seed;

  @Option(names = "--size", paramLabel = "WxH", description = "the size in pixels")
  @Nullable String size;

  @Option(names = "--time", paramLabel = "T", description = "start at T seconds")
  @Nullable String time;

  @Option(names = "--image", paramLabel = "FILE", description = "the photo for Ripple")
  @Nullable Path image;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "how many threads to use; by default, one for each processor core")
  @Nullable Integer threads;

  /** What the next run with no window must give. */
  CanvasRequirements requirements = CanvasRequirements.USUAL;

  /** A sketch, and the scene file that led to it, if one did. */
  record Target(Sketch sketch, @Nullable Path sceneFile, Scene scene) {}

  static Target resolve(String target) {
    if (target.isBlank()) {
      throw new BadInput("name a sketch, such as Metaballs; 'fieldbook list' shows them all");
    }
    Path path = Path.of(target);
    String extension = AtomicFile.extension(path);
    if (extension.equals("json") || extension.equals("png")) {
      Scene scene = SceneFile.read(path, Relaunch::warnOnce);
      return new Target(Sketchbook.named(scene.sketch), path, scene);
    }
    boolean isPath = path.getNameCount() > 1 || target.contains(".");
    Sketch sketch =
        Sketch.at(path)
            .orElseGet(
                () -> {
                  if (isPath) {
                    throw new BadInput(
                        Files.exists(path)
                            ? target
                                + " is not a sketch. Give a .java or .pde file, a folder that holds one with the same name, or a .json or .png scene"
                            : "there is no file or folder " + target);
                  }
                  return Sketchbook.named(target);
                });
    return new Target(sketch, null, new Scene(sketch.name()));
  }

  /** What the options themselves say. */
  Scene overrides(String sketch) {
    return overrides(sketch, Limits.SECONDS);
  }

  private Scene overrides(String sketch, double latest) {
    Scene scene = new Scene(sketch);
    sets.forEach(scene::assign);
    drives.forEach(scene::drive);
    scene.loop = loop == null ? null : Words.parse("--loop", loop, 0, Limits.SECONDS);
    scene.audio = audio == null || isListening() ? null : Path.of(audio);
    scene.seed = seed;
    scene.image = image;
    scene.time = time == null ? null : Words.parse("--time", time, 0, latest);
    return scene;
  }

  private boolean isListening() {
    return "mic".equalsIgnoreCase(audio);
  }

  private Scene.@Nullable Size size() {
    if (size == null) {
      return null;
    }
    Matcher parts = Pattern.compile("(\\d{1,9}) ?[xX×] ?(\\d{1,9})").matcher(size.strip());
    if (!parts.matches()) {
      throw new BadInput(
          "--size takes WIDTHxHEIGHT, such as 1280x720, up to the limit of "
              + Limits.PIXELS_A_SIDE
              + " a side; not "
              + Words.quote(size));
    }
    return new Scene.Size(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  RunConfig configure(Target target, RunOptions.Mode mode, boolean builtin, boolean projector) {
    Sketch sketch = target.sketch();
    RunOptions options =
        new RunOptions(
            sketch.name(),
            sketch.folder(),
            threads == null ? Workers.allCores() : new Workers(threads),
            mode,
            builtin,
            projector);
    Scene scene = target.scene();
    if (preset != null) {
      scene = scene.under(SceneFile.read(options.presets().file(preset), Relaunch::warnOnce));
    }
    Scene overrides = overrides(sketch.name(), Math.max(Limits.SECONDS, scene.takeEnd()));
    scene = overrides.over(scene);
    if (scene.time == null && scene.audio != null && scene.loop == null) {
      scene.time = scene.filmStart = 0.0; // A song is heard from its start.
    }
    Set<String> insisted = new LinkedHashSet<>(overrides.params.keySet());
    insisted.addAll(overrides.drives.keySet());
    Session session = new Session(options, scene, insisted);
    if (isListening() && mode != RunOptions.Mode.WINDOW) {
      throw new BadInput(
          "--audio mic needs a window, because a film must come out the same each time; give it a sound file");
    } else if (isListening()) {
      session.sceneState().setSound(new Microphone(session.notices()::warn));
    }
    session.sceneState().applyLoopAndSound(scene, 0);
    double looped = session.sceneState().clock().loop().seconds();
    if (scene.loop != null && Math.abs(looped - scene.loop) > 1e-4) {
      Relaunch.warnOnce(
          "a loop is a whole number of steps of 1/120 s, so this one lasts "
              + Words.number(looped, 6)
              + " s");
    }
    session
        .sceneState()
        .setPreset(preset == null ? "" : Words.pick("preset", preset, options.presets().names()));
    return new RunConfig(session, size());
  }

  /** Starts the sketch with no window. */
  Offscreen offscreen(RunOptions.Mode mode) {
    return offscreen(resolve(target), mode, false, false);
  }

  /**
   * A run that is {@code traced} can be stopped at a line. One that is {@code large} has a
   * projector's marks.
   */
  Offscreen offscreen(Target found, RunOptions.Mode mode, boolean traced, boolean large) {
    if (Display.isX11()) {
      System.setProperty("java.awt.headless", "true"); // So that a dead DISPLAY does no harm.
    }
    RunConfig config = configure(found, mode, false, large);
    config.traced = traced;
    config.requirements = requirements;
    config.session.notices().repeating = requirements.tile() != null;
    ProgressBar progressBar = new ProgressBar("replaying");
    config
        .session
        .sceneState()
        .setReplayListener(
            (done, due) -> {
              Watchdog.feed();
              progressBar.show(done, due);
            });
    // What a thread throws before the sketch is loaded waits for it.
    CompletableFuture<LoadedSketch> loaded = new CompletableFuture<>();
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, thrown) -> {
          CompletableFuture<Void> unused = loaded.thenAccept(sketch -> sketch.fail(thrown));
        });
    Offscreen host = new Offscreen(Builder.of(found.sketch()), config);
    loaded.complete(host.loaded());
    return host;
  }
}
