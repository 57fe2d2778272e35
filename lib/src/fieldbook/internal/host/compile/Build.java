package fieldbook.internal.host.compile;

import fieldbook.internal.host.mistakes.SilentMistakes;
import fieldbook.internal.output.gl.Problem;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import processing.core.PApplet;

/**
 * A sketch, compiled.
 *
 * @param headerLines how many lines the preprocessor put before the first tab
 * @param bundled whether these are the very sources that Fieldbook was built with
 */
public record Build(
    Sketch sketch,
    List<Source> sources,
    Map<String, byte[]> classes,
    int headerLines,
    boolean bundled) {
  /** Stands for a sketch that has not been compiled, so that a window can wait for it. */
  public static Build none(Sketch sketch) {
    return new Build(sketch, List.of(), Map.of(), 0, false);
  }

  /** Whether the sources hold the same text as these. */
  public boolean isFrom(List<Source> others) {
    return Source.digest(sources).equals(Source.digest(others));
  }

  /** A slip that the compiler has let through, such as a draw() that is spelt Draw(). */
  public Optional<Problem> silentMistake() {
    return bundled ? Optional.empty() : silentMistakeIn(sources);
  }

  public static Optional<Problem> silentMistakeIn(List<Source> sources) {
    Map<String, String> files = new LinkedHashMap<>();
    sources.forEach(source -> files.put(source.name(), source.text()));
    return SilentMistakes.in(files);
  }

  /** A mistake of the whole sketch, with no line. */
  public SketchError mistake(String message, @Nullable Throwable cause) {
    return new SketchError(sources.get(0).problem(0, message), cause);
  }

  /** The class to run: the one named after the file, or else the first that is a PApplet. */
  public String mainClass() {
    return classes.keySet().stream()
        .filter(name -> !name.contains("$") && root(name) != null)
        .filter(
            name -> (new ClassReader(classes.get(name)).getAccess() & Opcodes.ACC_ABSTRACT) == 0)
        .min(Comparator.comparing(name -> !("." + name).endsWith("." + sketch.name())))
        .orElseThrow(() -> mistake("there is no class here that extends PApplet", null));
  }

  /** Among a class and its ancestors in the sketch, the one that extends PApplet, if any. */
  public @Nullable String root(String name) {
    byte[] bytes = classes.get(name);
    if (bytes == null) {
      return null;
    }
    String parent = new ClassReader(bytes).getSuperName().replace('/', '.');
    return parent.equals(PApplet.class.getName()) ? name : root(parent);
  }

  /** A line of compiled Java as a line of the user's own file: for generated Java, of its tab. */
  public Problem problem(@Nullable String javaFile, int line, String message) {
    return sources.stream()
        .filter(source -> source.name().equals(javaFile))
        .findFirst()
        .map(source -> source.problem(line, message))
        .orElseGet(() -> Pde.problem(sources, line - headerLines, message));
  }
}
