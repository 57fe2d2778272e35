package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Triangle;
import fieldbook.internal.engine.geometry.Vec3;
import java.util.List;

/** The triangles that fill one loop on a cell's walls. They lie in the cell, and do not cross. */
final class Patch {
  /** Three for each triangle. */
  final Vertex[] corners;

  Patch(List<Vertex> corners) {
    this.corners = corners.toArray(new Vertex[corners.size()]);
  }

  int size() {
    return corners.length / 3;
  }

  /** The triangle that starts at this corner. */
  Triangle triangleAt(int first) {
    return new Triangle(corners[first].point, corners[first + 1].point, corners[first + 2].point);
  }

  static boolean anyWithin(List<Patch> patches, Vec3 point, double reach) {
    for (int i = 0; i < patches.size(); i++) {
      Patch patch = patches.get(i);
      for (int at = 0; at < patch.corners.length; at += 3) {
        if (patch.triangleAt(at).distanceSquared(point) <= reach * reach) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isBelow(Patch other, Vec3 up) {
    return highest(up) < -other.highest(up.times(-1));
  }

  private double highest(Vec3 up) {
    double highest = Double.NEGATIVE_INFINITY;
    for (Vertex corner : corners) {
      double height = up.dot(corner.point);
      highest = height > highest ? height : highest;
    }
    return highest;
  }

  /** Two triangles that only share a corner do not cross, but two patches may not share one. */
  boolean intersects(Patch other) {
    Vec3 outward = corners[0].normal;
    if (isBelow(other, outward) || other.isBelow(this, outward)) {
      return false; // This settles it for the two sides of a wall.
    }
    for (int at = 0; at < corners.length; at++) {
      for (int their = 0; their < other.corners.length; their++) {
        if (corners[at].point.isAt(other.corners[their].point)) {
          return true;
        }
      }
    }
    for (int at = 0; at < corners.length; at += 3) {
      for (int their = 0; their < other.corners.length; their += 3) {
        if (triangleAt(at).intersects(other.triangleAt(their))) {
          return true;
        }
      }
    }
    return false;
  }
}
