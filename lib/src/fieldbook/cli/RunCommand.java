package fieldbook.cli;

import fieldbook.base.Failure;
import fieldbook.base.Tuned;
import fieldbook.base.Words;
import fieldbook.host.Booking;
import fieldbook.host.Build;
import fieldbook.host.Display;
import fieldbook.host.WindowHost;
import fieldbook.io.Folders;
import fieldbook.io.SceneFile;
import fieldbook.live.FieldCarry;
import fieldbook.live.Watcher;
import fieldbook.param.Scene;
import fieldbook.stage.Backstage;
import fieldbook.stage.Venue;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "run", description = "Run a sketch in a window, and reload it on save.")
class RunCommand implements Callable<Integer> {
  @Mixin SceneOptions options = new SceneOptions();

  @Option(
      names = "--ui",
      paramLabel = "auto|builtin",
      description = "builtin: leave PeasyCam and ControlP5 aside")
  String ui = "auto";

  @Option(names = "--projector", description = "large text, thick lines and strong contrast")
  boolean projector;

  @Option(names = "--fullscreen", description = "fill the screen")
  boolean fullScreen;

  /** A chance to add to the window before it opens. Returns more files to watch, and what then. */
  Map<Path, Runnable> prepare(Backstage backstage) {
    return Map.of();
  }

  @Override
  public Integer call() throws InterruptedException {
    boolean builtin = Words.pick("--ui", ui, List.of("auto", "builtin")).equals("builtin");
    SceneOptions.Target target = SceneOptions.resolve(options.target);
    Booking booking = options.book(target, Venue.Mode.WINDOW, builtin, projector);
    Map<Path, Runnable> watched = prepare(booking.backstage);
    Optional<String> obstacle = Display.obstacle();
    if (obstacle.isPresent()) {
      options.offscreen(Venue.Mode.BLIND).close(); // A wrong call is the thing to hear of first.
      throw new Failure(
          obstacle.get()
              + ", so no window can open; 'fieldbook render "
              + target.sketch().name()
              + " -o picture.png' needs none");
    }
    Build build = Build.of(target.sketch());
    if (!Build.canCompile()) {
      booking.backstage.notices.say("This Java has no compiler: reloading on save needs a JDK.");
    }
    WindowHost host = new WindowHost(booking, new FieldCarry(), fullScreen);
    AtomicBoolean first = new AtomicBoolean(true);
    try (Watcher watcher = new Watcher(host, booking, build)) {
      host.onSwap =
          performer -> {
            if (first.getAndSet(false)) {
              System.err.println(
                  "running " + Folders.brief(build.sketch().main()) + "; save it to reload");
            } else {
              System.err.println("reloaded " + build.sketch().name());
            }
          };
      host.onOpen =
          () -> {
            Tuned.enable();
            watcher.start();
          };
      Path sceneFile =
          options.preset != null
              ? booking.backstage.venue.presets().file(options.preset)
              : target.sceneFile();
      if (sceneFile != null) {
        watcher.also(
            sceneFile,
            () -> {
              Scene scene =
                  options
                      .overrides(target.sketch().name())
                      .over(SceneFile.read(sceneFile, booking.backstage.notices::warn));
              booking.backstage.later(act -> act.load(scene));
            });
      }
      watched.forEach(watcher::also);
      host.run(build);
    }
    return 0;
  }
}
