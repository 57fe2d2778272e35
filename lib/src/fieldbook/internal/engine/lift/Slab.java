package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.geometry.Plane;
import fieldbook.internal.engine.geometry.Vec3;
import java.util.List;

/**
 * All that lies within {@code error} of a plane, and so holds a smooth piece of a surface.
 *
 * @param roughness how far the piece may be from a quadric surface, such as a ball or a saddle
 * @param bumps the part of the roughness that may be bumps or ripples, and is not just bending
 * @param tilt the sine of the greatest angle between that quadric's normals and the plane's
 */
public record Slab(Plane plane, double error, double roughness, double bumps, double tilt) {
  /** A cell that needs more slabs than this is split. */
  public static final int MOST_IN_A_CELL = 10;

  /** One whose piece may have any shape within it. */
  public Slab(Plane plane, double error) {
    this(plane, error, error, 0, 0);
  }

  /** Whether it reaches into the cube with this centre and half this side. */
  public boolean touches(Vec3 centre, double half) {
    Vec3 normal = plane.normal();
    double reach = half * (Math.abs(normal.x()) + Math.abs(normal.y()) + Math.abs(normal.z()));
    return Math.abs(plane.height(centre)) <= reach + error;
  }

  /** Whether two pieces are so steep to each other that they can meet only in one open line. */
  public boolean crosses(Slab other) {
    double cosine = plane.normal().dot(other.plane.normal());
    return Math.sqrt(1 - cosine * cosine) > tilt + other.tilt;
  }

  /** Whether it is plain that two do not meet in a cube. */
  public boolean isApartFrom(Slab other, Vec3 centre, double half) {
    // A point of both would have about the same height over each plane, once they face one way.
    double sign = Math.signum(plane.normal().dot(other.plane.normal()));
    Plane gap =
        new Plane(
            plane.normal().plus(other.plane.normal(), -sign),
            plane.offset() - sign * other.plane.offset());
    return !new Slab(gap, error + other.error).touches(centre, half);
  }

  /**
   * Adds this to a list, or thickens one of the list if that is nearly the same within a box.
   *
   * @param half half the box's side along each axis
   * @param slack the greatest difference that counts as nearly the same
   */
  public void mergeInto(List<Slab> slabs, Vec3 centre, Vec3 half, double slack) {
    for (int i = 0; i < slabs.size(); i++) {
      Slab other = slabs.get(i);
      Vec3 turn = plane.normal().minus(other.plane.normal());
      double apart =
          Math.abs(plane.height(centre) - other.plane.height(centre))
              + Math.abs(turn.x()) * half.x()
              + Math.abs(turn.y()) * half.y()
              + Math.abs(turn.z()) * half.z();
      if (equals(other)) {
        return;
      } else if (apart <= slack) {
        double both = Math.max(other.error, error + apart);
        slabs.set(i, new Slab(other.plane, both, both, Math.max(bumps, other.bumps), 0));
        return;
      }
    }
    slabs.add(this);
  }
}
