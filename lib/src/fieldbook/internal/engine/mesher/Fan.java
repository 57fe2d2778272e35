package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Plane;
import fieldbook.internal.engine.geometry.Triangle;
import fieldbook.internal.engine.geometry.Vec3;

/**
 * The triangles that a collapse would leave: one from the apex to each pair of vertices that are
 * next to each other on the rim. Its spokes, between those triangles, are the new edges.
 */
final class Fan {
  final Vertex apex;
  final Vertex[] rim;

  /** For each triangle, how far from it {@link #looksClose} expects the surface to be. */
  final double[] reaches;

  /** For each triangle, the normal of its piece of the surface at each of its corners. */
  private final Vec3[] normals;

  Fan(Vertex apex, Vertex[] rim) {
    this.apex = apex;
    this.rim = rim;
    normals = new Vec3[3 * size()];
    reaches = new double[size()];
  }

  /** How many triangles it has. */
  int size() {
    return rim.length - 1;
  }

  Triangle triangle(int n) {
    return new Triangle(apex.point, rim[n].point, rim[n + 1].point);
  }

  /** Roughly the normal of the piece of the surface that triangle n lies on. */
  private Vec3 facing(int n) {
    Vertex smooth = !rim[n].isSharp() ? rim[n] : !apex.isSharp() ? apex : rim[n + 1];
    return smooth.isSharp() ? triangle(n).areaNormal() : smooth.normal;
  }

  /** The edge from the apex to vertex n, on the piece of the surface that triangle n lies on. */
  Chord spoke(int n) {
    return new Chord(apex, rim[n], facing(n));
  }

  /**
   * Whether its spokes and triangles are within a limit of the surface, to judge by the normals.
   */
  boolean looksClose(double limit) {
    for (int n = 0; n < size(); n++) {
      Vec3 facing = facing(n);
      Vec3 top = apex.normalNearest(facing);
      Vec3 left = rim[n].normalNearest(facing);
      Vec3 right = rim[n + 1].normalNearest(facing);
      Chord spoke = new Chord(apex.point, top, rim[n].point, left);
      Chord base = new Chord(rim[n].point, left, rim[n + 1].point, right);
      Chord after = new Chord(apex.point, top, rim[n + 1].point, right);
      double middle = Chord.sagOfTriangle(spoke, base, after);
      double sag = spoke.sag();
      double off = n > 0 && apex.isSharp() && rim[n].isSharp() ? sagAlongEdge(n) : sag;
      if (middle > limit || (n > 0 && off + (apex.error + rim[n].error) / 2 > limit)) {
        return false;
      }
      // The two outer spokes are not new. But one that cut across a face may now be on its edge.
      double outer =
          Math.max(
              n == 0 && rim[0].isSharp() ? sag : 0,
              n == size() - 1 && rim[n + 1].isSharp() ? after.sag() : 0);
      if (apex.isSharp() && outer > limit) {
        return false;
      }
      double greatest = Math.max(Math.max(middle, base.sag()), Math.max(sag, after.sag()));
      normals[3 * n] = top;
      normals[3 * n + 1] = left;
      normals[3 * n + 2] = right;
      reaches[n] = Chord.allowedFor(greatest, limit);
    }
    return true;
  }

  /**
   * The tangent plane that the corners of triangle n foretell near a point. A quadric surface
   * passes halfway between the triangle and the mean of their own tangent planes.
   */
  Plane planeNear(int n, Vec3 point) {
    Triangle triangle = triangle(n);
    Vec3 foot = triangle.nearestPoint(point);
    double area = triangle.areaNormal().length();
    Vec3 normal = Vec3.ZERO;
    double height = 0;
    for (int i = 0; i < 3; i++) {
      Triangle opposite = new Triangle(foot, triangle.corner(i + 1), triangle.corner(i + 2));
      double share = opposite.areaNormal().length() / area;
      normal = normal.plus(normals[3 * n + i], share);
      height += share * normals[3 * n + i].dot(foot, triangle.corner(i)) / 2;
    }
    return Plane.through(foot, normal.unit()).shifted(height);
  }

  private double sagAlongEdge(int n) {
    return Chord.sagOfEdge(new Chord(apex, rim[n], facing(n - 1)), spoke(n));
  }
}
