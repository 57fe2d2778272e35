package fieldbook.internal.teaching.lesson;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.window.ui.Key;
import java.util.List;
import java.util.function.Supplier;

/**
 * What a lesson needs a host for: other sketches, the code view and exercises. The methods here are
 * those of the Processing IDE, which can load nothing.
 */
public interface Classroom {
  /** Has the window load the sketch that a step runs, and returns false if it has it already. */
  default boolean turnTo(Lesson lesson, Lesson.Step step) {
    return false;
  }

  /** Whether the sketch in the window is the one that a step is about. */
  default boolean runs(Lesson lesson, Lesson.Step step) {
    return step.otherSketch().isEmpty();
  }

  /** Hears that a step has been set up. {@code changed} may be run, on any thread, to redraw. */
  default void begin(Lesson lesson, Lesson.Step step, Runnable changed) {}

  /** What the step's card says of a sketch that is not the window's. */
  default List<CaptionLine> lines(Lesson.Step step) {
    return step.otherSketch().stream()
        .map(
            other ->
                CaptionLine.aside(
                    "This step is about "
                        + other.value().replaceFirst(".*[/\\\\]", "").replaceFirst("\\..*", "")
                        + ", another sketch: open that, or play the lesson with the fieldbook command, which also checks answers."))
        .toList();
  }

  /** Draws that sketch, in the window's top {@code height} units. */
  default void draw(CardPainter ink, float width, float height) {}

  /**
   * Returns whether it has taken a key in such a step.
   *
   * @param standAside has the player leave the window alone, until the lesson is resumed
   */
  default boolean key(Key key, Supplier<OpenExercise> standAside) {
    return false;
  }
}
