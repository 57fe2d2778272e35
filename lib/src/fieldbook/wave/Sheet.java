package fieldbook.wave;

import fieldbook.base.Picture;
import fieldbook.mesh.Bounds;
import fieldbook.mesh.Mesh;

/**
 * A picture on a sheet of triangles, with ripples. Get one from {@code stage.sheet()}. In each
 * frame, call {@link #lay}, then {@link #ripple} for each stone, and then {@link #mesh}.
 *
 * <p>The sheet lies in the xy plane, with its middle at (0, 0). It has the picture's proportions
 * and an area of 4, so a square one reaches from -1 to 1. To make it fill more of the window, bring
 * the camera nearer with {@code stage.view}.
 */
public interface Sheet {
  /**
   * Turns a quality into a number of steps for {@link #lay}.
   *
   * @param least the steps at a quality of 0
   * @param most the steps at a quality of 1
   * @param quality from 0 to 1
   */
  static int steps(int least, int most, double quality) {
    return least + (int) Math.floor((most - least) * quality + 1e-9);
  }

  /**
   * Starts a frame with a flat sheet, and returns it.
   *
   * @param image the picture on it, such as {@code stage.image().get()}. For a photo of your own,
   *     call {@code stage.toPicture(loadImage("photo.jpg"))} once, in {@code setup()}
   * @param steps the number of squares along each side, usually 100 to 400
   * @param wave the shape of the rings
   */
  Sheet lay(Picture image, int steps, Wave wave);

  /**
   * Adds the rings of one stone, and returns the sheet.
   *
   * @param x where the stone fell
   * @param y where the stone fell
   * @param amplitude the height of the rings, usually 0.02 to 0.1
   * @param progress from 0 when the stone falls to 1 when its rings have gone
   */
  Sheet ripple(float x, float y, float amplitude, float progress);

  /** Returns the rippled sheet, for {@code stage.show}. The next frame reuses the same mesh. */
  Mesh mesh();

  /** Returns the box round the sheet, as {@link #mesh} last shaped it. */
  Bounds bounds();

  /**
   * Returns true if a point is on the sheet.
   *
   * @param x a point of the xy plane
   * @param y a point of the xy plane
   */
  boolean covers(float x, float y);
}
