package fieldbook.internal.host.export;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Reflect;
import fieldbook.internal.stage.run.Notices;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.opengl.PGraphicsOpenGL;
import processing.opengl.PJOGL;

/** Makes the canvases that createGraphics() and beginRecord() give to a sketch. */
public final class ExportLayers {
  /** What to tell someone who asks for a PDF. */
  public static final String NO_PDF =
      "Fieldbook cannot write a PDF, but it can write an SVG: use beginRecord(SVG, \"picture.svg\")."
          + " Inkscape can save that as a PDF";

  private ExportLayers() {}

  /** {@code usual} makes the canvas in Processing's own way. */
  public static PGraphics make(
      PApplet sketch,
      int width,
      int height,
      String renderer,
      @Nullable String path,
      Notices notices,
      Supplier<PGraphics> usual) {
    if (renderer.equals(PConstants.SVG) && !isInstalled(renderer, sketch)) {
      if (path == null) {
        throw new BadInput(
            "an SVG needs a file; write createGraphics(width, height, SVG, \"picture.svg\")");
      }
      return new SvgRecorder(sketch, width, height, Path.of(sketch.savePath(path)), notices);
    } else if (renderer.equals(PConstants.PDF) && !isInstalled(renderer, sketch)) {
      throw new BadInput(NO_PDF);
    }
    PGraphics layer = usual.get();
    if (layer instanceof PGraphicsOpenGL gl && gl.pgl.getClass() == PJOGL.class) {
      gl.pgl = new LayerGl(gl);
    }
    return layer;
  }

  private static boolean isInstalled(String renderer, PApplet sketch) {
    return sketch.getClass().getResource("/" + renderer.replace('.', '/') + ".class") != null;
  }

  /**
   * In a layer's first beginDraw(), Processing clears it before it has switched to the layer's own
   * framebuffer, and so paints the sketch's canvas grey. A new framebuffer is clear anyway.
   */
  private static final class LayerGl extends PJOGL {
    LayerGl(PGraphicsOpenGL layer) {
      super(layer);
      sketch = layer.parent;
    }

    @Override
    protected void clearBackground(
        float red, float green, float blue, float alpha, boolean depth, boolean stencil) {
      if (Boolean.TRUE.equals(Reflect.get(PGraphicsOpenGL.class, graphics, "drawing"))) {
        super.clearBackground(red, green, blue, alpha, depth, stencil);
      }
    }
  }

  /** Writes its file at each endDraw(), which endRecord() calls too. */
  private static final class SvgRecorder extends SvgCanvas {
    private final Path file;

    SvgRecorder(PApplet sketch, int width, int height, Path file, Notices notices) {
      super(false, notices);
      this.file = file;
      setParent(sketch);
      pixelDensity = 1; // The drawing is in the sketch's units, on any screen.
      setSize(width, height);
    }

    @Override
    public void endDraw() {
      super.endDraw();
      write(file);
    }
  }
}
