package fieldbook.lesson;

import fieldbook.base.Words;
import java.util.List;
import java.util.Map;

/** Checks the names in a lesson against what its sketch has. */
final class Names {
  /**
   * Version 1.0 let any sketch's lesson name these, and so they are never refused. The list is
   * frozen: today a sketch's effects say what it can show and measure.
   */
  private static final Map<String, String> ALWAYS_ALLOWED =
      Map.of(
          "overlay", "slice cells replay wireframe normals",
          "measure",
              "triangles vertices cellsvisited samplestaken particles r distance kept sum light-x height envelope lift");

  private Names() {}

  /** Refuses a name of some kind that is not among the known ones. */
  static void check(String kind, String name, List<String> known) {
    if (!List.of(ALWAYS_ALLOWED.getOrDefault(kind, "").split(" ")).contains(Words.key(name))) {
      Words.pick(kind, name, known);
    }
  }
}
