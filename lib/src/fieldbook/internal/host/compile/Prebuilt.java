package fieldbook.internal.host.compile;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The step of Fieldbook's own build that compiles the bundled sketches. They then start a second
 * sooner, and on a Java with no compiler.
 */
public final class Prebuilt {
  private Prebuilt() {}

  /** Takes the folder of sketches, and the folder of classes to add to. */
  public static void main(String[] args) {
    List<Build> builds = new ArrayList<>();
    for (String part : List.of("", "algorithms")) {
      for (Sketch sketch : Sketchbook.inFolder(Path.of(args[0], part))) {
        if (sketch.tabs()) {
          continue; // A folder's jars are not in the digest.
        }
        try {
          builds.add(Javac.compile(sketch, Source.of(sketch)));
        } catch (SketchError e) {
          // Someone is in the middle of editing it. They will hear when they run it.
        }
      }
    }
    BuildStore.bundle(builds, Path.of(args[1]));
  }
}
