package fieldbook.internal.host.export;

import fieldbook.internal.output.files.Alpha;
import java.awt.AlphaComposite;
import java.awt.Composite;
import java.util.Arrays;
import processing.awt.PGraphicsJava2D;
import processing.core.PImage;

/**
 * A JAVA2D canvas on which background() can leave nothing. Whatever depends on what is there
 * already (a blend mode, a filter, reading pixels) still sees the background's colour.
 */
class ClearableCanvas extends PGraphicsJava2D {
  final boolean clear;
  private final ClearCanvasPixels coverage = new ClearCanvasPixels(this);

  ClearableCanvas(boolean clear) {
    this.clear = clear;
  }

  @Override
  public void backgroundImpl() {
    if (clear) {
      clearPixels(0);
    } else {
      super.backgroundImpl();
    }
  }

  @Override
  protected void blendModeImpl() {
    super.blendModeImpl();
    if (clear && blendMode != BLEND) {
      g2.setComposite(new BlendOverBackground(g2.getComposite(), () -> backgroundColor));
    }
  }

  @Override
  public void loadPixels() {
    super.loadPixels();
    if (clear) {
      Arrays.setAll(pixels, i -> Alpha.overBackground(pixels[i], backgroundColor));
      coverage.hide();
    }
  }

  @Override
  public void updatePixels(int x, int y, int wide, int high) {
    if (!clear || pixels == null) {
      super.updatePixels(x, y, wide, high);
      return;
    }
    coverage.revealFor(
        () -> {
          int[] lifted = new int[pixels.length];
          Arrays.setAll(
              lifted,
              i -> Alpha.unpremultiplied(Alpha.withoutBackground(pixels[i], backgroundColor)));
          getRaster().setDataElements(0, 0, pixelWidth, pixelHeight, lifted);
          setModified();
        });
  }

  @Override
  public int get(int x, int y) {
    boolean onCanvas = x >= 0 && y >= 0 && x < width && y < height;
    return clear && onCanvas ? seen(super.get(x, y)) : super.get(x, y);
  }

  @Override
  protected void getImpl(int x, int y, int wide, int high, PImage target, int toX, int toY) {
    super.getImpl(x, y, wide, high, target, toX, toY);
    for (int row = toY; clear && row < toY + high; row++) {
      for (int column = toX; column < toX + wide; column++) {
        int at = row * target.pixelWidth + column;
        target.pixels[at] = seen(target.pixels[at]);
      }
    }
  }

  private int seen(int stored) {
    return Alpha.overBackground(stored, backgroundColor) | 0xff000000;
  }

  /** A window shows a pixel that has been set as opaque, whatever its alpha. */
  @Override
  public void set(int x, int y, int color) {
    super.set(x, y, clear ? color | 0xff000000 : color);
  }

  @Override
  protected void setImpl(PImage source, int fromX, int fromY, int wide, int high, int x, int y) {
    PImage image = source;
    if (clear) {
      image = source.copy();
      image.filter(OPAQUE);
    }
    super.setImpl(image, fromX, fromY, wide, high, x, y);
  }

  /**
   * A clear part of the canvas stands for the background, and so must hide what it is copied to.
   */
  @Override
  public void copy(
      int fromX, int fromY, int fromWide, int fromHigh, int x, int y, int wide, int high) {
    Composite usual = g2.getComposite();
    g2.setComposite(clear ? AlphaComposite.Src : usual);
    super.copy(fromX, fromY, fromWide, fromHigh, x, y, wide, high);
    g2.setComposite(usual);
  }

  @Override
  public void filter(int kind) {
    filter(() -> super.filter(kind), ClearCanvasPixels.blurRadius(kind, 1));
  }

  @Override
  public void filter(int kind, float amount) {
    filter(() -> super.filter(kind, amount), ClearCanvasPixels.blurRadius(kind, amount));
  }

  private void filter(Runnable filter, float blurRadius) {
    if (clear) {
      coverage.filter(filter, blurRadius);
    } else {
      filter.run();
    }
  }
}
