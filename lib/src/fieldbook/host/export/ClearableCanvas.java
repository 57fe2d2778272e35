package fieldbook.host.export;

import processing.awt.PGraphicsJava2D;

/** A JAVA2D canvas on which background() can leave nothing. */
class ClearableCanvas extends PGraphicsJava2D {
  final boolean clear;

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
}
