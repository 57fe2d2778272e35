package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.field.Extent;
import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.CubeBounds;
import fieldbook.internal.engine.lift.SurfaceTape;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds a loose box round a formula's solid, in far less time than a tight one takes. It starts
 * with a vast cube, and again and again cuts up the parts that may hold some of the solid.
 */
final class RoughBox {
  /** Half the side of the first cube. The origin is a third of the way across its parts. */
  private static final double WORLD = 0x1p24;

  private static final int ENOUGH_CUBES = 24;

  private record Part(Vec3 centre, SurfaceTape tape) {}

  private RoughBox() {}

  /** It is endless if the solid is, or if the formula's bounds are too loose to tell. */
  static Extent around(SurfaceTape whole) {
    CubeBounds bounds = new CubeBounds(whole);
    double start = WORLD / 3;
    List<Part> cubes = List.of(new Part(new Vec3(start, start, start), whole));
    double half = WORLD;
    while (!cubes.isEmpty() && cubes.size() < ENOUGH_CUBES && half > 1 / WORLD) {
      half /= 2;
      List<Part> parts = new ArrayList<>();
      for (Part cube : cubes) {
        for (int n = 0; n < 8; n++) {
          Vec3 centre =
              cube.centre.plus(
                  new Vec3((n & 1) - 0.5, (n >> 1 & 1) - 0.5, (n >> 2) - 0.5), 2 * half);
          if (bounds.mayHoldSurface(cube.tape, centre, half) || bounds.mayBeInside()) {
            parts.add(new Part(centre, bounds.shortened()));
          }
        }
      }
      cubes = parts;
    }
    Extent box = Extent.ENDLESS;
    for (int axis = 0; axis < 3 && half < WORLD / 64; axis++) {
      double low = WORLD;
      double high = -WORLD;
      for (Part cube : cubes) {
        low = Math.min(low, cube.centre.get(axis) - half);
        high = Math.max(high, cube.centre.get(axis) + half);
      }
      box = box.along(axis, low, high);
    }
    return box;
  }
}
