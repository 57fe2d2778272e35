package fieldbook.internal.host.load;

import fieldbook.internal.scene.settings.Scene;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PConstants;

/** Fits a window into the part of the screen that task bars and its own borders leave free. */
public final class ScreenFit {
  private static final int TITLE_BAR = 30;

  /** A window that has to shrink leaves some room round it. */
  private static final double SHARE = 0.875;

  /** Asked for once, since a busy X server takes longer to answer than a sketch takes to load. */
  private static @Nullable Rectangle free;

  private ScreenFit() {}

  /** A size as it is if it fits, and else smaller, in proportion. */
  public static Scene.Size of(Scene.Size size, boolean openGl, int density) {
    GraphicsEnvironment screens = GraphicsEnvironment.getLocalGraphicsEnvironment();
    Rectangle usable = free != null ? free : screens.getMaximumWindowBounds();
    free = usable;
    // AWT and a Mac measure windows in points. Elsewhere OpenGL's are their density in real pixels.
    double scale =
        openGl && PApplet.platform != PConstants.MACOS
            ? screens
                    .getDefaultScreenDevice()
                    .getDefaultConfiguration()
                    .getDefaultTransform()
                    .getScaleX()
                / density
            : 1;
    if (size.width() <= usable.width * scale
        && size.height() <= (usable.height - TITLE_BAR) * scale) {
      return size;
    }
    double shrink =
        SHARE
            * scale
            * Math.min(
                (double) usable.width / size.width(), (double) usable.height / size.height());
    return new Scene.Size(
        (int) Math.ceil(size.width() * shrink - 1e-6),
        (int) Math.ceil(size.height() * shrink - 1e-6));
  }
}
