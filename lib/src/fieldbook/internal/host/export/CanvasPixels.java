package fieldbook.internal.host.export;

import fieldbook.base.Picture;
import fieldbook.internal.controls.panel.CleanCanvas;
import fieldbook.internal.engine.base.AlphaMode;
import fieldbook.internal.engine.base.PictureExtras;
import fieldbook.internal.output.files.Alpha;
import fieldbook.internal.output.gl.Passes;
import java.awt.Graphics2D;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import processing.core.PGraphics;

/** Reads a canvas back. */
public final class CanvasPixels {
  private CanvasPixels() {}

  /** The canvas's pixels as they stand. {@code passes} is null for JAVA2D. */
  public static Picture read(PGraphics g, @Nullable Passes passes, boolean clear) {
    Picture picture =
        PictureExtras.setAlphaMode(
            new Picture(passes == null ? g.pixelWidth : 0, g.pixelHeight),
            clear ? AlphaMode.CLEAR : AlphaMode.OPAQUE);
    if (passes != null) {
      passes.screen().read(picture);
    } else if (clear) {
      Graphics2D multiplying = Alpha.view(picture).createGraphics();
      multiplying.drawImage(g.image, 0, 0, null);
      multiplying.dispose();
    } else {
      System.arraycopy(CleanCanvas.pixelsOf(g), 0, picture.pixels(), 0, picture.pixels().length);
    }
    int[] pixels = picture.pixels();
    if (!clear) {
      Arrays.setAll(pixels, i -> pixels[i] | 0xff000000);
    } else if (passes != null) {
      Arrays.setAll(pixels, i -> Alpha.withoutBackground(pixels[i], g.backgroundColor));
    }
    return picture;
  }
}
