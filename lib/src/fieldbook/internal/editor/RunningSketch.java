package fieldbook.internal.editor;

import fieldbook.internal.engine.base.Words;
import fieldbook.internal.host.codeview.CodeView;
import fieldbook.internal.host.live.WorkingCopy;
import fieldbook.internal.host.load.LoadedSketch;
import fieldbook.internal.host.load.RunConfig;
import fieldbook.internal.host.run.WindowHost;
import fieldbook.internal.output.gl.Problem;
import fieldbook.internal.output.gl.ShaderFiles;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.SceneClock;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.Notices;
import fieldbook.internal.stage.run.Resizing;
import fieldbook.internal.window.ui.Workspace;
import java.awt.Rectangle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The sketch's window, as the editor's thread may use it. */
final class RunningSketch {
  private static final long READ_EVERY_NANOS = 100_000_000;

  private static final Pattern SHADER_NAME =
      Pattern.compile("\"([\\w/ -]+\\.(?:frag|vert|geom|glsl))\"");
  private static final int GAP = 10;

  final WorkingCopy workingCopy;
  final CodeView code;
  private final RunConfig config;
  private final WindowHost host;
  private volatile List<ControlReading> controls = List.of();
  private volatile String figures = "";
  private long lastRead;

  RunningSketch(RunConfig config, WorkingCopy workingCopy, CodeView code, WindowHost host) {
    this.config = config;
    this.workingCopy = workingCopy;
    this.code = code;
    this.host = host;
  }

  Notices notices() {
    return config.session.notices();
  }

  boolean isOnProjector() {
    return config.session.options().projector();
  }

  /** The drawing thread calls this, since only it may read the settings. */
  void takeReadings(LoadContext context) {
    if (System.nanoTime() - lastRead < READ_EVERY_NANOS) {
      return;
    }
    lastRead = System.nanoTime();
    controls =
        context.settings().all().stream()
            .filter(one -> !context.lighting().isIdle(one))
            .map(ControlReading::of)
            .toList();
    StringBuilder line = new StringBuilder();
    context
        .measures()
        .read()
        .forEach((name, value) -> line.append("  ·  " + name + " " + Words.brief(value)));
    context
        .statistics()
        .counters()
        .forEach(
            (name, count) -> line.append("  ·  " + Words.count(count) + " " + Words.unit(name)));
    figures = line.toString();
  }

  boolean hasStage() {
    return host.reloader().running().flatMap(LoadedSketch::context).isPresent();
  }

  List<ControlReading> controls() {
    return hasStage() ? controls : List.of();
  }

  String status() {
    SceneClock clock = config.session.sceneState().clock();
    return host.reloader()
        .running()
        .map(
            loaded ->
                (hasStage() && clock.isPaused()
                        ? "paused"
                        : Math.round(loaded.applet().frameRate) + " fps")
                    + (hasStage() ? figures : ""))
        .orElse("not running");
  }

  boolean isLooping() {
    return host.reloader().running().filter(loaded -> loaded.applet().isLooping()).isPresent();
  }

  /** The mistake of the code that runs, or that was last tried. */
  Optional<Problem> mistake() {
    return notices().problem();
  }

  /** The shaders that the source names, where loadShader() or the stage finds them. */
  List<Path> shaders() {
    return workingCopy.shown().stream()
        .flatMap(source -> SHADER_NAME.matcher(source.text()).results())
        .map(found -> found.group(1))
        .flatMap(
            name ->
                Stream.concat(
                        config.data.files().stream().filter(file -> file.endsWith(name)),
                        shaderFiles().find(name).stream())
                    .filter(Files::isRegularFile)
                    .limit(1))
        .toList();
  }

  private ShaderFiles shaderFiles() {
    return config.session.windowResources().shaderFiles();
  }

  /** Has the window draw with these texts in place of their files. */
  void typeShaders(Map<Path, String> texts) {
    for (Path file : shaderFiles().type(texts)) {
      // The stage's own shaders are read again at their next use, if there is one.
      if (config.data.files().contains(file) || !isLooping()) {
        host.reloader().dataSaved(file);
      }
    }
  }

  void change(String name, Consumer<AbstractSetting<?>> change) {
    beforeNextFrame(context -> context.settings().find(name).ifPresent(change));
  }

  void togglePause() {
    beforeNextFrame(
        context -> context.sceneState().clock().pause(!context.sceneState().clock().isPaused()));
  }

  void restart() {
    if (hasStage()) {
      beforeNextFrame(context -> context.sceneController().restart());
    } else {
      config.session.sceneState().setRestartWanted(true);
    }
  }

  private void beforeNextFrame(Consumer<LoadContext> task) {
    if (hasStage()) {
      Workspace.of(config.session).runBeforeNextFrame(task);
      redraw();
    }
  }

  /** Returns whether it was hidden. */
  boolean hidePanel(boolean hidden) {
    boolean was = Workspace.of(config.session).hidePanel(hidden);
    if (hasStage()) {
      redraw();
    }
    return was;
  }

  private void redraw() {
    host.reloader().running().ifPresent(loaded -> loaded.applet().redraw());
  }

  /**
   * Something that differs whenever the sketch has been given a new window. On X11, one that
   * becomes resizable is shown anew too.
   */
  Optional<Object> canvas() {
    return host.reloader()
        .running()
        .map(LoadedSketch::applet)
        .map(applet -> List.of(applet.g, Resizing.isAllowed(applet.getSurface())));
  }

  boolean isOpeningWindow() {
    return host.isOpeningWindow();
  }

  boolean fillsAScreen() {
    return config.screen >= 0;
  }

  /** Puts the sketch's window at the left of some room; or, if it is too wide, at the right. */
  void moveInto(Rectangle room) {
    host.reloader()
        .running()
        .filter(loaded -> !fillsAScreen() && loaded.applet().width < room.x + room.width)
        .ifPresent(
            loaded ->
                loaded
                    .applet()
                    .getSurface()
                    .setLocation(
                        Math.max(
                            0, Math.min(room.x + GAP, room.x + room.width - loaded.applet().width)),
                        room.y + 4 * GAP));
  }

  void quit() {
    host.close();
  }
}
