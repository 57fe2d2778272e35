package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.Batch;
import fieldbook.internal.engine.field.BatchField;
import fieldbook.internal.engine.field.Grid;
import fieldbook.internal.engine.field.Lattice;
import fieldbook.mesh.Mesh;
import java.util.Arrays;
import java.util.stream.IntStream;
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
   * For each edge of a cube, its axis; and 1 if it lies in the top face, which the next layer owns.
   */
  private static final int[] AXES =
      IntStream.range(0, CornerLister.EDGES).map(CornerLister::axisOf).toArray();

  private static final int[] ON_TOP =
      IntStream.range(0, CornerLister.EDGES).map(edge -> CornerLister.startOf(edge, 2)).toArray();

  private final Workers workers;
  private final Lattice lattice;
  private final SurfaceCells surface;
  private final Builder[] builders;
  private final Workers.Job job = this::buildShare;
  private Mesh mesh = new Mesh();
  private int shares;

  Triangulator(Workers workers, Lattice lattice, SurfaceCells surface, Batch[] batches) {
    this.workers = workers;
    this.lattice = lattice;
    this.surface = surface;
    this.builders = Arrays.stream(batches).map(Builder::new).toArray(Builder[]::new);
  }

  /** Fills the mesh, and returns how many samples that took, beyond those of the search. */
  long build(BatchField field, @Nullable Grid grid, boolean inBricks, float threshold, Mesh mesh) {
    this.mesh = mesh;
    int layers = lattice.nx + 1;
    surface.accumulate();
    mesh.resize(surface.firstVertex(layers, 0), surface.triangles[layers]);
    mesh.colored = grid == null ? field.isColored() : grid.tint() != null;
    mesh.texture = null;
    for (Builder builder : builders) {
      builder.vertices.prepare(field, grid, inBricks, threshold, mesh);
    }
    shares = workers.shares(layers);
    workers.run(shares, job);
    long samples = 0;
    for (Builder builder : builders) {
      samples += builder.vertices.lateSamples;
    }
    return samples;
  }

  private void buildShare(int share, int worker) {
    builders[worker].build(firstLayer(share), firstLayer(share + 1));
  }

  /** The shares have about as many vertices each. */
  private int firstLayer(int share) {
    int vertex = Workers.shareStart(share, shares, mesh.vertexCount());
    int layer = share == shares ? lattice.nx + 1 : 0;
    while (surface.firstVertex(layer, 0) < vertex) {
      layer++;
    }
    return layer;
  }

  private final class Builder {
    final VertexWriter vertices;

    /** One layer's cut edges along each axis. */
    final GrowingInts alongX = new GrowingInts();

    final GrowingInts alongY = new GrowingInts();
    final GrowingInts alongZ = new GrowingInts();

    /** The corners of a share's last layer, with room to write past their end. */
    final GrowingInts corners = new GrowingInts();

    final int[] counters = new int[CornerLister.EDGES];

    Builder(Batch batch) {
      vertices = new VertexWriter(lattice, batch);
    }

    void build(int from, int to) {
      vertices.startAt(surface.firstVertex(from, 0));
      for (int layer = from; layer < to; layer++) {
        workers.checkDeadline();
        if (surface.layers[layer].size > 0) {
          addVertices(layer);
          connect(layer, 3 * surface.triangles[to]);
        }
      }
      vertices.flush();
    }

    private void addVertices(int layer) {
      int[] cells = surface.layers[layer].items;
      int size = surface.layers[layer].size;
      int[] x = alongX.reserve(size);
      int[] y = alongY.reserve(size);
      int[] z = alongZ.reserve(size);
      int countX = 0;
      int countY = 0;
      int countZ = 0;
      for (int n = 0; n < size; n++) {
        int own = SurfaceCells.OWN_CUTS[cells[n] & 255];
        int edge = VertexWriter.edge(cells[n], layer);
        x[countX] = edge;
        y[countY] = edge + 1;
        z[countZ] = edge + 2;
        countX += own & 1;
        countY += own >> 1 & 1;
        countZ += own >> 2;
      }
      vertices.add(x, countX);
      vertices.add(y, countY);
      vertices.add(z, countZ);
    }

    /** The corners from {@code limit} on belong to another share. */
    private void connect(int layer, int limit) {
      for (int edge = 0; edge < counters.length; edge++) {
        counters[edge] = surface.firstVertex(layer + ON_TOP[edge], AXES[edge]);
      }
      GrowingInts cells = surface.layers[layer];
      int first = 3 * surface.triangles[layer];
      int total = 3 * surface.triangles[layer + 1] - first;
      CornerLister lister = CornerLister.SWITCH.get();
      if (first + total + CornerLister.SLOTS <= limit) {
        lister.list(cells.items, cells.size, counters, mesh.corners, first);
      } else {
        int[] listed = corners.reserve(total + CornerLister.SLOTS);
        lister.list(cells.items, cells.size, counters, listed, 0);
        System.arraycopy(listed, 0, mesh.corners, first, total);
      }
    }
  }
}
