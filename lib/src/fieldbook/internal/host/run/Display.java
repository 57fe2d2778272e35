package fieldbook.internal.host.run;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.util.Optional;
import processing.core.PApplet;
import processing.core.PConstants;

/** Whether there is a screen to open windows on. */
public final class Display {
  /** With this property true, a window is made but never shown. */
  public static final String UNSEEN = "fieldbook.unseen";

  /** AWT gives this reason only to whoever asks first. */
  private static boolean unreachable;

  private Display() {}

  public static boolean isX11() {
    return PApplet.platform != PConstants.WINDOWS && PApplet.platform != PConstants.MACOS;
  }

  static boolean isNamed() {
    return !isX11() || !System.getenv().getOrDefault("DISPLAY", "").isBlank();
  }

  /** Why no window can be opened; empty if one can. */
  public static synchronized Optional<String> whyUnavailable() {
    if (!isNamed()) {
      return Optional.of("there is no display");
    }
    if (unreachable) {
      return Optional.of("there is no display at DISPLAY=" + System.getenv("DISPLAY"));
    }
    try {
      GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
      return Optional.empty();
    } catch (AWTError e) {
      unreachable = true;
      return whyUnavailable();
    } catch (HeadlessException | LinkageError e) {
      return Optional.of("this Java is a headless one, with no display support");
    }
  }
}
