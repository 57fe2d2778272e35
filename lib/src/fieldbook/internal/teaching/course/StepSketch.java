package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.teaching.lesson.Lesson;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The sketch that a step names, and the place in its code. */
final class StepSketch {
  /** Which of a sketch's sources, from 0; and its line, from 1. */
  record Place(int source, int line) {}

  private static final Pattern NUMBERED = Pattern.compile("(?:([^\\s:]+):)?(\\d{1,6})");

  private StepSketch() {}

  /** Empty if the step is about the lesson's own. */
  static Optional<Sketch> of(Lesson lesson, Lesson.Step step) {
    return step.otherSketch()
        .map(
            directive ->
                lesson.read(
                    directive, name -> find(lesson, name, directive.key().equals("exercise"))));
  }

  /** The sketch at a path from the lesson's folder, or else the one of that name. */
  static Sketch find(Lesson lesson, String name, boolean onlyPath) {
    Optional<Sketch> there = Sketch.at(lesson.resolve(name));
    if (there.isPresent()) {
      return there.get();
    } else if (onlyPath || name.matches(".*[./\\\\].*")) {
      throw new BadInput(
          "there is no sketch at "
              + Folders.brief(lesson.resolve(name))
              + "; the path starts from the lesson's own folder");
    }
    // In a hand-out a name means Fieldbook's own sketch, though the student's starter has it too.
    return Sketchbook.algorithms().stream()
        .filter(sketch -> sketch.name().equals(name) && Handout.of(lesson).isPresent())
        .findFirst()
        .orElseGet(() -> Sketchbook.named(name));
  }

  /** Where the step's "code" points: a line's number, TAB:LINE, or words that the line holds. */
  static Optional<Place> code(Lesson lesson, Lesson.Step step, List<Source> sources) {
    return code(lesson, step, sources, warning -> {});
  }

  /**
   * Fieldbook's own sketches change from one version to the next, and a teacher's lesson must go on
   * playing. So a place that one of those has lost is only warned of.
   */
  static Optional<Place> code(
      Lesson lesson, Lesson.Step step, List<Source> sources, Consumer<String> warn) {
    try {
      return step.first("code")
          .map(directive -> lesson.read(directive, text -> place(text, sources)));
    } catch (BadInput e) {
      if (Stream.concat(Sketchbook.bundled().stream(), Sketchbook.algorithms().stream())
          .noneMatch(sketch -> sketch.main().equals(sources.get(0).file))) {
        throw e;
      }
      warn.accept(e.getMessage() + "; the step will show no code");
      return Optional.empty();
    }
  }

  private static Place place(String text, List<Source> sources) {
    Matcher numbered = NUMBERED.matcher(text);
    if (!numbered.matches()) {
      return find(line -> line.contains(text), sources)
          .orElseThrow(
              () ->
                  new BadInput(
                      "no line of " + sources.get(0).name() + " holds " + Words.quote(text)));
    }
    List<String> tabs = sources.stream().map(source -> AtomicFile.stem(source.file)).toList();
    int tab =
        numbered.group(1) == null
            ? 0
            : tabs.indexOf(
                Words.pick("tab", numbered.group(1).replaceFirst("\\.(pde|java)$", ""), tabs));
    int line = Integer.parseInt(numbered.group(2));
    Limits.check("the line", line, 1, (double) sources.get(tab).text().lines().count());
    return new Place(tab, line);
  }

  /** Where a student writes: the first of these methods that is declared, or else the first gap. */
  static Optional<Place> gap(List<String> methods, List<Source> sources) {
    return methods.stream()
        .flatMap(
            name ->
                find(
                    line ->
                        line.matches("[^=(/]*[\\w\\]>]\\s+" + Pattern.quote(name) + "\\s*\\([^;]*"),
                    sources)
                    .stream())
        .findFirst()
        .or(
            () ->
                find(
                    line ->
                        line.contains(AnswerLines.INVITATION)
                            || AnswerLines.BEGIN.matcher(line).matches(),
                    sources));
  }

  static Optional<Place> find(Predicate<String> wanted, List<Source> sources) {
    for (int tab = 0; tab < sources.size(); tab++) {
      List<String> lines = sources.get(tab).text().lines().toList();
      for (int line = 0; line < lines.size(); line++) {
        if (wanted.test(lines.get(line))) {
          return Optional.of(new Place(tab, line + 1));
        }
      }
    }
    return Optional.empty();
  }
}
