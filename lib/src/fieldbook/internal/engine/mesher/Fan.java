package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Triangle;
import fieldbook.internal.engine.geometry.Vec3;

/**
 * The triangles that a collapse would leave: one from the apex to each pair of vertices that are
 * next to each other on the rim. Its spokes, between those triangles, are the new edges.
 */
final class Fan {
  final Vertex apex;
  final Vertex[] rim;

  /** For each triangle, the greatest sag that {@link #looksClose} found. */
  final double[] sags;

  Fan(Vertex apex, Vertex[] rim) {
    this.apex = apex;
    this.rim = rim;
    sags = new double[size()];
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
    Chord before = null;
    for (int n = 0; n < size(); n++) {
      Vec3 facing = facing(n);
      Chord spoke = new Chord(apex, rim[n], facing);
      Chord after = new Chord(apex, rim[n + 1], facing);
      if (before != null) {
        boolean alongEdge = apex.isSharp() && rim[n].isSharp();
        double sag = alongEdge ? Chord.sagOfEdge(before, spoke) : spoke.sag();
        if (sag + (apex.error + rim[n].error) / 2 > limit) {
          return false;
        }
      }
      Chord base = new Chord(rim[n], rim[n + 1], facing);
      double middle = Chord.sagOfTriangle(spoke, base, after);
      if (middle > limit) {
        return false;
      }
      sags[n] = Math.max(Math.max(middle, base.sag()), Math.max(spoke.sag(), after.sag()));
      before = after;
    }
    return true;
  }
}
