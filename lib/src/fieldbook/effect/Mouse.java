package fieldbook.effect;

import processing.core.PVector;

/** The mouse at one moment, as an {@link fieldbook.stage.Effect} sees it. */
public interface Mouse {
  /** Returns its place in the window, in pixels. */
  PVector pixel();

  /**
   * Returns what it points at. In 2D that is the pixel. In 3D it is a point of the plane z = 0,
   * whose x and y are NaN if the mouse misses that plane.
   */
  PVector point();

  /**
   * Returns the point under the mouse that lies at some depth in a 3D scene.
   *
   * @param depth the distance in front of the camera; 0 gives the camera's own place
   */
  PVector atDepth(float depth);

  /** Returns LEFT, CENTER or RIGHT, or 0 if no button is involved. */
  int button();

  /** Returns true if the Shift key is held. */
  boolean isShiftDown();

  /** Returns true if the Ctrl key is held. */
  boolean isControlDown();
}
