package fieldbook.internal.teaching.lesson;

import java.util.List;
import java.util.function.IntConsumer;

/**
 * The step of a lesson whose player has stood aside, so that its exercise can be written in the
 * editor. Only one thread at a time may use it.
 */
public final class OpenExercise {
  private static final float TYPE_SIZE = 14;

  private final LessonRun run;
  private final IntConsumer resume;

  OpenExercise(LessonRun run, IntConsumer resume) {
    this.run = run;
    this.resume = resume;
  }

  public String title() {
    return run.step().title();
  }

  public CaptionLayout.Block caption(float width) {
    return new CaptionLayout(run.lesson, TYPE_SIZE).caption(run.step().caption(), width);
  }

  /** What to say under the caption: these checks, and the hints so far. */
  public List<CaptionLine> lines(List<CaptionLine> checks) {
    run.judge(checks);
    return run.lines(checks, false);
  }

  public CaptionLayout.Block layOut(List<CaptionLine> lines, float width) {
    CaptionLayout layout = new CaptionLayout(run.lesson, TYPE_SIZE);
    return CaptionLayout.stack(lines.stream().map(line -> StepCard.block(line, layout, width)), 0);
  }

  public boolean hasMoreHints() {
    return run.hasMoreHints();
  }

  public void nextHint() {
    run.nextHint();
  }

  public boolean isLastStep() {
    return run.index == run.lesson.steps().size() - 1;
  }

  /** Gives the window back to the lesson, so many steps on. Only the drawing thread may. */
  public void resumeLesson(int stepsOn) {
    resume.accept(run.index + stepsOn);
  }
}
