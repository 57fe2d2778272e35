package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Triangle;
import fieldbook.internal.engine.geometry.Vec3;
import java.util.List;

/**
 * Triangles that join a loop on a cell's walls to one point inside the cell. Since the cell is
 * convex, they can neither cross each other nor leave it. The apex may also be one of the loop's
 * own vertices, if no wall holds both it and a part of the loop that is not next to it.
 *
 * @param closed false if the apex is on the loop, and so comes between the rim's two ends
 */
record Fan(Vertex apex, List<Vertex> rim, boolean closed) {
  /** How many triangles it has. */
  int size() {
    return closed ? rim.size() : rim.size() - 1;
  }

  /** The vertex after number n, round the rim. */
  Vertex after(int n) {
    return rim.get(n + 1 == rim.size() ? 0 : n + 1);
  }

  Triangle triangle(int n) {
    return new Triangle(apex.point, rim.get(n).point, after(n).point);
  }

  static boolean anyWithin(List<Fan> fans, Vec3 point, double reach) {
    for (int i = 0; i < fans.size(); i++) {
      Fan fan = fans.get(i);
      for (int n = 0; n < fan.size(); n++) {
        if (fan.triangle(n).distanceSquared(point) <= reach * reach) {
          return true;
        }
      }
    }
    return false;
  }

  boolean intersects(Fan other) {
    for (int i = 0; i < size(); i++) {
      for (int j = 0; j < other.size(); j++) {
        if (triangle(i).intersects(other.triangle(j))) {
          return true;
        }
      }
    }
    return apex.point.isAt(other.apex.point);
  }
}
