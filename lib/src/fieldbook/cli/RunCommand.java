package fieldbook.cli;

import fieldbook.internal.editor.EditTool;
import fieldbook.internal.editor.LiveWindow;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.carry.StateCarrier;
import fieldbook.internal.host.codeview.CodeView;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.live.Watcher;
import fieldbook.internal.host.live.WorkingCopy;
import fieldbook.internal.host.load.RunConfig;
import fieldbook.internal.host.run.Display;
import fieldbook.internal.host.run.WindowHost;
import fieldbook.internal.output.files.SceneFile;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.window.play.OscTool;
import fieldbook.internal.window.ui.Workspace;
import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "run", description = "Run a sketch in a window, and reload it on save.")
class RunCommand implements Callable<Integer> {
  @Mixin SceneOptions options = new SceneOptions();

  @Option(
      names = "--ui",
      paramLabel = "auto|builtin",
      description =
          "builtin: use Fieldbook's own camera and panel, even if you have PeasyCam and ControlP5")
  String ui = "auto";

  @Option(names = "--projector", description = "large text, thick lines and strong contrast")
  boolean projector;

  @Option(names = "--fullscreen", description = "fill the screen")
  boolean fullScreen;

  @Option(
      names = "--screen",
      paramLabel = "N",
      description =
          "which screen --fullscreen fills, counted from 1; for edit, the last one by default")
  @Nullable Integer screen;

  @Option(
      names = "--osc",
      paramLabel = "[ADDRESS:]PORT",
      description =
          "let OSC messages set parameters; only from this computer, unless you give an address")
  @Nullable String osc;

  @Option(
      names = "--glide",
      paramLabel = "S",
      description = "change to each new preset smoothly, over S seconds")
  String glide = "0";

  /** Adds to a window before it opens. */
  interface Extra {
    void fit(Session session, LiveWindow window);
  }

  @Override
  public Integer call() throws InterruptedException {
    return open(SceneOptions.resolve(options.target), (session, window) -> {});
  }

  /** Returns once the window has been closed. */
  int open(SceneOptions.Target target, Extra extra) throws InterruptedException {
    boolean builtin = Words.pick("--ui", ui, List.of("auto", "builtin")).equals("builtin");

    RunConfig config = options.configure(target, RunOptions.Mode.WINDOW, builtin, projector);

    double glideSeconds = Words.parse("--glide", glide, 0, Limits.SECONDS);
    // This comes first, since another thread is meanwhile connecting to the display.
    Build build = firstBuild(target.sketch());
    Optional<String> obstacle = Display.whyUnavailable();
    if (obstacle.isPresent()) {
      options.audio = null;
      // A wrong call is the thing to hear of first.
      options.offscreen(target, RunOptions.Mode.BLIND, false, false).close();
      throw new Failure(
          obstacle.get()
              + ", so no window can open; 'fieldbook render "
              + target.sketch().name()
              + " -o picture.png' needs none");
    }
    if (screen != null || (fullScreen && opensEditor())) {
      int screens = GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length;
      config.screen = Objects.requireNonNullElse(screen, screens);
      Limits.check("--screen", config.screen, 1, screens);
    }
    if (!Builder.canCompile()) {
      config.session.notices().say("This Java has no compiler: reloading on save needs a JDK.");
    }
    WindowHost host =
        new WindowHost(
            config,
            build,
            new StateCarrier(config.session.windowResources(), config.session.notices()),
            fullScreen || screen != null);
    WorkingCopy workingCopy = new WorkingCopy(host.reloader(), build);
    CodeView code = CodeView.on(config.session, workingCopy, host.reloader());
    EditTool editor = EditTool.on(config, workingCopy, code, host);
    AtomicBoolean first = new AtomicBoolean(true);
    Workspace.of(config.session).glide = glideSeconds;
    try (Watcher watcher = new Watcher(host.reloader(), config, build, workingCopy);
        OscTool unused = osc == null ? null : new OscTool(osc, config.session)) {
      host.reloader()
          .onSwap(
              loaded -> {
                if (first.getAndSet(false)) {
                  System.err.println(
                      "running " + Folders.brief(build.sketch().main()) + "; save it to reload");

                  ForkJoinPool.commonPool().execute(ClassArchive::renew);
                  if (loaded.context().isEmpty() && (osc != null || options.audio != null)) {
                    config
                        .session
                        .notices()
                        .warn(
                            "--osc and --audio do nothing here, because this sketch has no Stage");
                  }
                } else {
                  System.err.println("reloaded " + loaded.build.sketch().name());
                }
              });
      Path sceneFile =
          options.preset != null
              ? config.session.options().presets().file(options.preset)
              : target.sceneFile();
      if (sceneFile != null) {
        watcher.watchFile(
            sceneFile,
            () -> {
              Scene scene =
                  options
                      .overrides(target.sketch().name())
                      .over(SceneFile.read(sceneFile, config.session.notices()::warn));
              Workspace.of(config.session).show(scene);
            });
      }
      extra.fit(config.session, new LiveWindow(host, watcher, code, editor));
      host.run(
          () -> {
            if (opensEditor()) {
              editor.openAsMainWindow();
            }
            watcher.start();
          });
    } finally {
      editor.close();
    }
    return 0;
  }

  boolean opensEditor() {
    return false;
  }

  /**
   * Someone at a terminal or an editor can correct a mistake while the window waits. A script
   * cannot.
   */
  @SuppressWarnings(
      "SystemConsoleNull") // The launcher's options keep it null where there is no terminal.
  private Build firstBuild(Sketch sketch) {
    try {
      return Builder.of(sketch);
    } catch (SketchError mistake) {
      if ((System.console() == null && !opensEditor()) || !Builder.canCompile()) {
        throw mistake;
      }
      return Build.none(sketch);
    }
  }
}
