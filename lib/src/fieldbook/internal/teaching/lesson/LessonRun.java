package fieldbook.internal.teaching.lesson;

import com.fasterxml.jackson.databind.node.NullNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import processing.core.PConstants;

/** A lesson under way: its step, and what the student has done in each. */
final class LessonRun {
  private static final int LONGEST_PREDICTION = 200;

  Lesson lesson;
  int index;
  final LessonProgress progress;

  /** The prediction so far, while the question is open. */
  private String typed = "";

  /** This is not saved, so that a teacher's next class does not find the answer on show. */
  private boolean revealed;

  LessonRun(Lesson lesson, LessonProgress progress, int index) {
    this.lesson = lesson;
    this.progress = progress;
    this.index = index;
  }

  Lesson.Step step() {
    return lesson.steps().get(index);
  }

  void turnTo(int step) {
    index = step;
    progress.turnTo(lesson, step);
    typed = "";
    revealed = false;
  }

  /** The step's question, until it has been answered. */
  Optional<String> question() {
    return step()
        .first("predict")
        .map(Lesson.Directive::value)
        .filter(any -> !progress.get(lesson, index, "prediction").isTextual());
  }

  /** Adds a key to the prediction. Returns whether that has completed it. */
  boolean type(char key) {
    if ((key == '\n' || key == '\r') && !typed.isBlank()) {
      progress.put(lesson, index, "prediction", typed.strip());
      return true;
    } else if (key == PConstants.ESC) {
      typed = "";
    } else if (key == PConstants.BACKSPACE) {
      typed = typed.substring(0, Math.max(0, typed.length() - 1));
    } else if (!Character.isISOControl(key) && typed.length() < LONGEST_PREDICTION) {
      typed += key;
    }
    return false;
  }

  boolean hasTyped() {
    return !typed.isEmpty();
  }

  /** Opens the step's question again. Returns false if it has none. */
  boolean askAgain() {
    step()
        .first("predict")
        .ifPresent(any -> progress.put(lesson, index, "prediction", NullNode.getInstance()));
    return step().first("predict").isPresent();
  }

  private boolean hidesAnswer() {
    return !revealed && step().first("reveal").isPresent() && question().isEmpty();
  }

  /** Shows the answer to the step's question. Returns false if none was waiting. */
  boolean reveal() {
    boolean waiting = hidesAnswer();
    revealed |= waiting;
    return waiting;
  }

  private int hintsShown() {
    return Math.max(
        0, Math.min(progress.get(lesson, index, "hints").asInt(), step().values("hint").size()));
  }

  /** Returns false if the step has none. */
  boolean nextHint() {
    int count = step().values("hint").size();
    if (count > 0) {
      progress.put(lesson, index, "hints", Math.min(count, hintsShown() + 1));
    }
    return count > 0;
  }

  boolean hasMoreHints() {
    return hintsShown() < step().values("hint").size();
  }

  /** Notes whether the step's checks are met, which also shows its answer. */
  void judge(List<CaptionLine> checks) {
    if (question().isEmpty() && areMet(checks)) {
      progress.put(lesson, index, "done", true);
      reveal();
    }
  }

  private static boolean areMet(List<CaptionLine> checks) {
    return checks.stream().anyMatch(line -> line.tone() == CaptionLine.Tone.RIGHT)
        && checks.stream().noneMatch(line -> line.tone() == CaptionLine.Tone.NOT_YET);
  }

  /**
   * The lines under the caption, round those of the step's checks.
   *
   * @param namesKeys whether to name the keys that give the answer and the next hint
   */
  List<CaptionLine> lines(List<CaptionLine> checks, boolean namesKeys) {
    return lines(checks, revealed, !areMet(checks), namesKeys);
  }

  /**
   * The same with the answer and the hints both showing. The card keeps room for these, so that the
   * picture does not move under the mouse when a check is met.
   */
  List<CaptionLine> mostLines(List<CaptionLine> checks) {
    return lines(checks, true, true, true);
  }

  private List<CaptionLine> lines(
      List<CaptionLine> checks, boolean answer, boolean withHints, boolean namesKeys) {
    List<CaptionLine> lines = new ArrayList<>();
    for (String asked : step().values("predict")) {
      lines.add(new CaptionLine(asked, CaptionLine.Tone.ASKED));
      if (question().isPresent()) {
        lines.add(new CaptionLine(typed, CaptionLine.Tone.TYPED));
        return lines;
      }
      lines.add(
          CaptionLine.aside("You said: " + progress.get(lesson, index, "prediction").asText()));
    }
    lines.addAll(checks);
    if (answer) {
      step()
          .values("reveal")
          .forEach(text -> lines.add(new CaptionLine(text, CaptionLine.Tone.SAID)));
    } else if (namesKeys && hidesAnswer()) {
      lines.add(CaptionLine.aside("Try it. Then → shows the answer."));
    }
    if (!withHints) {
      return lines;
    }
    List<String> hints = step().values("hint");
    hints.stream()
        .limit(hintsShown())
        .forEach(hint -> lines.add(new CaptionLine("Hint: " + hint, CaptionLine.Tone.SAID)));
    if (namesKeys && hasMoreHints()) {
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
                    .map(any -> progress.get(lesson, i, "done").asBoolean()))
        .toList();
  }
}
