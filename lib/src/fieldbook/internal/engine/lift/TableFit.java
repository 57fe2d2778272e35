package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.geometry.Plane;
import fieldbook.internal.engine.geometry.Vec3;

/** Fits a linear function to a table, from samples at a box's centre, faces and corners. */
final class TableFit {
  private TableFit() {}

  /**
   * The function is the plane's height, so the normal is its slope and need not have a length of 1.
   *
   * @param box the least and greatest x, then y, then z
   */
  static Slab over(Table table, double[] box) {
    Vec3 low = new Vec3(box[0], box[2], box[4]);
    Vec3 high = new Vec3(box[1], box[3], box[5]);
    Vec3 centre = low.toward(high, 0.5);
    double middle = sample(table, centre);
    Vec3 slope = Vec3.ZERO;
    double below = 0;
    double above = 0;
    for (int axis = 0; axis < 3; axis++) {
      double side = high.get(axis) - low.get(axis);
      if (side != 0) {
        double first = sample(table, centre.with(axis, low.get(axis)));
        double last = sample(table, centre.with(axis, high.get(axis)));
        slope = slope.with(axis, (last - first) / side);
        below = Math.min(below, (first + last) / 2 - middle);
        above = Math.max(above, (first + last) / 2 - middle);
      }
    }
    for (int corner = 0; corner < (box[4] == box[5] ? 4 : 8); corner++) {
      Vec3 point = new Vec3(box[corner & 1], box[2 + (corner >> 1 & 1)], box[4 + (corner >> 2)]);
      double gap = sample(table, point) - middle - slope.dot(point.minus(centre));
      below = Math.min(below, gap);
      above = Math.max(above, gap);
    }
    Plane fit = Plane.through(centre, slope).shifted(-middle - (below + above) / 2);
    return new Slab(fit, (above - below) / 2);
  }

  private static double sample(Table table, Vec3 point) {
    return table.smoothly((float) point.x(), (float) point.y(), (float) point.z());
  }
}
