package fieldbook.internal.host.compile;

import fieldbook.internal.output.gl.Problem;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import processing.mode.java.preproc.PdePreprocessIssue;
import processing.mode.java.preproc.PdePreprocessor;
import processing.mode.java.preproc.PreprocessorResult;
import processing.utils.SketchException;

/** Joins a sketch's tabs and puts them through Processing's own preprocessor, which keeps lines. */
public final class Pde {
  /** The generated source, and how many lines it has before the first tab's first. */
  public record Java(String className, String text, int headerLines) {}

  private Pde() {}

  public static Java toJava(Sketch sketch, List<Source> sources) {
    String name =
        sketch.name().replaceAll("\\P{javaJavaIdentifierPart}", "_").replaceFirst("^\\d", "_$0");
    String joined = tabs(sources).map(Source::text).collect(Collectors.joining());
    StringWriter java = new StringWriter();
    List<String> packages = packages(sketch);
    PreprocessorResult result;
    try {
      result = PdePreprocessor.builderFor(name).setTabSize(2).build().write(java, joined, packages);
    } catch (SketchException | RuntimeException e) {
      throw new SketchError(
          sources
              .get(0)
              .problem(0, "Processing cannot make sense of this; is a bracket or a quote missing?"),
          e);
    }
    if (!result.getPreprocessIssues().isEmpty()) {
      PdePreprocessIssue issue = result.getPreprocessIssues().get(0);
      throw new SketchError(problem(sources, issue.getLine(), issue.getMsg()));
    }
    return new Java(name, java.toString(), result.getHeaderOffset());
  }

  /** Whatever is in the code folder is imported without asking, as in Processing. */
  private static List<String> packages(Sketch sketch) {
    Set<String> packages = new TreeSet<>();
    for (Path jar : sketch.jars()) {
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        zip.stream()
            .map(ZipEntry::getName)
            .filter(entry -> entry.matches("[\\w/]+/\\w+\\.class"))
            .forEach(
                entry ->
                    packages.add(entry.substring(0, entry.lastIndexOf('/')).replace('/', '.')));
      } catch (IOException e) {
        throw new SketchError(
            new Problem(String.valueOf(jar.getFileName()), 0, "", "it is damaged, or is not a jar"),
            e);
      }
    }
    return List.copyOf(packages);
  }

  /**
   * The preprocessor moves these calls from setup() into a settings() of its own, even a second.
   */
  static Optional<Problem> besideSettings(List<Source> sources) {
    Pattern call =
        Pattern.compile(
            "(?s)\\bvoid\\s+setup\\s*\\(.*?(?<![.\\w])(size|fullScreen|smooth|noSmooth|pixelDensity)\\s*\\(");
    return tabs(sources)
        .flatMap(
            tab ->
                call.matcher(tab.text())
                    .results()
                    .map(
                        found ->
                            tab.problem(
                                (int) tab.text().substring(0, found.end()).lines().count(),
                                found.group(1)
                                    + "() cannot be in setup() when the sketch has a settings(); move it into settings()")))
        .findFirst();
  }

  private static Stream<Source> tabs(List<Source> sources) {
    return sources.stream().filter(source -> Sketch.isPde(source.file));
  }

  /**
   * A line of the joined tabs, as a line of one of them. Past the end it is the last tab's last.
   */
  static Problem problem(List<Source> sources, int joinedLine, String message) {
    Problem last = sources.get(0).problem(0, message);
    int line = joinedLine;
    for (Source tab : tabs(sources).toList()) {
      int length = (int) tab.text().lines().count();
      last = tab.problem(Math.max(0, Math.min(line, length)), message);
      if (line <= length) {
        break;
      }
      line -= length;
    }
    return last;
  }
}
