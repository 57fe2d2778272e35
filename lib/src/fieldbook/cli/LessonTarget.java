package fieldbook.cli;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.internal.teaching.course.Figure;
import fieldbook.internal.teaching.course.Handout;
import fieldbook.internal.teaching.course.HostedClassroom;
import fieldbook.internal.teaching.lesson.Lesson;
import fieldbook.internal.teaching.lesson.LessonFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A lesson, and the sketch that its steps show unless they name another. */
record LessonTarget(Lesson lesson, Sketch sketch) {
  private static List<Path> roots() {
    return List.of(Folders.here(), Folders.home());
  }

  private static boolean isFile(String target) {
    return target.matches("(?is).*\\.(md|markdown)");
  }

  /** Lists the user's own lessons and the bundled ones, each with its title. */
  static void printAll() {
    for (String name : LessonFile.in(roots()).map(AtomicFile::stem).distinct().toList()) {
      String about;
      try {
        Lesson lesson = LessonFile.read(file(name));
        about = lesson.title() + ", in " + lesson.steps().size() + " steps";
      } catch (BadInput mistake) {
        about = "cannot be played: " + mistake.getMessage();
      }
      System.out.printf("%-12s %s%n", name, about);
    }
    System.err.println("To play one, type: fieldbook lesson NAME");
  }

  /** The file of a lesson that is given by its file, its name or its sketch. */
  static Path file(String target) {
    if (isFile(target)) {
      return Path.of(target);
    } else if (Handout.isAt(Path.of(target))) {
      return Handout.open(Path.of(target), Folders.here());
    }
    return LessonFile.find(target, roots())
        .or(() -> Sketch.at(Path.of(target)).flatMap(LessonTarget::lessonOf))
        .or(() -> named(target).flatMap(LessonTarget::lessonOf))
        .or(() -> Optional.of(Path.of(target)).filter(Files::isRegularFile))
        .orElseThrow(
            () ->
                new BadInput(
                    Words.unknown(
                        "lesson",
                        target,
                        LessonFile.in(roots()).map(AtomicFile::stem).distinct().toList())));
  }

  private static Optional<Path> lessonOf(Sketch sketch) {
    return LessonFile.find(sketch.name(), List.of(Folders.here(), sketch.folder(), Folders.home()));
  }

  private static Optional<Sketch> named(String name) {
    return Words.find(name, Sketchbook.all().stream().map(Sketch::name).toList())
        .map(Sketchbook::named);
  }

  /** {@code target} is a sketch, or a lesson's file, name or hand-out. */
  static LessonTarget of(String target, @Nullable Path given) {
    boolean lessonOnly =
        isFile(target)
            || Handout.isAt(Path.of(target))
            || (named(target).isEmpty()
                && Sketch.at(Path.of(target)).isEmpty()
                && LessonFile.find(target, roots()).isPresent());
    Sketch sketch;
    Path file;
    if (lessonOnly) {
      file = given != null ? given : file(target);
      String stem = AtomicFile.stem(file);
      sketch =
          Stream.of(stem, stem + ".pde", stem + ".java")
              .flatMap(name -> Sketch.at(Folders.of(file).resolve(name)).stream())
              .findFirst()
              .or(() -> named(stem))
              .orElseGet(Figure::blackboard);
    } else {
      sketch = SceneOptions.resolve(target).sketch();
      file =
          given != null
              ? given
              : lessonOf(sketch)
                  .orElseThrow(
                      () ->
                          new BadInput(
                              sketch.name()
                                  + " has no lesson; write data/lessons/"
                                  + sketch.name()
                                  + ".md, as docs/teaching.md describes"));
    }
    Lesson lesson = LessonFile.read(file);
    Sketch shown = Handout.of(lesson).map(handout -> handout.sketch(lesson)).orElse(sketch);
    HostedClassroom.verify(lesson, shown).forEach(Relaunch::warnOnce);
    return new LessonTarget(lesson, shown);
  }

  /** A step, counted from 1. */
  Lesson.Step step(int number) {
    Limits.check("--step", number, 1, lesson.steps().size());
    return lesson.steps().get(number - 1);
  }

  /** Starts a step's sketch with no window, to show the step with the options on top. */
  Offscreen open(Lesson.Step step, SceneOptions options) {
    Sketch shown = Figure.sketch(lesson, step, sketch);
    Offscreen host =
        options.offscreen(
            new SceneOptions.Target(shown, null, new Scene(shown.name())),
            RunOptions.Mode.OFFSCREEN,
            false,
            true);
    Figure.show(lesson, step, host, options.overrides(shown.name()));
    return host;
  }
}
