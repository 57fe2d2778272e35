package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.Workers;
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
   * Gives a run of vertices their unit normals and their colours.
   *
   * @param field what colours come from, if anything
   * @param gradients whether gradients come from it too; if not, the mesh holds them already
   */
  static void finish(
      Mesh mesh,
      int from,
      int to,
      @Nullable BatchField field,
      boolean gradients,
      float spacing,
      Batch batch,
      Workers workers) {
    for (int first = from; first < to; first += Batch.CAPACITY) {
      workers.checkDeadline();
      int count = Math.min(Batch.CAPACITY, to - first);
      if (field != null) {
        batch.count = count;
        System.arraycopy(mesh.x, first, batch.x, 0, count);
        System.arraycopy(mesh.y, first, batch.y, 0, count);
        System.arraycopy(mesh.z, first, batch.z, 0, count);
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
      fixCapsAndFlats(mesh, first, first + count);
    }
  }

  private static void normalise(float[] x, float[] y, float[] z, int from, int to) {
    for (int i = from; i < to; i++) {
      float scale = -1 / (float) Math.sqrt(x[i] * x[i] + y[i] * y[i] + z[i] * z[i]);
      x[i] *= scale;
      y[i] *= scale;
      z[i] *= scale;
    }
  }

  /**
   * A cap faces out of its wall. Where the field is flat there is no gradient, so any way serves.
   */
  private static void fixCapsAndFlats(Mesh mesh, int from, int to) {
    for (int i = from; i < to; i++) {
      float x = mesh.x[i];
      float y = mesh.y[i];
      float z = mesh.z[i];
      float length = Math.abs(mesh.nx[i]) + Math.abs(mesh.ny[i]) + Math.abs(mesh.nz[i]);
      if (Math.abs(x) == 1
          || Math.abs(y) == 1
          || Math.abs(z) == 1
          || !(length > 0.5f && length < 2)) {
        mesh.nx[i] = (int) x;
        mesh.ny[i] = (int) y;
        mesh.nz[i] = (int) x == 0 && (int) y == 0 ? Math.copySign(1, z) : 0;
      }
    }
  }
}
