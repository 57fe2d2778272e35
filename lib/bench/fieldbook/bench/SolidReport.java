package fieldbook.bench;

import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.mesher.SolidMeshes;
import fieldbook.solid.Solid;
import java.util.List;

/** How long {@code solid.mesh()} takes on one thread, once Java has compiled it. */
final class SolidReport {
  private static final long NANOS_FOR_A_ROW = 5_000_000_000L;

  private record Row(String title, Solid solid, float tolerance) {}

  private SolidReport() {}

  private static List<Row> rows() {
    Solid plate = Solid.box(40, 10, 20).difference(Solid.cylinder(2.5f, 12));
    Solid lattice =
        Solid.sphere(0.92f)
            .intersection(Solid.gyroid(0.62f, 0.09f), 0.08f)
            .difference(Solid.plane().move(0, -0.8f, 0))
            .twist(1f / 3);
    return List.of(
        new Row("gyroid", Solid.of(Formulas.ALL.get(0)), 0.002f),
        new Row("Sculpt's lattice", lattice, 0.004f),
        new Row("chain", Solid.of(Formulas.ALL.get(2)), 0.002f),
        new Row("bored cube", Solid.of(Formulas.ALL.get(1)), 0.002f),
        new Row("ball", Solid.sphere(0.9f), 0.002f),
        new Row("plate with a hole", plate, 0.02f));
  }

  static void print() {
    System.out.println("\n| Solid | Tolerance | Triangles | Best ms |\n|---|--:|--:|--:|");
    // A frame decides how many threads the mesher has.
    new SolidMeshes(new Workers(1), used -> {}).beginFrame(false);
    // The mesher is a lot of code, so Java needs a round of all the solids to compile it.
    rows().forEach(SolidReport::bestNanos);
    for (Row row : rows()) {
      int triangles = row.solid.mesh(row.tolerance).triangleCount();
      System.out.printf(
          "| %s | %s | %,d | %.1f |%n", row.title, row.tolerance, triangles, bestNanos(row) / 1e6);
    }
    SolidMeshes.leaveFrame();
  }

  private static long bestNanos(Row row) {
    long end = System.nanoTime() + NANOS_FOR_A_ROW;
    long best = Long.MAX_VALUE;
    float tolerance = row.tolerance;
    do {
      tolerance = Math.nextUp(tolerance); // The same tolerance would get the last mesh again.
      long start = System.nanoTime();
      row.solid.mesh(tolerance);
      best = Math.min(best, System.nanoTime() - start);
    } while (System.nanoTime() < end);
    return best;
  }
}
