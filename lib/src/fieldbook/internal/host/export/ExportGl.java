package fieldbook.internal.host.export;

import fieldbook.internal.output.gl.Tile;
import processing.opengl.PGraphicsOpenGL;

/**
 * Processing's way to OpenGL, with a clear background or a small framebuffer. For a tile, the
 * viewport keeps the whole picture's size and is slid under the framebuffer, so no camera, stroke
 * or shader has to know.
 *
 * <p>A clear canvas holds the ordinary picture, background and all, so that every blend mode works
 * as it does in a window. Its alpha says how much of each pixel has been covered, and the
 * background is taken out when the picture is read.
 */
final class ExportGl extends OwnContextGl {
  CanvasRequirements requirements = CanvasRequirements.USUAL;
  private ClearCanvasPixels coverage;
  private boolean tileSized;

  ExportGl(PGraphicsOpenGL canvas) {
    super(canvas);
    coverage = new ClearCanvasPixels(canvas);
  }

  /** Called when the canvas has filled its pixels[]. */
  void pixelsWereRead() {
    if (requirements.clear()) {
      coverage.hide();
    }
  }

  /** {@code draw} copies the canvas's pixels[] onto it. */
  void drawPixels(Runnable draw) {
    if (requirements.clear()) {
      coverage.revealFor(draw);
    } else {
      draw.run();
    }
  }

  /** {@code copy} draws a part of the canvas elsewhere, and must find that part opaque. */
  void copyWithin(Runnable copy) {
    if (requirements.clear()) {
      coverage.whileOpaque(copy);
    } else {
      copy.run();
    }
  }

  void filter(Runnable filter, float blurRadius) {
    if (requirements.clear()) {
      coverage.filter(filter, blurRadius);
    } else {
      filter.run();
    }
  }

  @Override
  protected float getPixelScale() {
    return tileSized ? 1 : graphics.pixelDensity;
  }

  @Override
  protected void beginRender() {
    // On a clear background the first frame starts with nothing covered.
    int color = graphics.backgroundColor;
    graphics.backgroundColor = requirements.clear() ? color & 0xffffff : color;
    boolean blending = isEnabled(BLEND);
    disable(BLEND);
    atTileSize(super::beginRender);
    if (blending) {
      enable(BLEND);
    }
    graphics.backgroundColor = color;
  }

  @Override
  protected void endRender(int windowColor) {
    atTileSize(() -> super.endRender(windowColor));
  }

  /** Processing makes and copies its framebuffers at the canvas's size. */
  private void atTileSize(Runnable work) {
    Tile tile = requirements.tile();
    int width = graphics.width;
    int height = graphics.height;
    if (tile != null) {
      graphics.width = tile.width();
      graphics.height = tile.height();
      tileSized = true;
    }
    try {
      work.run();
    } finally {
      graphics.width = width;
      graphics.height = height;
      tileSized = false;
    }
  }

  @Override
  public void viewport(int x, int y, int width, int height) {
    int[] box = placed(x, y, width, height);
    gl.glViewport(box[0], box[1], box[2], box[3]);
  }

  @Override
  public void scissor(int x, int y, int width, int height) {
    int[] box = placed(x, y, width, height);
    gl.glScissor(box[0], box[1], box[2], box[3]);
  }

  private int[] placed(int x, int y, int width, int height) {
    Tile tile = requirements.tile();
    int scale = graphics.pixelDensity;
    if (tile != null && tile.whole()) {
      return new int[] {
        x * tile.width() / graphics.width,
        y * tile.height() / graphics.height,
        width * tile.width() / graphics.width,
        height * tile.height() / graphics.height
      };
    }
    return new int[] {
      scale * x - (tile == null ? 0 : tile.x()),
      scale * y - (tile == null ? 0 : tile.y()),
      scale * width,
      scale * height
    };
  }

  @Override
  protected void clearBackground(
      float red, float green, float blue, float alpha, boolean depth, boolean stencil) {
    super.clearBackground(red, green, blue, requirements.clear() ? 0 : alpha, depth, stencil);
  }

  /**
   * Processing adds alphas up, which darkens soft edges where they overlap. Ink and added light
   * cover nothing.
   */
  @Override
  public void blendFuncSeparate(int source, int target, int sourceAlpha, int targetAlpha) {
    boolean over = target == ONE_MINUS_SRC_ALPHA;
    if (requirements.clear()) {
      super.blendFuncSeparate(source, target, over ? ONE : ZERO, over ? ONE_MINUS_SRC_ALPHA : ONE);
    } else {
      super.blendFuncSeparate(source, target, sourceAlpha, targetAlpha);
    }
  }

  /** Processing's static list of OpenGL's objects would keep the canvas and its sketch for ever. */
  @SuppressWarnings("NullAway")
  void letGo() {
    graphics = null;
    sketch = null;
    coverage = null;
  }
}
