package fieldbook.host;

import fieldbook.base.Internal;
import fieldbook.host.compile.Sketch;
import fieldbook.host.compile.Source;
import fieldbook.stage.panel.Ink;
import java.util.regex.Pattern;

/** Starts what a window will need on another core, while the sketch is compiled and loaded. */
@Internal
public final class HeadStart {
  private static final Pattern OPEN_GL =
      Pattern.compile("\\b(size|fullScreen)\\s*\\([^;]*\\bP[23]D\\b");

  private HeadStart() {}

  public static void begin(Sketch sketch) {
    Thread thread =
        new Thread(
            () -> {
              try {
                if (Display.obstacle().isEmpty()) {
                  if (OPEN_GL.matcher(Source.read(sketch.main()).text()).find()) {
                    GlContext.require();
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
