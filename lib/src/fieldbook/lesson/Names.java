package fieldbook.lesson;

import fieldbook.base.Words;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * Version 1.0 let any sketch's lesson name these, and so they are never refused. The lists are
 * frozen: today a sketch's effects say what it can show and measure.
 */
final class Names {
  private static final List<String> OVERLAYS =
      List.of("slice cells replay wireframe normals".split(" "));
  private static final List<String> MEASURES =
      List.of(
          "triangles vertices cellsvisited samplestaken particles r distance kept sum light-x height envelope lift"
              .split(" "));

  private Names() {}

  /** Refuses an overlay that is not among the known ones. */
  static void checkOverlay(String name, List<String> known) {
    if (!OVERLAYS.contains(Words.key(name))) {
      Words.pick("overlay", name, known);
    }
  }

  /** The known measures, and those of the list that a formula names besides. */
  static List<String> withAlwaysAllowed(String formula, Collection<String> known) {
    Stream<String> more =
        MEASURES.stream()
            .filter(name -> Words.find(name, known).isEmpty())
            .filter(name -> Words.key(formula).matches(".*\\b" + name + "\\b.*"));
    return Stream.concat(known.stream(), more).toList();
  }
}
