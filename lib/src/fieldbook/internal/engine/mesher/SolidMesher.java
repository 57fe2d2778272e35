package fieldbook.internal.engine.mesher;

import fieldbook.field.Field;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.Extent;
import fieldbook.internal.engine.lift.SurfaceTape;
import fieldbook.internal.engine.lift.Tape;
import fieldbook.mesh.Mesh;

/**
 * Meshes a solid to within a tolerance, in three steps.
 *
 * <ol>
 *   <li>An {@link Octree} covers the surface with cells, in each of which it is a few simple,
 *       smooth pieces.
 *   <li>A {@link CellMesher} fills each cell with triangles that are within the tolerance and
 *       follow any sharp edge. By the way that they are made, they form a closed manifold that does
 *       not cross itself.
 *   <li>The {@link Simplifier} removes all the vertices that it can while that stays true.
 * </ol>
 *
 * <p>The result is the same, bit for bit, on any number of threads.
 */
final class SolidMesher {
  /** A formula that cannot be read has no bounds, so it is sampled in at least so many cells. */
  private static final int CELLS_ACROSS_IF_UNREAD = 32;

  /** An estimate of the triangles can be low, so the tolerance that is suggested leaves room. */
  private static final double ROOM_IN_SUGGESTION = 4;

  private SolidMesher() {}

  /** The mesh has no colours yet. */
  static Mesh mesh(MeshRequest request, Workers workers) {
    Extent box = request.box();
    if (box.isEmpty() || box.longestSide() == 0) {
      return new Mesh();
    }
    double finest = OctreeGrid.finestTolerance(box);
    double tolerance = request.tolerance();
    // A formula that cannot be read may have side effects, so one thread calls it.
    workers.keepOrder(request.tape() == null);
    MeshJob job = new MeshJob(workers);
    try {
      if (tolerance < finest) {
        // The finest that is allowed may itself take too many triangles.
        octree(request, finest, job).requireRoom();
        throw tooFine(tolerance, "is too fine for the numbers that hold this solid", finest);
      }
      Octree octree = octree(request, tolerance, job);
      WorkingMesh working = new WorkingMesh(octree.mesh());
      Specks.removeFrom(working, tolerance);
      new Simplifier(working, octree, job).run();
      return new ShadedMesh(octree.newSearch().sampler, tolerance).of(working);
    } catch (MeshJob.TooLarge e) {
      // The triangles on a curved surface grow in step with 1 over the tolerance.
      double excess = e.triangles / MeshJob.mostTriangles();
      throw tooFine(
          tolerance,
          "would take over "
              + Words.number(MeshJob.mostTriangles() / 1e6, 2)
              + " million triangles"
              + (MeshJob.mostTriangles() < MeshJob.MOST_TRIANGLES ? ", and all the memory" : ""),
          ROOM_IN_SUGGESTION * excess * Math.max(tolerance, finest));
    }
  }

  private static Octree octree(MeshRequest request, double tolerance, MeshJob job) {
    OctreeGrid grid = OctreeGrid.around(request.box(), tolerance);
    Tape tape = request.tape();
    if (tape == null && !isSteady(request.solid(), request.box())) {
      throw WorkingMesh.unsteadyFormula();
    } else if (tape != null) {
      return new Octree(SurfaceTape.of(tape), grid, grid.size(), job);
    }
    SurfaceTape sampled = SurfaceTape.of(new UnreadFormula(request.solid(), (float) tolerance / 8));
    int largest = Math.max(2 * OctreeGrid.SMALLEST, grid.size() / CELLS_ACROSS_IF_UNREAD);
    return new Octree(sampled, grid, largest, job);
  }

  /** A formula that calls random() would otherwise be split until the memory ran out. */
  private static boolean isSteady(Field solid, Extent box) {
    return Fingerprint.of(solid, box, true).matches(Fingerprint.of(solid, box, true));
  }

  private static BadInput tooFine(double tolerance, String why, double least) {
    double digit = Math.pow(10, Math.floor(Math.log10(least)));
    return new BadInput(
        "a tolerance of "
            + Words.number(tolerance, 3)
            + " "
            + why
            + "; use mesh("
            + Words.number(Math.ceil(least / digit) * digit, 1)
            + "f) or more");
  }
}
