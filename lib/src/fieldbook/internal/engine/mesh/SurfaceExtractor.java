package fieldbook.internal.engine.mesh;

import fieldbook.field.Field;
import fieldbook.internal.engine.base.Computation;
import fieldbook.internal.engine.base.Reflect;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.BallField;
import fieldbook.internal.engine.field.Batch;
import fieldbook.internal.engine.field.BatchField;
import fieldbook.internal.engine.field.FieldReader;
import fieldbook.internal.engine.field.Grid;
import fieldbook.internal.engine.field.Lattice;
import fieldbook.internal.engine.field.PatchedBalls;
import fieldbook.mesh.MarchingCubes;
import fieldbook.mesh.Mesh;
import fieldbook.mesh.Search;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The work behind {@link MarchingCubes}: fits a grid, searches it, and builds the triangles. */
public final class SurfaceExtractor extends Computation {
  private static final Field NOTHING = (x, y, z) -> 0;
  private static final VarHandle EXTRACTOR =
      Reflect.privateField(MarchingCubes.class, "extractor", SurfaceExtractor.class);

  private final MarchingCubes front = new MarchingCubes();
  final Lattice lattice = new Lattice();
  private final SurfaceCells surface = new SurfaceCells();
  private final PlainSearch plain;
  private final FastSearch fast;
  private final Triangulator triangulator;
  private final Runnable work = this::work;
  private final Mesh own = new Mesh();
  private Field field = NOTHING;
  private float threshold = 1;
  private int samples = 2;
  private GridCube cube = GridCube.UNIT;
  private Search search = Search.FAST;
  private Mesh mesh = own;
  private long lateSamples;
  private @Nullable CellListener trace;
  private final FieldReader reader = new FieldReader();

  public SurfaceExtractor(Workers workers) {
    super(workers);
    Batch[] batches = Batch.forEach(workers);
    plain = new PlainSearch(workers, lattice, surface);
    fast = new FastSearch(workers, lattice, surface, batches);
    triangulator = new Triangulator(workers, lattice, surface, batches);
    EXTRACTOR.set(front, this);
  }

  /** What a sketch is handed. Its calls come here. */
  public MarchingCubes front() {
    return front;
  }

  /** Finds the surface by the fastest method. The next call refills the same mesh. */
  public Mesh extract(Field field, float threshold, int samples) {
    return extract(field, threshold, samples, Search.FAST);
  }

  /** The same, by a method of your choice. */
  public Mesh extract(Field field, float threshold, int samples, Search search) {
    return extract(field, threshold, samples, search, own);
  }

  /**
   * Refills {@code into} with the surface, and returns it.
   *
   * @param samples grid points along each axis
   */
  public Mesh extract(Field field, float threshold, int samples, Search search, Mesh into) {
    this.field = field;
    this.threshold = threshold;
    this.samples = samples;
    this.search = search;
    this.mesh = into;
    if (!runTimed(work)) {
      into.resize(0, 0);
    }
    return into;
  }

  /** Finds the surface by the fastest method, on just this grid. */
  Mesh extract(Extraction wanted) {
    field = wanted.field();
    threshold = wanted.threshold();
    samples = wanted.samples();
    cube = wanted.cube();
    search = Search.FAST;
    mesh = own;
    runTimed(this::march);
    return mesh;
  }

  /** Sets who hears of the cells that later runs visit; null for nobody. */
  public void trace(@Nullable CellListener listener) {
    trace = listener;
  }

  private void work() {
    cube = GridFit.covering(field, threshold);
    march();
  }

  private void march() {
    Grid grid = grid();
    if (grid != null) {
      lattice.cube(grid);
    } else if (search == Search.FAST) {
      lattice.shapeCube(samples);
    } else {
      lattice.cube(samples);
    }
    surface.clear(samples);
    Field inGrid = cube.inGrid(field);
    BatchField searched =
        search == Search.FAST
            ? reader.inCube(inGrid, samples, threshold, workers)
            : reader.inCube(inGrid, false);
    workers.keepOrder(FieldReader.mayHaveSideEffects(searched));
    if (search == Search.FAST) {
      fast.run(searched, threshold, grid != null);
      if (trace != null) {
        fast.replay(trace);
      }
    } else {
      plain.run(search, searched, threshold, grid != null, trace);
    }
    workers.keepOrder(FieldReader.shadingMayHaveSideEffects(searched));
    lateSamples =
        triangulator.build(searched, grid, grid == null && search == Search.FAST, threshold, mesh);
    cube.place(mesh);
    MeshOrigin.set(mesh, new Extraction(field, threshold, samples, cube));
  }

  /** The field as a grid whose samples can be used as they are, if it is one. */
  private @Nullable Grid grid() {
    return field instanceof Grid grid && grid.samples() == samples ? grid : null;
  }

  /** The last run's field. */
  public Field field() {
    return field;
  }

  public float threshold() {
    return threshold;
  }

  public int samples() {
    return samples;
  }

  /** The part of space that the last run's grid covered. */
  public GridCube gridCube() {
    return cube;
  }

  public Search search() {
    return search;
  }

  public Mesh mesh() {
    return mesh;
  }

  @Override
  public void count(Map<String, Long> counters) {
    boolean isFast = search == Search.FAST;
    counters.merge("triangles", (long) mesh.triangleCount(), Long::sum);
    counters.merge("vertices", (long) mesh.vertexCount(), Long::sum);
    counters.merge("cellsVisited", isFast ? fast.replay(null) : plain.cellsVisited, Long::sum);
    counters.merge(
        "samplesTaken", isFast ? fast.samplesTaken + lateSamples : plain.samplesTaken, Long::sum);
  }

  @Override
  public String remark() {
    if (field == NOTHING) {
      return "";
    }
    boolean unguided =
        (search == Search.BOXES || search == Search.CRAWL)
            && !BatchField.of(field).hasBoxesAndSeeds()
            && grid() == null;
    return Words.of(search)
        + (unguided && !(field instanceof BallField)
            ? ", sampled everywhere: only balls have boxes and seeds"
            : reader.remark())
        + whyEmpty();
  }

  /** Finding the cause calls the field, so it is left alone if that could have side effects. */
  private String whyEmpty() {
    Extraction source = MeshOrigin.of(mesh);
    boolean lifted = search == Search.FAST && reader.remark().isEmpty();
    return mesh.triangleCount() == 0 && source != null && source.isFormula() && lifted
        ? ", empty: " + EmptyMesh.cause(source)
        : "";
  }

  @Override
  public List<Rerun> reruns() {
    SurfaceExtractor copy = new SurfaceExtractor(workers);
    Mesh result = new Mesh();
    return Arrays.stream(Search.values())
        .map(
            method ->
                new Rerun(
                    Words.of(method),
                    copy,
                    () -> copy.extract(field, threshold, samples, method, result),
                    () -> contents(result)))
        .toList();
  }

  /** Where the fast search may move a vertex a little, its cell stands for its place. */
  private int[] contents(Mesh found) {
    boolean exact = !PatchedBalls.appliesTo(field, samples, threshold);
    IntStream places =
        Stream.of(found.x, found.y, found.z)
            .flatMapToInt(
                axis ->
                    IntStream.range(0, found.vertexCount())
                        .map(i -> exact ? Float.floatToIntBits(axis[i]) : cellOf(axis[i])));
    return IntStream.concat(places, Arrays.stream(found.corners, 0, 3 * found.triangleCount()))
        .toArray();
  }

  private int cellOf(float coordinate) {
    return (int) Math.floor((coordinate + 1.0) / 2 * (samples - 1));
  }
}
