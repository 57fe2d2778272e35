package fieldbook.internal.teaching.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A lesson under way: its step, and what the student has done in each. */
final class LessonRun {
  private static final int LONGEST_PREDICTION = 200;

  Lesson lesson;
  int index;
  final LessonProgress notebook;

  LessonRun(Lesson lesson, LessonProgress notebook, int index) {
    this.lesson = lesson;
    this.notebook = notebook;
    this.index = index;
  }

  Lesson.Step step() {
    return lesson.steps().get(index);
  }

  /** The step's question, until it has been answered. */
  Optional<String> question() {
    return step()
        .first("predict")
        .map(Lesson.Directive::value)
        .filter(any -> !notebook.get(lesson, index, "prediction").isTextual());
  }

  void predict(String typed) {
    notebook.put(
        lesson,
        index,
        "prediction",
        typed.substring(0, Math.min(typed.length(), LONGEST_PREDICTION)));
  }

  private int hintsShown() {
    return Math.max(
        0, Math.min(notebook.get(lesson, index, "hints").asInt(), step().values("hint").size()));
  }

  /** Returns false if the step has none. */
  boolean nextHint() {
    int count = step().values("hint").size();
    if (count > 0) {
      notebook.put(lesson, index, "hints", Math.min(count, hintsShown() + 1));
    }
    return count > 0;
  }

  boolean hasMoreHints() {
    return hintsShown() < step().values("hint").size();
  }

  /** The lines under the caption, round those of the step's checks. */
  List<CaptionLine> lines(List<CaptionLine> checks) {
    return lines(checks, true);
  }

  /** {@code offersHint} is whether to name the key that gives the next hint. */
  List<CaptionLine> lines(List<CaptionLine> checks, boolean offersHint) {
    Optional<String> question = question();
    if (question.isPresent()) {
      return List.of(
          new CaptionLine(question.get(), CaptionLine.Tone.NOT_YET),
          CaptionLine.aside("Press Enter, and type what you expect."));
    }
    List<CaptionLine> lines = new ArrayList<>();
    for (String asked : step().values("predict")) {
      lines.add(
          CaptionLine.aside(
              asked + " You said: " + notebook.get(lesson, index, "prediction").asText()));
    }
    step()
        .values("reveal")
        .forEach(text -> lines.add(new CaptionLine(text, CaptionLine.Tone.SAID)));
    lines.addAll(checks);
    if (checks.stream().anyMatch(line -> line.tone() == CaptionLine.Tone.RIGHT)
        && checks.stream().noneMatch(line -> line.tone() == CaptionLine.Tone.NOT_YET)) {
      notebook.put(lesson, index, "done", true);
      return lines;
    }
    List<String> hints = step().values("hint");
    hints.stream()
        .limit(hintsShown())
        .forEach(hint -> lines.add(new CaptionLine("Hint: " + hint, CaptionLine.Tone.SAID)));
    if (offersHint && hasMoreHints()) {
      lines.add(CaptionLine.aside(hintsShown() == 0 ? "N gives a hint." : "N gives another hint."));
    }
    return lines;
  }

  /** For each step that has checks, whether they have ever been met. */
  List<Optional<Boolean>> done() {
    return IntStream.range(0, lesson.steps().size())
        .mapToObj(
            i ->
                lesson
                    .steps()
                    .get(i)
                    .first("check")
                    .map(any -> notebook.get(lesson, i, "done").asBoolean()))
        .toList();
  }
}
