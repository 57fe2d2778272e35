package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.engine.files.ScratchFolder;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.load.SketchFiles;
import fieldbook.internal.output.files.Presets;
import fieldbook.internal.teaching.lesson.Lesson;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a {@link Handout}: a lesson, its sketches and their data, with every answer left out. */
public final class HandoutWriter {
  private static final Pattern FILE_NAME = Pattern.compile("\"([\\p{L}\\p{N}_ ./-]+\\.\\w+)\"");

  private final Lesson lesson;
  private final Sketch lessons;
  private final Consumer<String> warn;
  private final ScratchFolder draft = new ScratchFolder();

  /** Each sketch that has been put in, and its copy. */
  private final Map<Sketch, Sketch> copies = new LinkedHashMap<>();

  private final Map<Path, String> pictures = new HashMap<>();
  private final Set<String> libraryCalls = new TreeSet<>();

  /** {@code lessons} is the sketch that the steps show unless they name another. */
  public HandoutWriter(Lesson lesson, Sketch lessons, Consumer<String> warn) {
    this.lesson = lesson;
    this.lessons = lessons;
    this.warn = warn;
  }

  /** The zip appears only once it is whole. */
  public void write(Path zip, BiConsumer<Integer, Integer> progress) {
    try (Sandbox sandbox = new Sandbox(true)) {
      write(zip, progress, sandbox);
    }
  }

  void write(Path zip, BiConsumer<Integer, Integer> progress, GradingJob.Runner runner) {
    try (draft) {
      if (Handout.of(lesson).isPresent()) {
        throw new BadInput("this is a hand-out already; give the lesson that it was made from");
      } else if (!AtomicFile.extension(zip).equals("zip")) {
        throw new BadInput("a hand-out is a .zip file, not " + zip);
      }
      for (int n = 0; n < lesson.steps().size(); n++) {
        progress.accept(n, lesson.steps().size());
        record(n + 1, lesson.steps().get(n), runner);
      }
      progress.accept(lesson.steps().size(), lesson.steps().size());
      String name = AtomicFile.stem(lesson.file()) + ".md";
      String text = HandoutText.of(lesson, this::setting, this::picture);
      AtomicFile.write(
          draft.folder.resolve(name), out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
      String own = lessons.equals(Figure.blackboard()) ? "" : address(lessons, false);
      List<String> starters =
          copies.keySet().stream()
              .filter(AnswerLines::areIn)
              .map(one -> address(one, true))
              .toList();
      Handout.writeManifest(draft.folder, name, own, starters, libraryCalls);
      FileTrees.zip(draft.folder, any -> true, zip);
    }
  }

  /** Runs a step's sketch if the students will have only its starter. */
  private void record(int number, Lesson.Step step, GradingJob.Runner runner) {
    Sketch sketch = Figure.sketch(lesson, step, lessons);
    if (step.first("exercise").isPresent()) {
      Exercise exercise = new Exercise(lesson, List.of(step), InputSet.HANDOUT);
      libraryCalls.addAll(exercise.record(draft.folder, runner));
    } else if (isCut(step)) {
      warn.accept(
          "step %d shows %s, which holds an answer, so students get only a picture of it there"
              .formatted(number, sketch.name()));
    } else {
      return;
    }
    new SubmissionRunner(lesson, sketch, runner)
        .portrait(step)
        .ifPresent(picture -> Handout.writePicture(draft.folder, lesson, step, picture));
  }

  private boolean isCut(Lesson.Step step) {
    Sketch sketch = Figure.sketch(lesson, step, lessons);
    return step.first("exercise").isPresent()
        || (AnswerLines.areIn(sketch) && !Sketchbook.algorithms().contains(sketch));
  }

  /** A setting's value in the hand-out; empty if it is left out. */
  private Optional<String> setting(Lesson.Step step, Lesson.Directive directive) {
    Sketch sketch = Figure.sketch(lesson, step, lessons);
    return switch (directive.key()) {
      case "answer" -> Optional.empty();
      case "exercise" -> Optional.of(address(sketch, true));
      case "sketch" -> Optional.of(address(sketch, false));
      // In a starter the lines have other numbers, and some words may be the answer's.
      case "code" ->
          Optional.of(directive.value())
              .filter(
                  words -> !isCut(step) || (!words.matches(".*\\d") && holds(copy(sketch), words)));
      default -> Optional.of(directive.value());
    };
  }

  private static boolean holds(Sketch sketch, String words) {
    return StepSketch.find(line -> line.contains(words), Source.of(sketch)).isPresent();
  }

  /** The plain algorithms come with Fieldbook, so a step that only shows one just names it. */
  private String address(Sketch sketch, boolean asStarter) {
    return !asStarter && Sketchbook.algorithms().contains(sketch)
        ? sketch.name()
        : draft.folder.relativize(copy(sketch).main()).toString().replace('\\', '/');
  }

  private Sketch copy(Sketch sketch) {
    if (!copies.containsKey(sketch)) {
      // Each has a folder of its own, since two of them may have one name.
      Path folder = draft.folder.resolve("sketch-" + (copies.size() + 1));
      Sketch copy =
          Sketch.at(Starter.write(Builder.of(sketch), sketch.name(), folder)).orElseThrow();
      copyPresets(sketch, copy);
      copyNamedData(sketch, copy);
      copies.put(sketch, copy);
    }
    return Objects.requireNonNull(copies.get(sketch));
  }

  private static void copyPresets(Sketch from, Sketch to) {
    Presets presets =
        new Presets(from.name(), List.of(Folders.here(), from.folder(), Folders.home()));
    Path folder = to.folder().resolve("data/presets").resolve(from.name());
    for (String name : presets.names()) {
      FileTrees.copy(presets.file(name), folder.resolve(name + ".json"));
    }
  }

  /** A lone file shares a data folder with other sketches, so only what it names is its own. */
  private static void copyNamedData(Sketch from, Sketch to) {
    SketchFiles files = new SketchFiles(from);
    Source.of(to).stream()
        .flatMap(source -> FILE_NAME.matcher(source.text()).results())
        .map(found -> found.group(1))
        .filter(name -> !from.tabs() && !name.contains("..") && !name.startsWith("/"))
        .forEach(
            name ->
                Stream.of(files.data(name), from.folder().resolve(name))
                    .filter(file -> Files.isRegularFile(file) && !Sketch.isSource(file))
                    .limit(1)
                    .forEach(file -> FileTrees.copy(file, to.folder().resolve("data/" + name))));
  }

  /** Brings a caption's picture along, and returns its new address. */
  private Optional<String> picture(String address) {
    Optional<Path> found =
        lesson
            .picture(address)
            .filter(file -> AtomicFile.extension(file).matches("png|jpe?g|gif|webp|svg|tiff?|bmp"));
    found.ifPresent(
        file -> {
          pictures.putIfAbsent(
              file, "pictures/" + (pictures.size() + 1) + "." + AtomicFile.extension(file));
          FileTrees.copy(file, draft.folder.resolve(pictures.get(file)));
        });
    return found.map(pictures::get);
  }
}
