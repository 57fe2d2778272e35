package fieldbook.internal.engine.solid;

import fieldbook.internal.engine.field.Extent;

/** The boxes that hold the kit's shapes, where those take some working out. */
public final class Extents {
  private Extents() {}

  /** A cone's field falls more slowly than a distance past its point and its rim. */
  public static Extent cone(double radius, double height) {
    double slant = Math.hypot(radius, height);
    return radius > 0 && height > 0
        ? Extent.centred(radius, height / 2, radius)
            .spreading(Math.max(slant / radius, (radius + slant) / height))
        : Extent.ENDLESS;
  }

  /** After a turn from one axis toward another. */
  public static Extent turned(Extent extent, int from, int toward, double angle) {
    double[] matrix = {1, 0, 0, 0, 1, 0, 0, 0, 1};
    matrix[3 * from + from] = Math.cos(angle);
    matrix[3 * from + toward] = -Math.sin(angle);
    matrix[3 * toward + from] = Math.sin(angle);
    matrix[3 * toward + toward] = Math.cos(angle);
    return extent.transformed(matrix);
  }

  public static Extent repeated(Extent extent, float... periods) {
    Extent copies = extent;
    for (int axis = 0; axis < 3; axis++) {
      if (periods[axis] != 0) {
        copies = copies.along(axis, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
      }
    }
    return copies;
  }

  /** A point is reached by going its x along the curled axis, and then its y away from that. */
  public static Extent bent(Extent extent) {
    double reach = extent.reach(0) + extent.reach(1);
    return extent.along(0, -reach, reach).along(1, -reach, reach).spreading(2);
  }

  public static Extent revolved(Extent extent) {
    double radius = extent.high(0);
    return extent.along(0, -radius, radius).along(2, -radius, radius);
  }
}
