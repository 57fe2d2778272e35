package fieldbook.internal.host.run;

import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.host.export.CanvasRequirements;
import fieldbook.internal.host.export.ExportCanvases;
import fieldbook.internal.host.load.LoadedSketch;
import fieldbook.internal.output.gl.Tile;
import fieldbook.internal.stage.run.BlindGraphics;
import fieldbook.internal.stage.run.Notices;
import fieldbook.internal.stage.run.RunOptions;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.core.PSurface;
import processing.core.PSurfaceNone;
import processing.opengl.PGraphicsOpenGL;

/** A canvas with no window, made for a sketch whose settings() has run. */
final class OffscreenCanvas {
  /** Past this many pixels, a supersampled picture is not multisampled as well. */
  private static final int LARGEST_SMOOTHED = 4096 * 4096;

  /** Past this many pixels, a still is drawn in tiles. */
  private static final int LARGEST_WHOLE = 3000 * 3000;

  private static final int OVERVIEW = 2048;

  /** The largest viewport that OpenGL drivers have in common. */
  private static final int LONGEST_SIDE = 16_384;

  final PGraphics g;
  final PSurface surface;
  final CanvasRequirements requirements;
  private @Nullable GlContext context;

  OffscreenCanvas(
      LoadedSketch loaded, RunOptions.Mode mode, Notices notices, CanvasRequirements wanted) {
    PApplet sketch = loaded.applet();
    requirements = fitted(wanted, loaded, notices);
    sketch.pixelDensity = requirements.density();
    if (mode == RunOptions.Mode.BLIND) {
      BlindGraphics.silenceWarnings();
      g = new BlindGraphics();
    } else {
      g = ExportCanvases.of(sketch.sketchRenderer(), requirements, notices);
    }
    g.setParent(sketch);
    g.setPrimary(true);
    g.setSize(sketch.width, sketch.height);
    if (g instanceof PGraphicsOpenGL gl) {
      context = new GlContext();
      if (requirements.density() > 1
          && requirements.tile() == null
          && g.pixelWidth * g.pixelHeight > LARGEST_SMOOTHED) {
        g.smooth = 0; // It is smooth already, and the samples would need gigabytes.
      }
      surface = context.adopt(gl);
    } else {
      surface = new PSurfaceNone(g);
    }
  }

  private static CanvasRequirements fitted(
      CanvasRequirements wanted, LoadedSketch loaded, Notices notices) {
    PApplet sketch = loaded.applet();
    boolean pixelwise = (wanted.density() > 1 || wanted.mayTile()) && loaded.code.touchesPixels();
    if (pixelwise && wanted.density() > 1) {
      notices.warn(
          "--supersample is left off, because this sketch works on its pixels one by one; use a larger --size, and shrink the picture afterwards");
    }
    int density = pixelwise ? 1 : wanted.density();
    Limits.check(
        "the longer side times --supersample",
        density * Math.max(sketch.width, sketch.height),
        0,
        LONGEST_SIDE);
    boolean tiled =
        wanted.mayTile()
            && !pixelwise
            && loaded.isOpenGl()
            && density * density * sketch.width * sketch.height > LARGEST_WHOLE;
    Tile tile =
        wanted.tile() != null || !tiled
            ? wanted.tile()
            : new Tile(0, 0, OVERVIEW, OVERVIEW, true, new ArrayList<>());
    return new CanvasRequirements(wanted.clear(), density, wanted.lines(), wanted.mayTile(), tile);
  }

  /** Each tile has a context of its own, whose memory the next one needs. */
  void close() {
    if (context != null && requirements.tile() != null) {
      context.destroy();
      ExportCanvases.letGo(g);
    }
  }
}
