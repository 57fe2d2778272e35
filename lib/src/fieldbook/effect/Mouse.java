package fieldbook.effect;

import processing.core.PVector;

/** The pointer, at a press, a drag or a look. */
public interface Mouse {
  /** Its place in the window, in pixels. */
  PVector pixel();

  /** What it points at: the pixel in 2D; in 3D, a point of the plane z = 0, or NaN if it misses. */
  PVector point();

  /** In 3D, the point under it that lies so far in front of the eye; 0 gives the eye itself. */
  PVector atDepth(float depth);

  /** LEFT, CENTER or RIGHT; 0 for none. */
  int button();

  boolean isShiftDown();

  boolean isControlDown();
}
