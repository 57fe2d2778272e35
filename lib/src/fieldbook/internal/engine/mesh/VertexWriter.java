package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.field.Batch;
import fieldbook.internal.engine.field.BatchField;
import fieldbook.internal.engine.field.Grid;
import fieldbook.internal.engine.field.Lattice;
import fieldbook.internal.engine.field.PatchedBalls;
import fieldbook.mesh.Mesh;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Puts a vertex on each cut edge, for one thread, a batch at a time. Each step is a short loop over
 * the whole batch, so that readings overlap and the arithmetic is vectorised.
 *
 * <p>An edge is packed as the point that it starts from, counted from the ghosts, and its axis.
 */
final class VertexWriter {
  /**
   * A vertex keeps this share of an edge away from its ends. A sample exactly at the threshold
   * would otherwise put several vertices on one spot, and welding them would pinch the surface.
   */
  private static final float MARGIN = 1e-3f;

  private final Lattice lattice;
  private final Batch batch;
  private Mesh mesh = new Mesh();
  private BatchField field = BatchField.ZERO;
  private @Nullable Grid grid;
  private @Nullable PatchedBalls patched;
  private boolean inBricks;
  private float threshold;

  /** Points along an axis, ghosts included. */
  private int side;

  /** Where vertices go. Ghosts lie on the walls, and the outermost samples a hair inside them. */
  private float[] place = new float[0];

  /** How far along the lattice's own values one step on each axis is. */
  private final int[] strides = new int[3];

  private final int[] edges = new int[Batch.CAPACITY];
  private final int[] startPoints = new int[Batch.CAPACITY];
  private final int[] endPoints = new int[Batch.CAPACITY];
  private int count;

  /** Where each run of edges ends. A run has one plane and one axis. */
  private final GrowingInts runEnds = new GrowingInts();

  /** The number of the first edge's vertex. */
  private int first;

  /** For each edge, the samples at its two ends, and then the share of it before the vertex. */
  private final float[] starts = new float[Batch.CAPACITY];

  private final float[] ends = new float[Batch.CAPACITY];
  private final float[] shares = new float[Batch.CAPACITY];

  /** The edges whose share needs a second look. */
  private final int[] awkward = new int[Batch.CAPACITY];

  /** How many samples it has had to take itself. */
  long lateSamples;

  VertexWriter(Lattice lattice, Batch batch) {
    this.lattice = lattice;
    this.batch = batch;
  }

  /** The edge along x from a cell's corner 0. Add 1 for the one along y, and 2 for z. */
  static int edge(int cell, int layer) {
    return layer << 22 | cell >> 8 << 2;
  }

  private static int coordinate(int edge, int axis) {
    return edge >>> 2 + 10 * axis & 1023;
  }

  private static int along(int edge) {
    return coordinate(edge, edge & 3);
  }

  /** If the lattice holds a grid's samples, normals come from those and not from the field. */
  void prepare(
      BatchField field, @Nullable Grid grid, boolean inBricks, float threshold, Mesh mesh) {
    this.field = field;
    this.grid = grid;
    patched = PatchedBalls.in(field);
    this.inBricks = inBricks;
    this.threshold = threshold;
    this.mesh = mesh;
    lateSamples = 0;
    if (side != lattice.nx + 2) {
      layOut();
    }
  }

  private void layOut() {
    side = lattice.nx + 2;
    place = new float[side];
    System.arraycopy(lattice.place, 0, place, 1, side - 2);
    place[0] = -1;
    place[side - 1] = 1;
    place[1] += MARGIN * lattice.spacing;
    place[side - 2] -= MARGIN * lattice.spacing;
    strides[0] = 1;
    strides[1] = side;
    strides[2] = side * side;
  }

  void startAt(int vertex) {
    first = vertex;
    runEnds.size = 0;
    count = 0;
  }

  /**
   * Takes the next vertices' edges, which start from one plane and run along one axis. The last of
   * them are written only by {@link #flush}.
   */
  void add(int[] more, int size) {
    for (int taken = 0; taken < size; ) {
      int part = Math.min(size - taken, Batch.CAPACITY - count);
      System.arraycopy(more, taken, edges, count, part);
      taken += part;
      count += part;
      runEnds.add(count);
      if (count == Batch.CAPACITY) {
        flush();
      }
    }
  }

  void flush() {
    if (count == 0) {
      return;
    }
    findShares();
    boolean capped = settleAwkward();
    placeVertices();
    if (grid != null) {
      takeGradients();
    }
    Normals.finish(
        mesh, first, batch, grid == null ? field : grid.tint(), grid == null, lattice.spacing);
    if (capped) {
      Normals.faceOutOfWalls(mesh, first, first + count);
    }
    startAt(first + count);
  }

  /** A share is NaN where a sample that it needs has not been taken. */
  private void findShares() {
    if (patched != null) {
      listEnds();
      patched.cross(startPoints, endPoints, count, shares, batch);
      Arrays.fill(starts, 0, count, Float.NaN);
      Arrays.fill(ends, 0, count, Float.NaN);
      return;
    }
    if (inBricks) {
      listEnds();
      lattice.sparse.read(startPoints, count, starts);
      lattice.sparse.read(endPoints, count, ends);
    } else {
      readValues();
    }
    divide(starts, ends, shares, count, threshold);
  }

  private void listEnds() {
    for (int n = 0; n < count; n++) {
      startPoints[n] = edges[n] >>> 2;
    }
    for (int n = 0; n < count; n++) {
      // This is one step along the axis, with no shift that differs from edge to edge.
      int edge = edges[n];
      endPoints[n] =
          (edge >>> 2) + 1 + (edge & 1) * ((1 << 10) - 1) + (edge >> 1 & 1) * ((1 << 20) - 1);
    }
  }

