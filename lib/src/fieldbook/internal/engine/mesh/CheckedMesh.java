package fieldbook.internal.engine.mesh;

import fieldbook.field.Field;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.BatchField;
import fieldbook.internal.engine.field.FieldReader;
import fieldbook.internal.engine.field.SolidField;
import fieldbook.internal.engine.lift.Lifter;
import fieldbook.internal.engine.lift.Unreadable;
import fieldbook.mesh.Bounds;
import fieldbook.mesh.Mesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A mesh that is fit to be written to a file. If its grid missed a thin part or gap of its formula,
 * it has been made again on a finer grid.
 *
 * @param notes what its user should know, in whole sentences
 */
public record CheckedMesh(Mesh mesh, List<String> notes) {
  /** Marching cubes keeps a wall, a wire or a speck that is so many cells thick. */
  private static final double CELLS_ACROSS = 2;

  /** A mesh that is not for printing is not made finer for a speck of under so many cells. */
  private static final double SPECK_IN_CELLS = 3;

  /** Each try has at least so many times the samples of the last. */
  private static final double LEAST_REFINEMENT = 1.5;

  /**
   * Refuses an empty mesh, and one with a part that is too thin for any grid.
   *
   * @param millimetres the longest side at which it is to be printed; 0 if it is not
   */
  public static CheckedMesh of(Mesh shown, double millimetres, Workers workers) {
    Extraction source = MeshOrigin.of(shown);
    List<String> notes = new ArrayList<>();
    Mesh mesh = MeshOrigin.finished(shown);
    if (source != null && source.isFormula()) {
      mesh = refined(shown, source, millimetres, workers, notes);
      if (isCutByWalls(mesh, source)) {
        notes.add(
            "The shape is cut off where it leaves the cube from -1 to 1. To get all of it, "
                + (SolidField.extentOf(source.field()) == null
                    ? "write Solid.of(field), and intersect that with a Solid.box() if it is endless."
                    : "intersect it with a Solid.box() that holds it."));
      }
    }
    MeshOrigin.requireTriangles(mesh);
    return new CheckedMesh(mesh, notes);
  }

  /** The same for a mesh that is to be printed. */
  public static CheckedMesh forPrinting(Mesh shown, PrintSize size, Workers workers) {
    // An empty mesh has no size yet, since all of it may be thinner than its grid.
    Extraction source = MeshOrigin.of(shown);
    double side =
        shown.triangleCount() > 0 || source == null
            ? shown.bounds().longestSide()
            : 2 * source.cube().half();
    return of(shown, side * size.scale(side), workers);
  }

  private static Mesh refined(
      Mesh shown, Extraction source, double millimetres, Workers workers, List<String> notes) {
    try {
      Lifter.lift(source.field(), 3);
    } catch (Unreadable e) {
      notes.add(
          "Fieldbook cannot check this field for parts that are thinner than a cell ("
              + Words.number(source.cell(), 2)
              + "), because "
              + e.getMessage()
              + ".");
      return shown;
    }
    SurfaceExtractor cubes = new SurfaceExtractor(workers);
    Mesh mesh = cubes.extract(source);
    if (!isSame(mesh, shown)) {
      return shown; // The sketch has changed the mesh, or the field's numbers, since it was made.
    }
    Extraction grid = source;
    while (true) {
      List<ThinSearch.Spot> spots = search(grid, cubes);
      List<ThinFeature> features = new ArrayList<>(ThinFeature.of(spots, grid));
      double least =
          spots.size() >= ThinSearch.MOST_SPOTS ? 0 : leastLength(mesh, source, millimetres);
      if (millimetres > 0 && grid.samples() < Limits.SAMPLES) {
        features.addAll(ThinFeature.looseBits(mesh, grid, least));
      }
      GridCube cube = features.isEmpty() ? grid.cube() : tightest(source);
      double finest = 2.0 * cube.half() / (Limits.SAMPLES - 1);
      boolean canRefine = grid.samples() < Limits.SAMPLES || !cube.equals(grid.cube());
      Optional<ThinFeature> thinnest =
          features.stream()
              .filter(feature -> feature.length() >= least)
              .filter(feature -> !feature.gap() || (canRefine && feature.thickness() > finest))
              .min(Comparator.comparingDouble(ThinFeature::thickness));
      if (thinnest.isEmpty()) {
        noteWhatIsLeft(features, least, notes);
        return grid.equals(source) ? shown : mesh;
      } else if (!canRefine) {
        throw tooThin(thinnest.get(), finest);
      }
      grid = finer(grid, cube, thinnest.get());
      mesh = cubes.extract(grid);
      notes.clear();
      notes.add(
          describe(thinnest.get())
              + ", so the mesh was made on a finer grid, with "
              + grid.samples()
              + " samples each way.");
    }
  }

