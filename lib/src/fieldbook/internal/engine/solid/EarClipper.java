package fieldbook.internal.engine.solid;

import fieldbook.internal.engine.base.Limits;
import java.util.ArrayList;
import java.util.List;

/**
 * Cuts a face into triangles by ear clipping. An ear is a corner that turns the way the face does
 * and has no other corner inside it, so cutting it off leaves a smaller face of the same outline.
 */
final class EarClipper {
  /**
   * Each ear is checked against every corner, so the work grows with the square of their number.
   */
  private static final int MOST_CORNERS = 10_000;

  /** A corner, and its place in the plane onto which the face is flattened. */
  private record Corner(Point3 point, double u, double v) {}

  private EarClipper() {}

  /** Adds three corners for each triangle, wound as the face is. */
  static void triangulate(List<Point3> face, List<Point3> triangles) {
    if (face.size() == 3) {
      triangles.addAll(face);
      return;
    }
    Limits.check("the number of corners in a face", face.size(), 3, MOST_CORNERS);
    List<Corner> left = flattened(face);
    int at = 1;
    int failures = 0;
    while (left.size() >= 3) {
      Corner before = left.get((at + left.size() - 1) % left.size());
      Corner after = left.get((at + 1) % left.size());
      // A face that crosses itself can run out of ears. Any cuts then keep the mesh closed.
      boolean hopeless = failures >= left.size();
      if (hopeless || isEar(before, left.get(at), after, left)) {
        triangles.addAll(List.of(before.point(), left.remove(at).point(), after.point()));
        failures = hopeless ? failures : 0;
        at = (at + left.size() - 1) % left.size(); // The corner before may have become an ear.
      } else {
        failures++;
        at = (at + 1) % left.size();
      }
    }
  }

  /** Looks along the axis that shows the most of the face, from where it runs anticlockwise. */
  private static List<Corner> flattened(List<Point3> face) {
    double[] area = new double[3];
    Point3 origin = face.get(0);
    for (int n = 0; n < face.size(); n++) {
      double[] a = offset(origin, face.get(n));
      double[] b = offset(origin, face.get((n + 1) % face.size()));
      for (int axis = 0; axis < 3; axis++) {
        area[axis] += a[(axis + 1) % 3] * b[(axis + 2) % 3] - a[(axis + 2) % 3] * b[(axis + 1) % 3];
      }
    }
    int best = Math.abs(area[1]) > Math.abs(area[0]) ? 1 : 0;
    best = Math.abs(area[2]) > Math.abs(area[best]) ? 2 : best;
    List<Corner> corners = new ArrayList<>();
    for (Point3 point : face) {
      double[] p = offset(origin, point);
      corners.add(
          new Corner(point, p[(best + 1) % 3], Math.signum(area[best]) * p[(best + 2) % 3]));
    }
    return corners;
  }

  private static double[] offset(Point3 from, Point3 to) {
    return new double[] {
      (double) to.x() - from.x(), (double) to.y() - from.y(), (double) to.z() - from.z()
    };
  }

  private static boolean isEar(Corner a, Corner b, Corner c, List<Corner> all) {
    if (turn(a, b, c) <= 0) {
      return turn(a, b, c) == 0; // A triangle with no area covers nothing that it should not.
    }
    for (Corner other : all) {
      // A face with a hole goes in to it and out again through the same two points.
      if (turn(a, b, other) >= 0
          && turn(b, c, other) >= 0
          && turn(c, a, other) >= 0
          && !other.equals(a)
          && !other.equals(b)
          && !other.equals(c)) {
        return false;
      }
    }
    return true;
  }

  /** Positive where the path from a through b to c turns left. */
  private static double turn(Corner a, Corner b, Corner c) {
    return (b.u - a.u) * (c.v - a.v) - (b.v - a.v) * (c.u - a.u);
  }
}
