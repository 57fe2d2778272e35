package fieldbook.internal.output.gl;

import fieldbook.mesh.Mesh;
import java.util.Arrays;
import processing.core.PMatrix3D;

/** A mesh's triangles from the farthest to the nearest, as a see-through one must be drawn. */
final class DepthOrder {
  private static final int BUCKETS = 1 << 14;

  private final int[] starts = new int[BUCKETS + 1];
  private float[] depths = new float[0];
  private int[] corners = new int[0];

  int[] of(Mesh mesh, PMatrix3D view) {
    int count = mesh.triangleCount();
    if (depths.length < count) {
      corners = new int[mesh.corners.length];
      depths = new float[mesh.corners.length / 3];
    }
    float least = Float.MAX_VALUE;
    float most = -Float.MAX_VALUE;
    for (int t = 0; t < count; t++) {
      float z = 0;
      for (int corner = 3 * t; corner < 3 * t + 3; corner++) {
        int i = mesh.corners[corner];
        z += view.m20 * mesh.x[i] + view.m21 * mesh.y[i] + view.m22 * mesh.z[i];
      }
      depths[t] = z;
      least = z < least ? z : least;
      most = z > most ? z : most;
    }
    float scale = (BUCKETS - 1) / Math.max(1e-9f, most - least);
    Arrays.fill(starts, 0);
    for (int t = 0; t < count; t++) {
      starts[(int) ((depths[t] - least) * scale) + 1]++;
    }
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
      starts[bucket + 1] += starts[bucket];
    }
    for (int t = 0; t < count; t++) {
      System.arraycopy(
          mesh.corners, 3 * t, corners, 3 * starts[(int) ((depths[t] - least) * scale)]++, 3);
    }
    return corners;
  }
}
