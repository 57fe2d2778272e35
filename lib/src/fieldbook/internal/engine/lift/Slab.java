package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.geometry.Plane;
import fieldbook.internal.engine.geometry.Vec3;
import java.util.List;

/** All that lies within {@code error} of a plane. */
public record Slab(Plane plane, double error) {
  /** A cell that needs more slabs than this is split. */
  public static final int MOST_IN_A_CELL = 10;

  /** Whether it reaches into the cube with this centre and half this side. */
  public boolean touches(Vec3 centre, double half) {
    Vec3 normal = plane.normal();
    double reach = half * (Math.abs(normal.x()) + Math.abs(normal.y()) + Math.abs(normal.z()));
    return Math.abs(plane.height(centre)) <= reach + error;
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
      Vec3 tilt = plane.normal().minus(other.plane.normal());
      double apart =
          Math.abs(plane.height(centre) - other.plane.height(centre))
              + Math.abs(tilt.x()) * half.x()
              + Math.abs(tilt.y()) * half.y()
              + Math.abs(tilt.z()) * half.z();
      if (apart <= slack) {
        slabs.set(i, new Slab(other.plane, Math.max(other.error, error + apart)));
        return;
      }
    }
    slabs.add(this);
  }
}