  private static boolean isSame(Mesh a, Mesh b) {
    int count = a.vertexCount();
    return count == b.vertexCount()
        && Arrays.equals(a.x, 0, count, b.x, 0, count)
        && Arrays.equals(a.y, 0, count, b.y, 0, count)
        && Arrays.equals(a.z, 0, count, b.z, 0, count);
  }

  /** {@code cubes} has just made the mesh on this grid. */
  private static List<ThinSearch.Spot> search(Extraction grid, SurfaceExtractor cubes) {
    Field shape = grid.cube().shapeInGrid(grid.field());
    BatchField lifted = new FieldReader().inCube(shape, true);
    return BoxProver.of(shape, grid.threshold())
        .filter(prover -> lifted.isBounded())
        .map(prover -> new ThinSearch(lifted, prover, grid.threshold(), cubes.lattice).run())
        .orElse(List.of());
  }

  /** What is shorter than this each way is a speck: too small to print, or a few cells long. */
  private static double leastLength(Mesh mesh, Extraction source, double millimetres) {
    double size = mesh.bounds().longestSide();
    return millimetres > 0
        ? size * PrintableMesh.SMALLEST / millimetres
        : Math.min(size, SPECK_IN_CELLS * source.cell());
  }

  /** A solid that fills little of its grid gains from a smaller one. */
  private static GridCube tightest(Extraction source) {
    return GridFit.tightBox(source.field(), source.threshold())
        .filter(box -> !box.isEmpty() && box.longestSide() > 0)
        .map(GridCube::around)
        .filter(cube -> cube.half() < source.cube().half())
        .orElse(source.cube());
  }

  private static Extraction finer(Extraction grid, GridCube cube, ThinFeature feature) {
    double cell = Math.min(feature.thickness() / CELLS_ACROSS, grid.cell() / LEAST_REFINEMENT);
    double samples = Math.max(grid.samples(), Math.ceil(2 * cube.half() / cell) + 1);
    return new Extraction(
        grid.field(), grid.threshold(), (int) Math.min(Limits.SAMPLES, samples), cube);
  }

  private static String describe(ThinFeature feature) {
    return (feature.gap() ? "A gap" : "A part")
        + " near "
        + feature.place()
        + " is only about "
        + Words.number(feature.thickness(), 2)
        + (feature.gap() ? " wide" : " thick");
  }

  private static BadInput tooThin(ThinFeature part, double finest) {
    return new BadInput(
        "a part near "
            + part.place()
            + " is only about "
            + Words.number(part.thickness(), 2)
            + " thick, and even the finest grid would lose it; make it at least "
            + Words.number(CELLS_ACROSS * finest, 2)
            + " thick, or take it away");
  }

  private static void noteWhatIsLeft(List<ThinFeature> features, double least, List<String> notes) {
    features.stream()
        .filter(feature -> feature.gap() && feature.length() >= least)
        .max(Comparator.comparingDouble(ThinFeature::length))
        .ifPresent(gap -> notes.add(describe(gap) + ", which is too narrow for any grid."));
    List<ThinFeature> specks = features.stream().filter(feature -> !feature.gap()).toList();
    if (!specks.isEmpty()) {
      notes.add(
          (specks.size() == 1 ? "A speck" : Words.count(specks.size()) + " specks")
              + " of under "
              + Words.number(least, 2)
              + " each way fell between the samples, "
              + (specks.size() == 1 ? "near " : "one of them near ")
              + specks.get(0).place()
              + ".");
    }
  }

  /** A cap lies on a wall. A solid that is known to end there has only touched it. */
  private static boolean isCutByWalls(Mesh mesh, Extraction source) {
    Bounds box = mesh.bounds();
    boolean capped =
        Math.min(box.minX(), Math.min(box.minY(), box.minZ())) == -1
            || Math.max(box.maxX(), Math.max(box.maxY(), box.maxZ())) == 1;
    return capped && GridFit.tightBox(source.field(), source.threshold()).isEmpty();
  }
}
