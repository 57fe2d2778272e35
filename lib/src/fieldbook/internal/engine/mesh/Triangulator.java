package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.Batch;
import fieldbook.internal.engine.field.BatchField;
import fieldbook.internal.engine.field.Grid;
import fieldbook.internal.engine.field.Lattice;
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
  private final Workers workers;
  private final Lattice lattice;
  private final SurfaceCells surface;
  private final Builder[] builders;
  private final Workers.Job job = this::buildShare;
  private Mesh mesh = new Mesh();
  private int shares;

  /** Points along an axis, ghosts included. */
  private int side;

  /** Where, from its own, a cell finds each case's vertex numbers: for even layers, then odd. */
  private final int[][] lookups = new int[2][256 * CornerLister.SLOTS];

  Triangulator(Workers workers, Lattice lattice, SurfaceCells surface, Batch[] batches) {
    this.workers = workers;
    this.lattice = lattice;
    this.surface = surface;
    this.builders = Arrays.stream(batches).map(Builder::new).toArray(Builder[]::new);
  }

  /** Fills the mesh, and returns how many samples that took, beyond those of the search. */
  long build(BatchField field, @Nullable Grid grid, boolean inBricks, float threshold, Mesh mesh) {
    this.mesh = mesh;
    if (side != lattice.nx + 2) {
      layOut();
    }
    surface.accumulate();
    mesh.resize(surface.vertices[side - 1], surface.triangles[side - 1]);
    mesh.colored = grid == null ? field.isColored() : grid.tint() != null;
    mesh.texture = null;
    for (Builder builder : builders) {
      builder.vertices.prepare(field, grid, inBricks, threshold, mesh);
    }
    shares = workers.shares(side - 1);
    workers.run(shares, job);
    long samples = 0;
    for (Builder builder : builders) {
      samples += builder.vertices.lateSamples;
    }
    return samples;
  }

  private void layOut() {
    side = lattice.nx + 2;
    for (int cubeCase = 0; cubeCase < 256; cubeCase++) {
      int[] edges = Cube.triangles(cubeCase);
      for (int n = 0; n < edges.length; n++) {
        lookups[0][cubeCase * CornerLister.SLOTS + n] = offset(edges[n], 0);
        lookups[1][cubeCase * CornerLister.SLOTS + n] = offset(edges[n], 1);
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
    builders[worker].build(firstLayer(share), firstLayer(share + 1));
  }

  /** The shares have about as many vertices each. */
  private int firstLayer(int share) {
    int vertex = Workers.shareStart(share, shares, mesh.vertexCount());
    int layer = share == shares ? side - 1 : 0;
    while (surface.vertices[layer] < vertex) {
      layer++;
    }
    return layer;
  }

  private final class Builder {
    final VertexWriter vertices;

    /** One layer's cut edges. */
    final GrowingInts cuts = new GrowingInts();

    /** The corners of one layer's triangles, as places in {@link #numbers}. */
    final GrowingInts places = new GrowingInts();

    /** The vertex numbers of the edges of two layers. */
    int[] numbers = new int[0];

    Builder(Batch batch) {
      vertices = new VertexWriter(lattice, batch);
    }

    void build(int from, int to) {
      if (numbers.length != 6 * side * side) {
        numbers = new int[6 * side * side];
      }
      vertices.startAt(surface.vertices[from]);
      int cutCount = number(from);
      for (int layer = from; layer < to; layer++) {
        workers.checkDeadline();
        vertices.add(cuts.items, cutCount);
        cutCount = number(layer + 1);
        connect(layer);
      }
      vertices.flush();
    }

    /** Lists and numbers a layer's cut edges, and returns how many there are. */
    private int number(int layer) {
      int[] cells = surface.layers[layer].items;
      int size = surface.layers[layer].size;
      int[] cut = cuts.reserve(3 * size + 1);
      int[] number = numbers;
      int across = side;
      int base = (layer & 1) * 3 * across * across;
      int first = surface.vertices[layer];
      int count = 0;
      for (int n = 0; n < size; n++) {
        int own = SurfaceCells.OWN_CUTS[cells[n] & 255];
        int at = base + CornerLister.placeOf(cells[n], across);
        int edge = VertexWriter.edge(cells[n], layer);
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
      return count;
    }

    private void connect(int layer) {
      GrowingInts cells = surface.layers[layer];
      int first = 3 * surface.triangles[layer];
      int total = 3 * surface.triangles[layer + 1] - first;
      int[] place = places.reserve(total + CornerLister.SLOTS);
      CornerLister.TUNED.get().list(cells.items, cells.size, side, lookups[layer & 1], place);
      int[] number = numbers;
      int[] corners = mesh.corners;
      for (int n = 0; n < total; n++) {
        corners[first + n] = number[place[n]];
      }
    }
  }
}
