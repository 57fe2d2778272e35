package fieldbook.internal.engine.mesher;

import static fieldbook.internal.engine.mesher.WorkingMesh.NONE;

import java.util.Arrays;

/**
 * The vertices that have been removed, each listed under a triangle that is close to it. They lie
 * on the true surface, so measuring from them keeps small errors from adding up. A vertex on a
 * sharp edge is listed twice, since the piece on each side must stay close to it. So an entry is
 * twice the vertex's number, plus 1 for its second side.
 */
final class RemovedPoints {
  private final int[] first;
  private final int[] next;

  /** For each vertex, the length of its longest edge over which the surface bends. */
  private final float[] spacings;

  RemovedPoints(WorkingMesh mesh, double tolerance) {
    first = new int[mesh.triangleCount()];
    next = new int[2 * mesh.vertices.length];
    Arrays.fill(first, NONE);
    spacings = new float[mesh.vertices.length];
    for (int corner = 0; corner < mesh.corners.length; corner = WorkingMesh.following(corner)) {
      if (corner < mesh.across[corner]) {
        Vertex a = mesh.vertices[mesh.corners[corner]];
        Vertex b = mesh.vertices[mesh.corners[WorkingMesh.next(corner)]];
        if (new Chord(a, b, a.isSharp() ? b.normal : a.normal).worstSag() > tolerance / 8) {
          float length = (float) a.point.distance(b.point);
          spacings[a.number] = Math.max(spacings[a.number], length);
          spacings[b.number] = Math.max(spacings[b.number], length);
        }
      }
    }
  }

  /**
   * How much farther from a triangle the surface may be near a vertex than at it. If it slopes
   * away, it can level out halfway to the next vertex, and so at half that slope on average.
   *
   * @param cosine of the angle between the vertex's normal and the triangle's
   */
  double riseBeside(int vertex, double cosine) {
    return spacings[vertex] / 4 * Math.sqrt(Math.abs(1 - cosine * cosine));
  }

  int first(int triangle) {
    return first[triangle];
  }

  int next(int entry) {
    return next[entry];
  }

  void clear(int triangle) {
    first[triangle] = NONE;
  }

  void add(int entry, int triangle) {
    next[entry] = first[triangle];
    first[triangle] = entry;
  }
}
