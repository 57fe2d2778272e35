package fieldbook.host;

import fieldbook.base.Internal;
import fieldbook.stage.gl.Problem;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A sketch, compiled.
 *
 * @param headerLines how many lines the preprocessor put before the first tab
 * @param bundled whether these are the very sources that Fieldbook was built with
 */
@Internal
public record Build(
    Sketch sketch,
    List<Source> sources,
    Map<String, byte[]> classes,
    int headerLines,
    boolean bundled) {
  /** Compiles a sketch as its files are now, unless that was done when Fieldbook was built. */
  public static Build of(Sketch sketch) {
    List<Source> sources = Source.of(sketch);
    return Prebuilt.find(sources)
        .map(classes -> new Build(sketch, sources, classes, 0, true))
        .orElseGet(() -> compile(sketch, sources));
  }

  public static Build compile(Sketch sketch, List<Source> sources) {
    if (!canCompile()) {
      throw new Mistake(
          sources
              .get(0)
              .problem(
                  0,
                  "compiling and reloading need a JDK, and this Java has no compiler; install a JDK, version 17 or later"));
    }
    return Javac.compile(sketch, sources);
  }

  public static boolean canCompile() {
    return ModuleLayer.boot().findModule("jdk.compiler").isPresent();
  }

  /** Whether the sources hold the same text as these. */
  public boolean isFrom(List<Source> others) {
    return Prebuilt.digest(sources).equals(Prebuilt.digest(others));
  }

  /** A line of compiled Java as a line of the user's own file: for generated Java, of its tab. */
  Problem problem(@Nullable String javaFile, int line, String message) {
    return sources.stream()
        .filter(source -> source.name().equals(javaFile))
        .findFirst()
        .map(source -> source.problem(line, message))
        .orElseGet(() -> Pde.problem(sources, line - headerLines, message));
  }
}
