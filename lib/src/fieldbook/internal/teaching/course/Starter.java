package fieldbook.internal.teaching.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Pde;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.compile.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The student's copy of an exercise: the teacher's sketch with its answers cut out. */
final class Starter {
  private static final List<String> LAMBDA_RESULTS = List.of("0", "false", "null");

  private Starter() {}

  /** Its sources, which are known to compile. */
  static List<Source> of(Build teachers) {
    SketchError first = null;
    for (String lambdaResult : LAMBDA_RESULTS) {
      List<Source> cut =
          teachers.sources().stream().map(source -> cut(teachers, source, lambdaResult)).toList();
      try {
        return Builder.compile(teachers.sketch(), cut).sources();
      } catch (SketchError mistake) {
        first = first != null ? first : mistake;
      }
    }
    throw new BadInput(
        teachers.sketch().name()
            + " does not compile with its answers cut out ("
            + Objects.requireNonNull(first).problem.message().lines().findFirst().orElse("")
            + "); within the answer, say what stands in its place, as in '// starter: return 0;'");
  }

  private static Source cut(Build teachers, Source source, String lambdaResult) {
    String text =
        AnswerLines.join(
            AnswerLines.cut(
                source,
                gap ->
                    gap.standIn().isEmpty()
                        ? standIns(teachers, source).of(gap, lambdaResult)
                        : gap.standIn()));
    return new Source(source.file, text.getBytes(UTF_8));
  }

  private static StarterStubs standIns(Build teachers, Source source) {
    if (!Sketch.isPde(source.file)) {
      return new StarterStubs(source.text(), 0);
    }
    Pde.Java java = Pde.toJava(teachers.sketch(), teachers.sources());
    long earlierTabs =
        teachers.sources().stream()
            .takeWhile(tab -> tab != source)
            .filter(tab -> Sketch.isPde(tab.file))
            .mapToLong(tab -> tab.text().lines().count())
            .sum();
    return new StarterStubs(java.text(), java.headerLines() + (int) earlierTabs);
  }

  /** Copies what a sketch's folder holds for it to run with. A lesson kept there stays behind. */
  static void copyData(Sketch from, Path folder) {
    Stream.of("data", "code")
        .filter(any -> from.tabs())
        .flatMap(part -> Folders.list(from.folder().resolve(part)).stream())
        .filter(entry -> !entry.endsWith("lessons"))
        .forEach(entry -> FileTrees.copy(entry, folder.resolve(from.folder().relativize(entry))));
  }

  private static boolean needsFolder(Sketch sketch) {
    return sketch.tabs() || Sketch.isPde(sketch.main());
  }

  /**
   * Writes it under a name into a folder of sketches, and returns the file or folder that it is.
   */
  static Path write(Build teachers, String name, Path sketches) {
    Sketch sketch = teachers.sketch();
    Path folder = needsFolder(sketch) ? sketches.resolve(name) : sketches;
    Path main = folder.resolve(name + "." + AtomicFile.extension(sketch.main()));
    for (Source source : of(teachers)) {
      AtomicFile.write(
          source.file.equals(sketch.main()) ? main : folder.resolve(source.name()),
          out -> out.write(source.bytes()));
    }
    copyData(sketch, folder);
    return needsFolder(sketch) ? folder : main;
  }

  /** The student's sketch under a root, which is put there unless it is there already. */
  static Sketch place(Build teachers, Path root) {
    String name = studentsName(teachers.sketch(), root);
    Path sketches = root.resolve("sketches");
    if (find(name, root).isEmpty()) {
      // It is whole before it has its name, and a move replaces nothing.
      Path draft = sketches.resolve(".fieldbook-" + ProcessHandle.current().pid());
      try {
        try {
          Path made = write(teachers, name, draft);
          Files.move(made, sketches.resolve(made.getFileName()));
        } finally {
          FileTrees.remove(draft);
        }
      } catch (IOException e) {
        throw AtomicFile.failure(sketches.resolve(name), e);
      }
    }
    return find(name, root).orElseThrow();
  }

  /** The student's sketch under a root, if it is there. */
  static Optional<Sketch> placed(Sketch teachers, Path root) {
    return find(studentsName(teachers, root), root);
  }

  private static String studentsName(Sketch teachers, Path root) {
    boolean taken =
        find(teachers.name(), root)
            .filter(found -> isSameFile(found.main(), teachers.main()))
            .isPresent();
    return teachers.name() + (taken ? "_mine" : "");
  }

  private static Optional<Sketch> find(String name, Path root) {
    return Sketchbook.in(root).stream()
        .filter(found -> Words.key(found.name()).equals(Words.key(name)))
        .findFirst();
  }

  private static boolean isSameFile(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException e) {
      return false;
    }
  }
}
