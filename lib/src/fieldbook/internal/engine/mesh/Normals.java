package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.field.Batch;
import fieldbook.internal.engine.field.BatchField;
import fieldbook.mesh.Mesh;
import org.jspecify.annotations.Nullable;

/** A field rises toward the inside, so the outward normal points against its gradient. */
final class Normals {
  /** Differences of a formula are taken over this share of a cell. */
  private static final float STEP = 0.02f;

  private Normals() {}

  /** Stores at a vertex the gradient of stored samples, blended between its edge's two ends. */
  static void fromSamples(
      float[] values, int start, int end, float t, int side, Mesh mesh, int vertex) {
    int plane = side * side;

    float s = 1 - t;
    float dx =
        s * (values[start + 1] - values[start - 1]) + t * (values[end + 1] - values[end - 1]);
    float dy =
        s * (values[start + side] - values[start - side])
            + t * (values[end + side] - values[end - side]);
    float dz =
        s * (values[start + plane] - values[start - plane])
            + t * (values[end + plane] - values[end - plane]);
    if (Float.isNaN(dx + dy + dz)) {
      // Beside a wall a neighbour is a ghost.
      dx = s * slope(values, start, 1) + t * slope(values, end, 1);
      dy = s * slope(values, start, side) + t * slope(values, end, side);
      dz = s * slope(values, start, plane) + t * slope(values, end, plane);
    }
    mesh.nx[vertex] = dx;
    mesh.ny[vertex] = dy;
    mesh.nz[vertex] = dz;
  }

  private static float slope(float[] values, int at, int stride) {
    float across = values[at + stride] - values[at - stride];
    if (!Float.isNaN(across)) {
      return across;
    }
    float ahead = values[at + stride] - values[at];
    return 2 * (Float.isNaN(ahead) ? values[at] - values[at - stride] : ahead);
  }

  /**
   * Gives the vertices in a batch their unit normals and their colours.
   *
   * @param first the number of the batch's first vertex
   * @param field what colours come from, if anything
   * @param gradients whether gradients come from it too; if not, the mesh holds them already
   */
  static void finish(
      Mesh mesh,
      int first,
      Batch batch,
      @Nullable BatchField field,
      boolean gradients,
      float spacing) {
    int count = batch.count;
    if (field != null) {
      field.shade(batch, STEP * spacing);
      if (mesh.colored) {
        System.arraycopy(batch.colors(), 0, mesh.colors, first, count);
      }
    }
    if (gradients) {
      System.arraycopy(batch.gx, 0, mesh.nx, first, count);
      System.arraycopy(batch.gy, 0, mesh.ny, first, count);
      System.arraycopy(batch.gz, 0, mesh.nz, first, count);
    }
    normalise(mesh.nx, mesh.ny, mesh.nz, first, first + count);
    for (int i = first; i < first + count; i++) {
      // Where the field is flat there is no gradient, so any way serves.
      if (Float.isNaN(mesh.nx[i])) {
        faceOut(mesh, i);
      }
    }
  }

  /** A gradient whose length is zero or endless becomes NaN. */
  private static void normalise(float[] x, float[] y, float[] z, int from, int to) {
    for (int i = from; i < to; i++) {
      float squared = x[i] * x[i] + y[i] * y[i] + z[i] * z[i];
      float scale = (float) Math.sqrt(squared) / -squared;
      x[i] *= scale;
      y[i] *= scale;
      z[i] *= scale;
    }
  }

  /** Turns the normals of a cap, whose vertices lie on a wall. */
  static void faceOutOfWalls(Mesh mesh, int from, int to) {
    for (int i = from; i < to; i++) {
      if (Math.abs(mesh.x[i]) == 1 || Math.abs(mesh.y[i]) == 1 || Math.abs(mesh.z[i]) == 1) {
        faceOut(mesh, i);
      }
    }
  }

  private static void faceOut(Mesh mesh, int i) {
    int x = (int) mesh.x[i];
    int y = (int) mesh.y[i];
    mesh.nx[i] = x;
    mesh.ny[i] = y;
    mesh.nz[i] = x == 0 && y == 0 ? Math.copySign(1, mesh.z[i]) : 0;
  }
}
