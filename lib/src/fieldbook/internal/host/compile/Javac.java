package fieldbook.internal.host.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.export.ExportLayers;
import fieldbook.internal.host.mistakes.CompilerAnalysis;
import fieldbook.internal.host.mistakes.SyntaxMistakes;
import fieldbook.internal.host.mistakes.TypeMistakes;
import fieldbook.internal.host.mistakes.UnpairedMarks;
import fieldbook.internal.host.mistakes.UserLine;
import fieldbook.internal.output.gl.Problem;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles one sketch, alone and in memory, so that a broken neighbour cannot matter. */
final class Javac {
  private static final List<String> OPTIONS =
      List.of("-g", "-proc:none", "-Xlint:none", "-source", "17", "-target", "17");
  private static final String EMPTY_SKETCH =
      "public class EmptySketch extends processing.core.PApplet {}";
  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

  /** Kept, because indexing the jars takes longer than compiling a sketch. */
  private static final StandardJavaFileManager FILES =
      COMPILER.getStandardFileManager(null, Locale.ROOT, UTF_8);

  /** The sketch and jars that were last compiled, and a compiler that has seen only those. */
  private static List<Object> last = List.of();

  private static @Nullable WarmJavac warm;

  private Javac() {}

  /**
   * Fieldbook records an SVG itself, so the library is needed only by code that names its class.
   */
  private static String withoutSvgImport(String source) {
    return source.contains("PGraphicsSVG")
        ? source
        : source.replaceAll("(?m)^[ \\t]*import[ \\t]+processing\\.svg\\.\\*[ \\t]*;", "");
  }

  private static final class Text extends SimpleJavaFileObject {
    final String file;
    final String text;

