package fieldbook.internal.output.gl;

import fieldbook.mesh.Mesh;
import processing.core.PMatrix3D;

/**
 * Finds out whether the triangles that face away from the eye can be left out, with no change to
 * the picture. They can if the mesh is closed and none of it is cut off by the near plane, since
 * each is then behind one that faces the eye.
 */
final class BackFaces {
  /** Which way round, on the screen, the hidden triangles run. */
  enum Hidden {
    NONE,
    CLOCKWISE,
    COUNTERCLOCKWISE
  }

  private long[] keys = new long[0];

  /** {@code toClip} takes the mesh to OpenGL's clip space. */
  Hidden of(Mesh mesh, PMatrix3D toClip) {
    if (!isBeyondNearPlane(mesh, toClip)) {
      return Hidden.NONE;
    }
    // OpenGL's clip space is left-handed, so the usual view has a determinant below 0.
    double side = -toClip.determinant() * enclosedVolume(mesh);
    return side > 0 ? Hidden.CLOCKWISE : side < 0 ? Hidden.COUNTERCLOCKWISE : Hidden.NONE;
  }

  private static boolean isBeyondNearPlane(Mesh mesh, PMatrix3D m) {
    boolean beyond = true;
    for (int i = 0; i < mesh.vertexCount(); i++) {
      float x = mesh.x[i];
      float y = mesh.y[i];
      float z = mesh.z[i];
      beyond &= m.multZ(x, y, z) + m.multW(x, y, z) > 0;
    }
    return beyond;
  }

  /**
   * Six times the mesh's volume, below 0 if it is wound inward; and 0 if it is not closed.
   *
   * <p>In a closed mesh, each edge is run along as often one way as the other. So a sum over the
   * edges of something that changes its sign with the direction comes to 0.
   */
  private double enclosedVolume(Mesh mesh) {
    float[] x = mesh.x;
    float[] y = mesh.y;
    float[] z = mesh.z;
    if (keys.length < mesh.vertexCount()) {
      keys = new long[x.length];
    }
    for (int i = 0; i < mesh.vertexCount(); i++) {
      keys[i] = scramble(scramble(scramble(0, x[i]), y[i]), z[i]);
    }
    long edges = 0;
    double volume = 0;
    for (int at = 0; at < 3 * mesh.triangleCount(); at += 3) {
      int a = mesh.corners[at];
      int b = mesh.corners[at + 1];
      int c = mesh.corners[at + 2];
      edges += edge(keys[a], keys[b]) + edge(keys[b], keys[c]) + edge(keys[c], keys[a]);
      float areaFromAbove = (x[b] - x[a]) * (y[c] - y[a]) - (y[b] - y[a]) * (x[c] - x[a]);
      volume += areaFromAbove * (z[a] + z[b] + z[c]);
    }
    return edges == 0 ? volume : 0;
  }

  /** Vertices are known by their places, since a sharp edge has two at each place. */
  private static long scramble(long key, float number) {
    long product = (key + Float.floatToRawIntBits(number)) * 0x9e3779b97f4a7c15L;
    return product ^ product >>> 32;
  }

  private static long edge(long from, long to) {
    return from * (to >>> 17) - to * (from >>> 17);
  }
}
