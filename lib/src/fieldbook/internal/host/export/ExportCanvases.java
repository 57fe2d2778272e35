package fieldbook.internal.host.export;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.output.gl.Tile;
import fieldbook.internal.stage.run.Notices;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.opengl.PGL;
import processing.opengl.PGraphics2D;
import processing.opengl.PGraphics3D;
import processing.opengl.PGraphicsOpenGL;
import processing.opengl.PShader;

/** Processing's renderers, changed as far as a {@link CanvasRequirements} needs. */
public final class ExportCanvases {
  private ExportCanvases() {}

  public static PGraphics of(String renderer, CanvasRequirements requirements, Notices notices) {
    if (requirements.lines() && !renderer.equals(PConstants.JAVA2D)) {
      throw new BadInput(
          "an SVG is made from a JAVA2D sketch, and this one uses OpenGL; write a .png, or its mesh with 'fieldbook mesh'");
    }
    return switch (renderer) {
      case PConstants.P3D -> new Deep(requirements);
      case PConstants.P2D -> new Flat(requirements);
      case PConstants.JAVA2D ->
          requirements.lines()
              ? new SvgCanvas(requirements.clear(), notices)
              : new ClearableCanvas(requirements.clear());
      case PConstants.SVG, PConstants.PDF ->
          throw new BadInput(
              "size() cannot write a file here. Use size(width, height), and then either"
                  + " 'fieldbook render' with -o picture.svg, or beginRecord(SVG, \"picture.svg\")");
      default ->
          throw new BadInput("Fieldbook runs sketches in JAVA2D, P2D or P3D, not " + renderer);
    };
  }

  /** Lets a canvas be collected, once its OpenGL context is gone. */
  public static void letGo(PGraphics g) {
    if (g instanceof PGraphicsOpenGL gl) {
      ((ExportGl) gl.pgl).letGo();
    }
  }

  private static final class Deep extends PGraphics3D implements Tile.Holder {
    Deep(CanvasRequirements requirements) {
      ((ExportGl) pgl).requirements = requirements;
    }

    @Override
    protected PGL createPGL(PGraphicsOpenGL canvas) {
      return new ExportGl(canvas);
    }

    @Override
    public @Nullable Tile tile() {
      return ((ExportGl) pgl).requirements.tile();
    }

    @Override
    protected void readPixels() {
      super.readPixels();
      ((ExportGl) pgl).pixelsWereRead();
    }

    @Override
    protected void drawPixels(int x, int y, int wide, int high) {
      ((ExportGl) pgl).drawPixels(() -> super.drawPixels(x, y, wide, high));
    }

    @Override
    public void copy(int x, int y, int wide, int high, int toX, int toY, int toWide, int toHigh) {
      ((ExportGl) pgl).copyWithin(() -> super.copy(x, y, wide, high, toX, toY, toWide, toHigh));
    }

    @Override
    public void filter(int kind) {
      ((ExportGl) pgl).filter(() -> super.filter(kind), ClearCanvasPixels.blurRadius(kind, 1));
    }

    @Override
    public void filter(int kind, float amount) {
      ((ExportGl) pgl)
          .filter(() -> super.filter(kind, amount), ClearCanvasPixels.blurRadius(kind, amount));
    }

    @Override
    public void filter(PShader shader) {
      ((ExportGl) pgl).filter(() -> super.filter(shader), 0);
    }
  }

  /** The same as {@link Deep}. Processing's two renderers leave no shared class to put this in. */
  private static final class Flat extends PGraphics2D implements Tile.Holder {
    Flat(CanvasRequirements requirements) {
      ((ExportGl) pgl).requirements = requirements;
    }

    @Override
    protected PGL createPGL(PGraphicsOpenGL canvas) {
      return new ExportGl(canvas);
    }

    @Override
    public @Nullable Tile tile() {
      return ((ExportGl) pgl).requirements.tile();
    }

    @Override
    protected void readPixels() {
      super.readPixels();
      ((ExportGl) pgl).pixelsWereRead();
    }

    @Override
    protected void drawPixels(int x, int y, int wide, int high) {
      ((ExportGl) pgl).drawPixels(() -> super.drawPixels(x, y, wide, high));
    }

    @Override
    public void copy(int x, int y, int wide, int high, int toX, int toY, int toWide, int toHigh) {
      ((ExportGl) pgl).copyWithin(() -> super.copy(x, y, wide, high, toX, toY, toWide, toHigh));
    }

    @Override
    public void filter(int kind) {
      ((ExportGl) pgl).filter(() -> super.filter(kind), ClearCanvasPixels.blurRadius(kind, 1));
    }

    @Override
    public void filter(int kind, float amount) {
      ((ExportGl) pgl)
          .filter(() -> super.filter(kind, amount), ClearCanvasPixels.blurRadius(kind, amount));
    }

    @Override
    public void filter(PShader shader) {
      ((ExportGl) pgl).filter(() -> super.filter(shader), 0);
    }
  }
}
