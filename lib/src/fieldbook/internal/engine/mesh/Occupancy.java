package fieldbook.internal.engine.mesh;

import fieldbook.mesh.Bounds;
import fieldbook.mesh.Mesh;
import java.util.Arrays;

/**
 * How much of the space round each point of a grid lies inside a mesh, at four degrees of blur. A
 * shader reads hollows and thickness from it. An open mesh counts as solid behind its face.
 */
public final class Occupancy {
  public static final int SIDE = 80;

  /** How many cells each further blur reaches. */
  private static final int[] BLURS = {1, 3, 6};

  private static final int[] STRIDES = {1, SIDE, SIDE * SIDE};

  /** For each cell, x fastest, four unsigned shares of 65,535: the first is the sharpest. */
  public final short[] cells = new short[4 * SIDE * SIDE * SIDE];

  /** The grid's middle, and half its side. */
  public final float[] middle = new float[3];

  public float half = 1;

  /** The axis along which an open mesh faces; -1 for a closed one. */
  public int facing = -1;

  private float[] solid = new float[cells.length / 4];
  private float[] spare = new float[cells.length / 4];
  private long filledFrom;

  /** Returns false, at little cost, if it holds this mesh already. */
  public boolean fill(Mesh mesh) {
    long print = fingerprint(mesh);
    if (print == filledFrom) {
      return false;
    }
    filledFrom = print;
    frame(mesh.bounds());
    boolean forward = chooseAxis(mesh);
    int axis = facing < 0 ? 2 : facing;
    Arrays.fill(solid, 0);
    float[][] places = {mesh.x, mesh.y, mesh.z};
    for (int t = 0; t < mesh.triangleCount(); t++) {
      cross(places, mesh.corners, 3 * t, axis);
    }
    accumulate(STRIDES[axis], forward);

    store(0);
    for (int level = 0; level < BLURS.length; level++) {
      for (int stride : STRIDES) {
        blur(stride, BLURS[level]);
      }
      store(level + 1);
    }
    return true;
  }

  private static long fingerprint(Mesh mesh) {
    long print = 1L + mesh.triangleCount();
    for (int i = 0; i < mesh.vertexCount(); i++) {
      print =
          print * 1_000_003 + Float.floatToRawIntBits(mesh.x[i] + 3 * mesh.y[i] + 7 * mesh.z[i]);
    }
    return print;
  }

  /**
   * The size goes by doublings and the middle by whole cells, so that a moving mesh does not
   * flicker.
   */
  private void frame(Bounds box) {
    half =
        1.25f
            * (float)
                Math.pow(
                    2, Math.ceil(Math.log(Math.max(1e-6, box.longestSide() / 2.05)) / Math.log(2)));
    float notch = 8 * half / SIDE;
    middle[0] = notch * Math.round((box.minX() + box.maxX()) / 2 / notch);
    middle[1] = notch * Math.round((box.minY() + box.maxY()) / 2 / notch);
    middle[2] = notch * Math.round((box.minZ() + box.maxZ()) / 2 / notch);
  }

  /** A closed mesh's faces cancel out. Returns whether an open one faces the axis's low end. */
  private boolean chooseAxis(Mesh mesh) {
    double[] normal = new double[3];
    double[] sum = new double[3];
    double area = 0;
    for (int t = 0; t < mesh.triangleCount(); t++) {
      double own = mesh.faceNormal(t, normal);
      area += own;
      for (int axis = 0; axis < 3; axis++) {
        sum[axis] += own * normal[axis];
      }
    }
    int most = 0;
    for (int axis = 1; axis < 3; axis++) {
      most = Math.abs(sum[axis]) > Math.abs(sum[most]) ? axis : most;
    }
    facing = Math.abs(sum[most]) > 0.05 * area ? most : -1;
    return facing < 0 || sum[most] < 0;
  }

  /** The odd offset keeps the rays off the edges of a mesh that was made on a grid. */
  private double inCells(float[][] places, int vertex, int axis) {
    return (places[axis][vertex] - middle[axis] + half) / (2.0 * half) * SIDE
        - 0.5
        + 1.37e-4 * (axis + 1);
  }

  /** Notes where each ray along the axis enters (+1) or leaves (-1) through one triangle. */
  private void cross(float[][] places, int[] corners, int first, int axis) {
    int u = (axis + 1) % 3;
    int v = (axis + 2) % 3;
    double au = inCells(places, corners[first], u);
    double av = inCells(places, corners[first], v);
    double bu = inCells(places, corners[first + 1], u);
    double bv = inCells(places, corners[first + 1], v);
    double cu = inCells(places, corners[first + 2], u);
    double cv = inCells(places, corners[first + 2], v);
    double area = (bu - au) * (cv - av) - (bv - av) * (cu - au);
    double right = Math.min(SIDE - 1, Math.max(au, Math.max(bu, cu)));
    double top = Math.min(SIDE - 1, Math.max(av, Math.max(bv, cv)));
    for (int i = (int) Math.max(0, Math.ceil(Math.min(au, Math.min(bu, cu)))); i <= right; i++) {
      for (int j = (int) Math.max(0, Math.ceil(Math.min(av, Math.min(bv, cv)))); j <= top; j++) {
        double a = ((bu - i) * (cv - j) - (bv - j) * (cu - i)) / area;
        double b = ((cu - i) * (av - j) - (cv - j) * (au - i)) / area;
        if (a >= 0 && b >= 0 && a + b <= 1) {
          double depth =
              a * inCells(places, corners[first], axis)
                  + b * inCells(places, corners[first + 1], axis)
                  + (1 - a - b) * inCells(places, corners[first + 2], axis)
                  + 0.5;
          int cell = Math.max(0, Math.min(SIDE - 2, (int) depth));
          int at = i * STRIDES[u] + j * STRIDES[v] + cell * STRIDES[axis];
          float sign = area < 0 ? 1 : -1;
          solid[at] += sign * (float) (cell + 1 - depth);
          solid[at + STRIDES[axis]] += sign * (float) (depth - cell);
        }
      }
    }
  }

  private static int lineStart(int line, int stride) {
    return line / stride * stride * SIDE + line % stride;
  }

  /** Adds up the crossings along each ray, from the side that the mesh faces. */
  private void accumulate(int stride, boolean forward) {
    for (int line = 0; line < SIDE * SIDE; line++) {
      int start = lineStart(line, stride);
      float sum = 0;
      for (int n = 0; n < SIDE && !forward; n++) {
        sum -= solid[start + n * stride];
      }
      for (int n = 0; n < SIDE; n++) {
        sum += solid[start + n * stride];
        solid[start + n * stride] = Math.max(0, Math.min(1, sum));
      }
    }
  }

  private void blur(int stride, int reach) {
    float share = 1f / (2 * reach + 1);
    for (int line = 0; line < SIDE * SIDE; line++) {
      int start = lineStart(line, stride);
      float sum = 0;
      for (int n = -reach; n < SIDE; n++) {
        sum += n + reach < SIDE ? solid[start + (n + reach) * stride] : 0;
        if (n >= 0) {
          spare[start + n * stride] = sum * share;
        }
        sum -= n >= reach ? solid[start + (n - reach) * stride] : 0;
      }
    }
    float[] blurred = spare;
    spare = solid;
    solid = blurred;
  }

  private void store(int level) {
    for (int i = 0; i < solid.length; i++) {
      cells[4 * i + level] = (short) (int) (Math.min(1, solid[i] + 1e-5f) * 65_535);
    }
  }
}
