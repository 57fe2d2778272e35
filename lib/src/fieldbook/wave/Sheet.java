package fieldbook.wave;

import fieldbook.base.Picture;
import fieldbook.mesh.Bounds;
import fieldbook.mesh.Mesh;

/**
 * An image on a sheet of triangles, with ripples that add up. It lies in the xy plane, centred,
 * with area 4 and the image's proportions; from +z the image is upright.
 *
 * <p>Each frame: {@link #lay} it, add each {@link #ripple}, and take its {@link #mesh}.
 *
 * <p>Get one from {@code stage.sheet()}.
 */
public interface Sheet {
  /** The grid's steps for a quality from 0 to 1. */
  static int steps(int least, int most, double quality) {
    return least + (int) Math.floor((most - least) * quality + 1e-9);
  }

  /** Starts a frame with a flat sheet of {@code steps} squares each way. */
  Sheet lay(Picture image, int steps, Wave wave);

  /** Adds rings round (x, y), of this amplitude, {@code progress} of a wavelength on their way. */
  Sheet ripple(float x, float y, float amplitude, float progress);

  /** Works out heights and normals. The next frame reuses the same mesh. */
  Mesh mesh();

  /** The box round the sheet as it was last shaped. */
  Bounds bounds();

  /** Whether a point of the xy plane is on the sheet. */
  boolean covers(float x, float y);
}
