package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.Batch;
import fieldbook.internal.engine.field.BatchField;
import fieldbook.internal.engine.field.Grid;
import fieldbook.internal.engine.field.Lattice;
import fieldbook.internal.engine.field.SparseSamples;
import fieldbook.mesh.Cube;
import fieldbook.mesh.Mesh;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Turns the surface's cells into a mesh: a vertex on each cut edge, and each case's triangles.
 *
 * <p>Which edges are cut is unpredictable, and a mispredicted branch costs more than the work. So
 * each layer is first flattened into plain lists, by writing every candidate and advancing the
 * count only past the real ones.
 */
final class Triangulator {
  /**
   * A vertex keeps this share of an edge away from its ends. A sample exactly at the threshold
   * would otherwise put several vertices on one spot, and welding them would pinch the surface.
   */
  private static final float MARGIN = 1e-3f;

  private static final int SLOTS = 16;

  private final Workers workers;
  private final Lattice lattice;
  private final SurfaceCells surface;
  private final Builder[] builders;
  private final Workers.Job job = this::buildShare;
  private Mesh mesh = new Mesh();
  private BatchField field = BatchField.ZERO;
  private @Nullable Grid grid;
  private boolean inBricks;
  private float threshold;
  private int shares;

  /** Points along an axis, ghosts included. */
  private int side;

  /** Where vertices go. Ghosts lie on the walls, and the outermost samples a hair inside them. */
  private float[] place = new float[0];

  /** How far along the samples one step on each axis is. */
  private final int[] strides = new int[3];

  /** Where, from its own, a cell finds each case's vertex numbers: for even layers, then odd. */
  private final int[][] lookups = new int[2][256 * SLOTS];

  Triangulator(Workers workers, Lattice lattice, SurfaceCells surface, Batch[] batches) {
    this.workers = workers;
    this.lattice = lattice;
    this.surface = surface;
    this.builders = Arrays.stream(batches).map(Builder::new).toArray(Builder[]::new);
  }

  /** If the lattice holds a grid's samples, normals come from those and not from the field. */
  void build(BatchField field, @Nullable Grid grid, boolean inBricks, float threshold, Mesh mesh) {
    this.inBricks = inBricks;
    this.field = field;
    this.grid = grid;
    this.threshold = threshold;
    this.mesh = mesh;
    if (side != lattice.nx + 2) {
      layOut();
    }
    surface.accumulate();
    mesh.resize(surface.vertices[side - 1], surface.triangles[side - 1]);
    mesh.colored = grid == null ? field.isColored() : grid.tint() != null;
    mesh.texture = null;
    shares = workers.shares(side - 1);
    workers.run(shares, job);
  }

  private void layOut() {
    side = lattice.nx + 2;
    place = new float[side + 1];
    System.arraycopy(lattice.place, 0, place, 1, side - 2);
    place[0] = -1;
    place[side - 1] = 1;
    place[1] += MARGIN * lattice.spacing;
    place[side - 2] -= MARGIN * lattice.spacing;
    strides[0] = 1;
    strides[1] = side;
    strides[2] = side * side;
    for (int cubeCase = 0; cubeCase < 256; cubeCase++) {
      int[] edges = Cube.triangles(cubeCase);
      for (int n = 0; n < edges.length; n++) {
        lookups[0][cubeCase * SLOTS + n] = offset(edges[n], 0);
        lookups[1][cubeCase * SLOTS + n] = offset(edges[n], 1);
      }
    }
  }

  private int offset(int edge, int parity) {
    int[] owner = new int[3];
    int direction = 0;
    for (int axis = 0; axis < 3; axis++) {
      int from = Cube.offset(Cube.end(edge, 0), axis);
      int to = Cube.offset(Cube.end(edge, 1), axis);
      owner[axis] = Math.min(from, to);
      direction = from != to ? axis : direction;
    }
    return 3 * (owner[0] + side * (owner[1] + side * (owner[2] ^ parity))) + direction;
  }

  private void buildShare(int share, int worker) {
    builders[worker].build(
        Workers.shareStart(share, shares, side - 1),
        Workers.shareStart(share + 1, shares, side - 1));
  }

  private final class Builder {
    final Batch batch;

    /** One layer's cut edges, as row, column and axis. */
    final GrowingInts cuts = new GrowingInts();

    /** One layer's triangles, as a cell's place in {@link #numbers} and a slot of its case. */
    final GrowingInts faces = new GrowingInts();

    /**
     * For each cut edge, the samples at its two ends, and then the share of it before the vertex.
     */
    float[] starts = new float[0];

    float[] ends = new float[0];
    float[] shares = new float[0];

    /** The vertex numbers of the edges of two layers. */
    int[] numbers = new int[0];

    Builder(Batch batch) {
      this.batch = batch;
    }

    void build(int from, int to) {
      if (numbers.length != 6 * side * side) {
        numbers = new int[6 * side * side];
      }
      number(from);
      for (int layer = from; layer < to; layer++) {
        workers.checkDeadline();
        placeVertices(layer);
        number(layer + 1);
        connect(layer);
      }
      BatchField paint = grid == null ? field : grid.tint();
      Normals.finish(
          mesh,
          surface.vertices[from],
          surface.vertices[to],
          paint,
          grid == null,
          lattice.spacing,
          batch,
          workers);
    }