    Text(String file, String text) {
      super(new File("/", file).toURI(), Kind.SOURCE);
      this.file = file;
      this.text = withoutSvgImport(text);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    /** A copy saved under another name still runs. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info");
    }
  }

  static synchronized Build compile(Sketch sketch, List<Source> sources) {
    List<Text> units = new ArrayList<>();
    int headerLines = 0;
    if (Sketch.isPde(sketch.main())) {
      Pde.Java java = preprocess(sketch, sources);
      units.add(new Text(java.className() + ".java", java.text()));
      headerLines = java.headerLines();
    }
    for (Source source : sources) {
      if (!Sketch.isPde(source.file)) {
        boolean isEmptySketch = source.file.equals(sketch.main()) && source.text().isBlank();
        units.add(new Text(source.name(), isEmptySketch ? EMPTY_SKETCH : source.text()));
      }
    }
    Build build = new Build(sketch, sources, new TreeMap<>(), headerLines, false);
    compileWarm(sketch, units).ifPresent(build.classes()::putAll);
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    if (build.classes().isEmpty()
        && !COMPILER
            .getTask(
                Writer.nullWriter(),
                inMemory(sketch, build.classes()),
                diagnostics,
                OPTIONS,
                null,
                units)
            .call()) {
      Diagnostic<? extends JavaFileObject> first =
          diagnostics.getDiagnostics().stream()
              .filter(d -> d.getKind() == Diagnostic.Kind.ERROR)
              .min(Comparator.comparing(d -> missingPackage(d).isEmpty()))
              .orElseThrow();
      throw new SketchError(explain(first, build, units));
    }
    build.mainClass();
    return build;
  }

  private static Pde.Java preprocess(Sketch sketch, List<Source> sources) {
    try {
      return Pde.toJava(sketch, sources);
    } catch (SketchError refusal) {
      throw unpairedMark(sources)
          .or(
              () ->
                  sources.stream()
                      .filter(source -> Sketch.isPde(source.file))
                      .flatMap(tab -> syntaxMistake(tab).stream())
                      .findFirst())
          .map(SketchError::new)
          .orElse(refusal);
    }
  }

  private static Optional<Problem> unpairedMark(List<Source> sources) {
    return sources.stream()
        .flatMap(source -> UnpairedMarks.in(source.name(), source.text()).stream())
        .findFirst();
  }

  /** What Java's own parser makes of a tab that Processing's has refused. */
  private static Optional<Problem> syntaxMistake(Source tab) {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<Text> unit = List.of(new Text("Tab.java", SyntaxMistakes.asJava(tab.text())));
    try {
      ((JavacTask) COMPILER.getTask(Writer.nullWriter(), FILES, diagnostics, OPTIONS, null, unit))
          .parse();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return diagnostics.getDiagnostics().stream()
        .filter(found -> found.getKind() == Diagnostic.Kind.ERROR)
        .findFirst()
        .flatMap(
            error ->
                SyntaxMistakes.explain(
                        error,
                        new UserLine(tab.name(), tab.text(), (int) error.getLineNumber() - 1))
                    .map(problem -> problem.followedBy(ownWords(error))));
  }

  /** An error in plain words, at its line of the user's file. */
  private static Problem explain(
      Diagnostic<? extends JavaFileObject> error, Build build, List<Text> units) {
    String file = error.getSource() instanceof Text text ? text.file : null;
    int number = (int) error.getLineNumber();
    Optional<String> library = missingPackage(error);
    if (library.isPresent()) {
      String cure = howToGet(library.get());
      return importOf(library.get(), build.sources(), cure)
          .orElseGet(() -> build.problem(file, number, cure));
    }
    Problem raw = build.problem(file, number, tidy(error.getMessage(Locale.ROOT)));
    if (raw.message().startsWith("method settings() is already defined")) {
      return Pde.besideSettings(build.sources()).orElse(raw);
    }
    Source source =
        build.sources().stream()
            .filter(one -> one.name().equals(raw.file()))
            .findFirst()
            .orElseThrow();
    UserLine line = new UserLine(source.name(), source.text(), raw.line());
    return unpairedMark(build.sources())
        .or(
            () ->
                TypeMistakes.covers(error)
                    ? TypeMistakes.explain(analyse(build.sketch(), units), error, line)
                    : SyntaxMistakes.explain(error, line))
        .map(problem -> problem.followedBy(ownWords(error)))
        .orElse(raw);
  }

  private static String ownWords(Diagnostic<?> error) {
    return "Java says: " + tidy(error.getMessage(Locale.ROOT)).lines().findFirst().orElse("");
  }

  /** With -parameters, the compiler also reads the names of the libraries' arguments. */
  private static CompilerAnalysis analyse(Sketch sketch, List<Text> units) {
    List<String> options = Stream.concat(OPTIONS.stream(), Stream.of("-parameters")).toList();
    try {
      return new CompilerAnalysis(
          (JavacTask)
              COMPILER.getTask(
                  Writer.nullWriter(),
                  inMemory(sketch, new TreeMap<>()),
                  found -> {},
                  options,
                  null,
                  units));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** From a sketch's second compilation on, the compiler is kept. */
  private static Optional<Map<String, byte[]>> compileWarm(Sketch sketch, List<Text> units) {
    List<Object> now = List.of(sketch, sketch.jars());
    Optional<Map<String, byte[]>> classes = Optional.empty();
    try {
      if (now.equals(last)) {
        warm = warm != null ? warm : new WarmJavac(written -> inMemory(sketch, written));
        classes = warm.compile(OPTIONS, units);
      }
    } catch (ReflectiveOperationException e) {
      // Another Java's compiler may be built otherwise. It is then only slower.
    }
    last = now;
    warm = classes.isPresent() ? warm : null;
    return classes;
  }

  /** A name in lower case that javac takes for a package may also be a misspelt variable. */
  private static Optional<String> missingPackage(Diagnostic<? extends JavaFileObject> error) {
    if (!error.getCode().equals("compiler.err.doesnt.exist")
        || !(error.getSource() instanceof Text unit)) {
      return Optional.empty();
    }
    String name = error.getMessage(Locale.ROOT).replaceAll("^package | does not exist$", "");
    return Optional.of(name)
        .filter(
            missing ->
                !missing.matches("(javax?|fieldbook)\\b.*")
                    && importing(missing).matcher(unit.text).find());
  }

  private static Pattern importing(String name) {
    return Pattern.compile("\\bimport\\s+(static\\s+)?" + Pattern.quote(name) + "\\.");
  }

  /** The preprocessor moves imports to the top, where they have no line of the user's. */
  private static Optional<Problem> importOf(String name, List<Source> sources, String message) {
    return sources.stream()
        .flatMap(
            source -> {
              List<String> lines = source.text().lines().toList();
              return IntStream.range(0, lines.size())
                  .filter(i -> importing(name).matcher(lines.get(i)).find())
                  .mapToObj(i -> source.problem(i + 1, message));
            })
        .findFirst();
  }

  private static String howToGet(String name) {
    if (name.equals("processing.pdf")) {
      return ExportLayers.NO_PDF + ". Take this import out";
    }
    return "the library "
        + name
        + " is not installed; install it in Processing's Contribution Manager, or put its folder or jar in "
        + Folders.home().resolve("lib")
        + " or in the sketch's code/ folder, and start Fieldbook again";
  }

  private static String tidy(String message) {
    return message
        .replaceAll("\\n\\s*location:.*", "")
        .replaceAll("\\n\\s*symbol:\\s*", ": ")
        .replaceAll("\\b(java\\.lang|processing\\.core|fieldbook(\\.[a-z]+)+)\\.(?=[A-Z])", "");
  }

  private static JavaFileManager inMemory(Sketch sketch, Map<String, byte[]> classes) {
    Stream<File> ours =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(File::new);
    try {
      FILES.setLocation(
          StandardLocation.CLASS_PATH,
          Stream.concat(ours, sketch.jars().stream().map(Path::toFile)).toList());
      FILES.setLocation(StandardLocation.SOURCE_PATH, List.of());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new ForwardingJavaFileManager<>(FILES) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(new File("/", name).toURI(), kind) {
          @Override
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              @Override
              public void close() {
                classes.put(name, toByteArray());
              }
            };
          }
        };
      }

      @Override
      public boolean contains(Location location, FileObject file) {
        return true;
      }
    };
  }
}