  private void readValues() {
    float[] values = lattice.values;
    for (int n = 0; n < count; n++) {
      int start = index(edges[n]);
      starts[n] = values[start];
      ends[n] = values[start + strides[edges[n] & 3]];
    }
  }

  private int index(int edge) {
    return (coordinate(edge, 2) * side + coordinate(edge, 1)) * side + coordinate(edge, 0);
  }

  private static void divide(float[] from, float[] to, float[] shares, int count, float threshold) {
    for (int n = 0; n < count; n++) {
      shares[n] = (threshold - from[n]) / (to[n] - from[n]);
    }
  }

  /**
   * Mends the shares of edges that lead to a ghost, that lack a sample or a finite one, or whose
   * vertex is beside a sample. Returns whether any vertex lies on a wall.
   */
  private boolean settleAwkward() {
    // Floats of one sign are in the order of their bits, and NaN is outside every such range.
    int least = Float.floatToRawIntBits(MARGIN);
    int most = Float.floatToRawIntBits(1 - MARGIN);
    int found = 0;
    for (int n = 0; n < count; n++) {
      int share = Float.floatToRawIntBits(shares[n]);
      awkward[found] = n;
      found += (share | share - least | most - share) >>> 31;
    }
    int inner = 0;
    for (int m = 0; m < found; m++) {
      int n = awkward[m];
      int along = along(edges[n]);
      if (along == 0 || along == side - 2) {
        shares[n] = along == 0 ? 0 : 1;
      } else {
        awkward[inner++] = n;
      }
    }
    if (patched != null || (inBricks && field.isBounded())) {
      sampleMissing(starts, 0, inner);
      sampleMissing(ends, 1, inner);
    }
    for (int m = 0; m < inner; m++) {
      int n = awkward[m];
      float share = Crossing.fraction(starts[n], ends[n], threshold);
      shares[n] = share < MARGIN ? MARGIN : share > 1 - MARGIN ? 1 - MARGIN : share;
    }
    return inner < found;
  }

  /** Samples those of the awkward edges' starts, or ends, that the search has no value for. */
  private void sampleMissing(float[] values, int steps, int awkwardCount) {
    float[] at = lattice.place;
    int missing = 0;
    for (int m = 0; m < awkwardCount; m++) {
      int n = awkward[m];
      batch.tag[missing] = n;
      missing += oneIfNaN(values[n]);
    }
    for (int m = 0; m < missing; m++) {
      int edge = edges[batch.tag[m]];
      int point = edge + (4 * steps << 10 * (edge & 3));
      batch.x[m] = at[coordinate(point, 0) - 1];
      batch.y[m] = at[coordinate(point, 1) - 1];
      batch.z[m] = at[coordinate(point, 2) - 1];
    }
    if (missing > 0) {
      batch.count = missing;
      field.sample(batch);
      for (int m = 0; m < missing; m++) {
        values[batch.tag[m]] = batch.value[m];
      }
      lateSamples += missing;
    }
  }

  /** With no sign, a NaN's bits are past those of infinity. That takes no branch to see. */
  private static int oneIfNaN(float value) {
    int infinity = Float.floatToRawIntBits(Float.POSITIVE_INFINITY);
    return (infinity - (Float.floatToRawIntBits(value) & Integer.MAX_VALUE)) >>> 31;
  }

  /** Leaves the vertices in the batch too, ready for shading. On a wall one is exactly -1 or 1. */
  private void placeVertices() {
    for (int run = 0, from = 0; run < runEnds.size; from = runEnds.items[run++]) {
      int to = runEnds.items[run];
      int plane = coordinate(edges[from], 2);
      switch (edges[from] & 3) {
        case 0 -> placeAlongX(from, to);
        case 1 -> placeAlongY(from, to);
        default -> placeAlongZ(from, to, place[plane], place[plane + 1]);
      }
      if ((edges[from] & 3) < 2) {
        Arrays.fill(batch.z, from, to, place[plane]);
      }
    }
    batch.count = count;
    System.arraycopy(batch.x, 0, mesh.x, first, count);
    System.arraycopy(batch.y, 0, mesh.y, first, count);
    System.arraycopy(batch.z, 0, mesh.z, first, count);
  }

  private void placeAlongX(int from, int to) {
    for (int n = from; n < to; n++) {
      int i = coordinate(edges[n], 0);
      batch.x[n] = between(place[i], place[i + 1], shares[n]);
      batch.y[n] = place[coordinate(edges[n], 1)];
    }
  }

  private void placeAlongY(int from, int to) {
    for (int n = from; n < to; n++) {
      int j = coordinate(edges[n], 1);
      batch.y[n] = between(place[j], place[j + 1], shares[n]);
      batch.x[n] = place[coordinate(edges[n], 0)];
    }
  }

  private void placeAlongZ(int from, int to, float front, float back) {
    for (int n = from; n < to; n++) {
      batch.x[n] = place[coordinate(edges[n], 0)];
      batch.y[n] = place[coordinate(edges[n], 1)];
      batch.z[n] = between(front, back, shares[n]);
    }
  }

  private static float between(float start, float end, float share) {
    return start + share * (end - start);
  }

  private void takeGradients() {
    for (int n = 0; n < count; n++) {
      if (shares[n] > 0 && shares[n] < 1) {
        int start = index(edges[n]);
        Normals.fromSamples(
            lattice.values, start, start + strides[edges[n] & 3], shares[n], side, mesh, first + n);
      }
    }
  }
}
