package fieldbook.internal.host.export;

import fieldbook.internal.output.files.Alpha;
import java.util.Arrays;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PImage;

/**
 * Lets a sketch work on the pixels of a clear canvas. The sketch sees its ordinary, opaque picture.
 * How much of each pixel is covered waits here meanwhile.
 */
final class ClearCanvasPixels {
  private final PGraphics canvas;

  /** The ordinary colours that the sketch was last shown, with their coverage as alpha. */
  private int[] shown = new int[0];

  ClearCanvasPixels(PGraphics canvas) {
    this.canvas = canvas;
  }

  /** Takes the coverage out of the canvas's pixels[], which it leaves opaque. */
  void hide() {
    int[] pixels = canvas.pixels;
    shown = pixels.clone();
    Arrays.setAll(pixels, i -> pixels[i] | 0xff000000);
  }

  /**
   * Puts it back while {@code store} runs. A pixel that the sketch has changed is all covered,
   * unless it has been given the background's colour.
   */
  void revealFor(Runnable store) {
    int[] pixels = canvas.pixels;
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] =
          i < shown.length && Alpha.isSameColor(pixels[i], shown[i])
              ? shown[i]
              : pixels[i] & 0xffffff | (isBackground(pixels[i]) ? 0 : 0xff000000);
    }
    store.run();
    hide();
  }

  /** Runs a filter, which changes colours and leaves what is covered, unless it is a blur. */
  void filter(Runnable filter, float blurRadius) {
    int[] before = load();
    // As a grey picture, the coverage can be blurred just as the colours are.
    PImage mask = new PImage(canvas.pixelWidth, canvas.pixelHeight, PConstants.RGB);
    Arrays.setAll(mask.pixels, i -> (before[i] >>> 24) * 0x010101);
    if (blurRadius > 0) {
      mask.filter(PConstants.BLUR, blurRadius);
    }
    filter.run();
    int[] after = load();
    for (int i = 0; i < after.length; i++) {
      boolean wiped = blurRadius == 0 && isBackground(after[i]) && !isBackground(before[i]);
      after[i] = after[i] & 0xffffff | (wiped ? 0 : mask.pixels[i] << 24);
    }
    store();
  }

  /** Runs some drawing on the ordinary picture. What it changes counts as set by the sketch. */
  void whileOpaque(Runnable drawing) {
    int[] before = load();
    shown = canvas.pixels.clone();
    store();
    drawing.run();
    load();
    shown = before;
    store();
  }

  /** The radius over which filter(kind, amount) blurs. */
  static float blurRadius(int kind, float amount) {
    return kind == PConstants.BLUR ? amount : 0;
  }

  private int[] load() {
    canvas.flush();
    canvas.loaded = false;
    canvas.loadPixels();
    return shown;
  }

  private void store() {
    canvas.updatePixels();
    canvas.flush();
  }

  private boolean isBackground(int color) {
    return Alpha.isSameColor(color, canvas.backgroundColor);
  }
}
