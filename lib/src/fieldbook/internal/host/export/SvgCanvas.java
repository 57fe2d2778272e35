package fieldbook.internal.host.export;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.LineDrawing;
import fieldbook.internal.output.files.Svg;
import fieldbook.internal.stage.draw.LineCanvas;
import fieldbook.internal.stage.run.Notices;
import java.awt.BasicStroke;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import processing.awt.PGraphicsJava2D;
import processing.core.PImage;

/**
 * A JAVA2D canvas that draws as usual and keeps each shape too. Work on its pixels has no shape, so
 * after that the canvas so far goes in as one image.
 */
public class SvgCanvas extends ClearableCanvas implements LineCanvas {
  private static final Map<Integer, String> BLEND_MODES =
      Map.of(
          ADD,
          "screen",
          SCREEN,
          "screen",
          MULTIPLY,
          "multiply",
          DARKEST,
          "darken",
          LIGHTEST,
          "lighten",
          DIFFERENCE,
          "difference",
          EXCLUSION,
          "exclusion");

  private final Svg svg = new Svg();
  private final Notices notices;

  /** Whether the pixels hold something that the SVG lacks. */
  private boolean ahead;

  private boolean holdsPixels;

  SvgCanvas(boolean clear, Notices notices) {
    super(clear);
    this.notices = notices;
  }

  public void write(Path file) {
    catchUp();
    if (holdsPixels) {
      notices.warn(
          "part of this picture is made of pixels, and goes into the SVG as an image; shapes, text and a painter's contours give lines");
    }
    svg.write(file, width, height);
  }

  private void restart() {
    svg.clear();
    svg.clip(null);
    ahead = false;
    holdsPixels = false;
  }

  private void catchUp() {
    if (ahead) {
      restart();
      holdsPixels = true;
      svg.image(CanvasPixels.read(this, null, clear), new AffineTransform());
    }
  }

  /** Called before anything is drawn. */
  private void prepare() {
    catchUp();
    svg.clip(g2.getClip() == null ? null : g2.getTransform().createTransformedShape(g2.getClip()));
  }

  private void keep(java.awt.Shape shape, List<String> paint) {
    prepare();
    List<String> style = new ArrayList<>(paint);
    style.addAll(Svg.transform(g2.getTransform()));
    if (BLEND_MODES.containsKey(blendMode)) {
      style.addAll(List.of("style", "mix-blend-mode:" + BLEND_MODES.get(blendMode)));
    }
    svg.add(shape, style);
  }

  @Override
  public void filled(@Nullable LineDrawing lines) {
    restart();
    ahead = lines == null;
    if (lines != null) {
      lines.plot(svg);
    }
  }

  @Override
  public void added(LineDrawing lines) {
    if (!ahead) {
      lines.plot(svg);
    }
  }

  @Override
  public void backgroundImpl() {
    super.backgroundImpl();
    restart();
    if (!clear) {
      svg.layer("background", backgroundColor | 0xff000000, 0);
      svg.add(new Rectangle(width, height));
    }
  }

  @Override
  protected void fillShape(java.awt.Shape shape) {
    if (fill) {
      keep(shape, Svg.paint("fill", fillColor));
    }
    super.fillShape(shape);
  }

  @Override
  protected void strokeShape(java.awt.Shape shape) {
    if (stroke && g2.getStroke() instanceof BasicStroke pen) {
      keep(shape, Svg.pen(strokeColor, pen));
    }
    super.strokeShape(shape);
  }

  @Override
  protected void drawShape(java.awt.Shape shape) {
    fillShape(shape);
    strokeShape(shape);
  }

  /** Letters go in as outlines, so that the file needs no font. A font of bitmaps draws images. */
  @Override
  protected void textLineImpl(char[] buffer, int start, int stop, float x, float y) {
    if (textFont.getNative() != null && stop > start) {
      keep(
          new java.awt.font.TextLayout(
                  new String(buffer, start, stop - start), g2.getFont(), g2.getFontRenderContext())
              .getOutline(AffineTransform.getTranslateInstance((int) (x + 0.5f), (int) (y + 0.5f))),
          Svg.paint("fill", fillColor));
    }
    super.textLineImpl(buffer, start, stop, x, y);
  }

  @Override
  protected void imageImpl(
      PImage source,
      float left,
      float top,
      float right,
      float bottom,
      int u1,
      int v1,
      int u2,
      int v2) {
    if (u2 > u1 && v2 > v1 && source.width > 0) {
      prepare();
      AffineTransform place = g2.getTransform();
      place.translate((int) left, (int) top);
      place.scale(
          ((int) right - (int) left) / (double) (u2 - u1),
          ((int) bottom - (int) top) / (double) (v2 - v1));
      svg.image(tinted(source, u1, v1, u2 - u1, v2 - v1), place);
    }
    super.imageImpl(source, left, top, right, bottom, u1, v1, u2, v2);
  }

  private Picture tinted(PImage source, int x, int y, int wide, int high) {
    PGraphicsJava2D scrap = new PGraphicsJava2D();
    scrap.setParent(parent);
    scrap.setSize(wide, high);
    scrap.beginDraw();
    if (tint) {
      scrap.tint(tintColor & 0xffffff | 0xff000000, tintColor >>> 24);
    }
    scrap.image(source, 0, 0, wide, high, x, y, x + wide, y + high);
    return CanvasPixels.read(scrap, null, true);
  }

  @Override
  public void set(int x, int y, int color) {
    super.set(x, y, color);
    if (!ahead) {
      svg.clip(null);
      svg.add(new Rectangle(x, y, 1, 1), Svg.paint("fill", color | 0xff000000));
    }
  }

  @Override
  public void updatePixels(int x, int y, int wide, int high) {
    super.updatePixels(x, y, wide, high);
    ahead = true;
  }

  @Override
  protected void setImpl(PImage source, int fromX, int fromY, int wide, int high, int x, int y) {
    super.setImpl(source, fromX, fromY, wide, high, x, y);
    ahead = true;
  }

  @Override
  public void copy(
      int fromX, int fromY, int fromWide, int fromHigh, int x, int y, int wide, int high) {
    super.copy(fromX, fromY, fromWide, fromHigh, x, y, wide, high);
    ahead = true;
  }

  @Override
  public void copy(
      PImage source,
      int fromX,
      int fromY,
      int fromWide,
      int fromHigh,
      int x,
      int y,
      int wide,
      int high) {
    super.copy(source, fromX, fromY, fromWide, fromHigh, x, y, wide, high);
    ahead = true;
  }
}