    private void number(int layer) {
      GrowingInts cells = surface.layers[layer];
      cuts.size = 0;
      int[] cut = cuts.reserve(3 * cells.size + 1);
      int[] number = numbers;
      int base = (layer & 1) * 3 * side * side;
      int first = surface.vertices[layer];
      int count = 0;
      for (int n = 0; n < cells.size; n++) {
        int cell = cells.items[n];
        int own = SurfaceCells.OWN_CUTS[cell & 255];
        int at = base + 3 * (SurfaceCells.row(cell) * side + SurfaceCells.column(cell));
        int edge = cell & ~255;
        number[at] = first + count;
        cut[count] = edge;
        count += own & 1;
        number[at + 1] = first + count;
        cut[count] = edge + 1;
        count += own >> 1 & 1;
        number[at + 2] = first + count;
        cut[count] = edge + 2;
        count += own >> 2;
      }
      cuts.size = count;
    }

    /** In three loops, so that the readings overlap and the divisions are vectorised. */
    private void placeVertices(int layer) {
      int count = cuts.size;
      if (shares.length < count) {
        starts = new float[2 * count];
        ends = new float[2 * count];
        shares = new float[2 * count];
      }
      readEnds(layer);
      divide(starts, ends, shares, count, threshold);
      float[] at = place;
      float[] x = mesh.x;
      float[] y = mesh.y;
      float[] z = mesh.z;
      int[] cut = cuts.items;
      int first = surface.vertices[layer];
      for (int n = 0; n < count; n++) {
        int axis = cut[n] & 3;
        int i = SurfaceCells.column(cut[n]);
        int j = SurfaceCells.row(cut[n]);
        float t = shares[n];
        if (!(t >= MARGIN && t <= 1 - MARGIN)) {
          t = awkwardShare(n, axis == 0 ? i : axis == 1 ? j : layer);
        }
        if (grid != null && t > 0 && t < 1) {
          int start = (layer * side + j) * side + i;
          Normals.fromSamples(
              lattice.values, start, start + strides[axis], t, side, mesh, first + n);
        }
        // Two of these three spans are empty. On a wall the sum is exactly -1 or 1.
        x[first + n] = at[i] + t * (at[i + (1 >> axis)] - at[i]);
        y[first + n] = at[j] + t * (at[j + (axis & 1)] - at[j]);
        z[first + n] = at[layer] + t * (at[layer + (axis >> 1)] - at[layer]);
      }
    }

    /** An edge that leads to a ghost gets NaN. */
    private void readEnds(int layer) {
      float[] values = lattice.values;
      SparseSamples bricks = inBricks ? lattice.bricks : null;
      int[] cut = cuts.items;
      for (int n = 0; n < cuts.size; n++) {
        int axis = cut[n] & 3;
        int i = SurfaceCells.column(cut[n]);
        int j = SurfaceCells.row(cut[n]);
        int point = SparseSamples.pack(i, j, layer);
        int along = point >> 10 * axis & 1023;
        if (along == 0 || along == side - 2) {
          starts[n] = Float.NaN;
        } else if (bricks != null) {
          point -= SparseSamples.pack(1, 1, 1);
          starts[n] = bricks.get(point);
          ends[n] = bricks.get(point + (1 << 10 * axis));
        } else {
          int start = (layer * side + j) * side + i;
          starts[n] = values[start];
          ends[n] = values[start + strides[axis]];
        }
      }
    }

    private static void divide(
        float[] from, float[] to, float[] shares, int count, float threshold) {
      for (int n = 0; n < count; n++) {
        shares[n] = (threshold - from[n]) / (to[n] - from[n]);
      }
    }

    /** For a vertex on a wall, beside a sample, or between samples that are not finite. */
    private float awkwardShare(int n, int along) {
      if (along == 0 || along == side - 2) {
        return along == 0 ? 0 : 1; // A cap's vertex lies on the wall.
      }
      return Math.max(
          MARGIN, Math.min(1 - MARGIN, Crossing.fraction(starts[n], ends[n], threshold)));
    }

    private void connect(int layer) {
      GrowingInts cells = surface.layers[layer];
      int total = surface.triangles[layer + 1] - surface.triangles[layer];
      faces.size = 0;
      int[] face = faces.reserve(total + 5);
      for (int n = 0, count = 0; n < cells.size; n++) {
        int cell = cells.items[n];
        int cubeCase = cell & 255;
        int entry =
            (SurfaceCells.row(cell) * side + SurfaceCells.column(cell)) << 12 | cubeCase * SLOTS;
        face[count] = entry;
        face[count + 1] = entry + 3;
        face[count + 2] = entry + 6;
        face[count + 3] = entry + 9;
        face[count + 4] = entry + 12;
        count += SurfaceCells.TRIANGLE_COUNTS[cubeCase];
      }
      int[] lookup = lookups[layer & 1];
      int[] number = numbers;
      int[] corners = mesh.corners;
      for (int n = 0, out = 3 * surface.triangles[layer]; n < total; n++, out += 3) {
        int at = 3 * (face[n] >> 12);
        int slot = face[n] & 4095;
        corners[out] = number[at + lookup[slot]];
        corners[out + 1] = number[at + lookup[slot + 1]];
        corners[out + 2] = number[at + lookup[slot + 2]];
      }
    }
  }
}
