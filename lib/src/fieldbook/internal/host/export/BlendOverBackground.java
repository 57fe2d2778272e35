package fieldbook.internal.host.export;

import fieldbook.internal.output.files.Alpha;
import java.awt.Composite;
import java.awt.CompositeContext;
import java.awt.RenderingHints;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.util.Arrays;
import java.util.function.IntSupplier;

/**
 * A blend mode for a clear canvas. It lays the canvas on the background, blends as usual, and takes
 * the background out again. Ink and light so cover only as much as they need to show.
 */
record BlendOverBackground(Composite mode, IntSupplier background) implements Composite {
  @Override
  public CompositeContext createContext(
      ColorModel source, ColorModel target, RenderingHints hints) {
    CompositeContext usual = mode.createContext(source, target, hints);
    int color = background.getAsInt();
    return new CompositeContext() {
      @Override
      public void compose(Raster drawn, Raster under, WritableRaster result) {
        int wide = Math.min(drawn.getWidth(), under.getWidth());
        int high = Math.min(drawn.getHeight(), under.getHeight());
        int[] before = (int[]) under.getDataElements(0, 0, wide, high, null);
        int[] pixels = new int[before.length];
        Arrays.setAll(pixels, i -> Alpha.overBackground(before[i], color) | 0xff000000);
        WritableRaster ordinary = under.createCompatibleWritableRaster(wide, high);
        ordinary.setDataElements(0, 0, wide, high, pixels);
        usual.compose(drawn, ordinary, ordinary);
        ordinary.getDataElements(0, 0, wide, high, pixels);
        Arrays.setAll(
            pixels,
            i ->
                Alpha.unpremultiplied(
                    Alpha.withoutBackground(pixels[i] & 0xffffff | before[i] & 0xff000000, color)));
        result.setDataElements(0, 0, wide, high, pixels);
      }

      @Override
      public void dispose() {
        usual.dispose();
      }
    };
  }
}
