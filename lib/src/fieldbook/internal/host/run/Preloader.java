package fieldbook.internal.host.run;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.compile.Source;
import java.nio.file.Path;
import java.util.regex.Pattern;
import javax.swing.UIManager;

/**
 * Starts what a window will need on another core, while the command is read and the sketch
 * compiled.
 */
public final class Preloader {
  private static final Pattern OPEN_GL =
      Pattern.compile("\\b(size|fullScreen)\\s*\\([^;]*\\bP[23]D\\b");

  private Preloader() {}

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
                    // The other thread will soon want the fonts, and then a Swing frame for the
                    // window.
                    CardPainter.width("0", CardPainter.PLAIN);
                    UIManager.getDefaults().getUIClass("RootPaneUI");
                  }
                  CardPainter.warmUp();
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
