package fieldbook.host;

import fieldbook.base.Internal;
import fieldbook.host.compile.Sketch;
import fieldbook.host.compile.Sketchbook;
import fieldbook.host.compile.Source;
import fieldbook.stage.panel.Ink;
import java.nio.file.Path;
import java.util.regex.Pattern;
import javax.swing.UIManager;

/**
 * Starts what a window will need on another core, while the command is read and the sketch
 * compiled.
 */
@Internal
public final class HeadStart {
  private static final Pattern OPEN_GL =
      Pattern.compile("\\b(size|fullScreen)\\s*\\([^;]*\\bP[23]D\\b");

  private HeadStart() {}

  /**
   * {@code target} is a guess at the sketch's name or path, from a command line not yet understood.
   */
  public static void begin(String target) {
    Thread caller = Thread.currentThread();
    Thread thread =
        new Thread(
            () -> {
              try {
                if (Display.whyUnavailable().isEmpty()) {
                  Sketch sketch =
                      Sketch.at(Path.of(target)).orElseGet(() -> Sketchbook.named(target));
                  if (OPEN_GL.matcher(Source.read(sketch.main()).text()).find()) {
                    GlContext.requireBeside(caller);
                  } else {
                    // Processing's plain window is a Swing frame.
                    UIManager.getDefaults().getUIClass("RootPaneUI");
                  }
                  Ink.width("0", Ink.PLAIN);
                }
              } catch (RuntimeException | LinkageError e) {
                // The window meets the same fault, and reports it.
              }
            },
            "fieldbook-head-start");
    thread.setDaemon(true);
    thread.start();
  }
}
