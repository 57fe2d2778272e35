package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.geometry.Triangle;
import fieldbook.internal.engine.geometry.TriangleTree;
import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.mesh.Bounds;

/**
 * How a print stands on the bed, in square millimetres.
 *
 * @param touching the area of its first layer
 * @param covered about the area of its shadow from straight above
 */
public record BedContact(double touching, double covered) {
  /** A slicer cuts the first layer halfway up, and that layer is usually 0.2 mm thick. */
  private static final double FIRST_CUT = 0.1;

  private static final int RAYS_ACROSS = 100;
  private static final Vec3 UP = new Vec3(0, 0, 1);

  /** For a closed mesh that stands on z = 0. */
  static BedContact of(TriangleTree mesh, Bounds box) {
    double height = Math.min(FIRST_CUT, box.maxZ() / 2);
    double touching = 0;
    for (int t = 0; t < mesh.size(); t++) {
      touching += shareOfSlice(mesh.triangle(t), height);
    }
    return new BedContact(Math.max(0, touching), Math.max(touching, shadow(mesh, box)));
  }

  /** The triangle's line in the slice's outline adds this much to the shoelace formula. */
  private static double shareOfSlice(Triangle triangle, double height) {
    Vec3 down = Vec3.ZERO;
    Vec3 up = Vec3.ZERO;
    for (int n = 0; n < 3; n++) {
      Vec3 from = triangle.corner(n);
      Vec3 to = triangle.corner(n + 1);
      if (from.z() < height != to.z() < height) {
        Vec3 crossing = from.toward(to, (height - from.z()) / (to.z() - from.z()));
        down = to.z() < height ? crossing : down;
        up = to.z() < height ? up : crossing;
      }
    }
    return down.cross(up).z() / 2;
  }

  private static double shadow(TriangleTree mesh, Bounds box) {
    double across = (double) (box.maxX() - box.minX()) / RAYS_ACROSS;
    double deep = (double) (box.maxY() - box.minY()) / RAYS_ACROSS;
    int hits = 0;
    for (int i = 0; i < RAYS_ACROSS; i++) {
      for (int j = 0; j < RAYS_ACROSS; j++) {
        Vec3 from = new Vec3(box.minX() + (i + 0.5) * across, box.minY() + (j + 0.5) * deep, -1);
        hits += mesh.firstHit(from, UP, Double.POSITIVE_INFINITY, -1) >= 0 ? 1 : 0;
      }
    }
    return hits * across * deep;
  }
}
