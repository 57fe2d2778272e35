package fieldbook.internal.host.run;

import fieldbook.internal.host.load.LoadedSketch;
import fieldbook.internal.output.gl.Quality;
import fieldbook.internal.output.gl.WindowCanvas;
import fieldbook.internal.stage.run.QualityGovernor;
import java.util.List;

/**
 * Decides how far a P3D sketch's moving frames may be cheapened without harm, and lets a {@link
 * QualityGovernor} choose within that.
 *
 * <p>A draft is harmless only if nothing is built on it. So a sketch is never drafted if it paints
 * over its earlier frames, works on its pixels, or may stop looping and keep its last picture.
 */
final class QualityChooser {
  /** Where the code gives no proof, so many frames must have begun with background(). */
  private static final int TRUSTED_AFTER = 10;

  /**
   * On software, a stage starts here. Its first picture comes sooner, and it soon finds its level.
   */
  private static final Quality FIRST_DRAFT = new Quality(false, false, 0.6f);

  private final QualityGovernor governor = new QualityGovernor();
  private final WindowCanvas canvas;
  private final boolean software;
  private boolean staged;
  private boolean needsExactCanvas;
  private boolean alwaysClears;
  private int clearedFrames;
  private int framesNeverSmall;
  private long lastFrameStart;

  /** The quality that was last in use while drafts were allowed. */
  private Quality resumeAt = Quality.FULL;

  private boolean drafting;

  QualityChooser(WindowCanvas canvas) {
    this.canvas = canvas;
    software = canvas.isSoftware();
  }

  boolean drawsOn(WindowCanvas other) {
    return canvas == other;
  }

  /** Called before a load's setup(). */
  void start(LoadedSketch loaded) {
    if (software && !staged && loaded.code.makesStage()) {
      resumeAt = FIRST_DRAFT;
      drafting = false;
    }
    staged = loaded.code.makesStage();
    resumeAt = drafting ? governor.quality() : resumeAt;
    needsExactCanvas = loaded.code.touchesPixels() || loaded.code.mayStopLooping();
    alwaysClears = !needsExactCanvas && loaded.code.clearsInEachFrame();
    clearedFrames = 0;
    framesNeverSmall = staged ? 0 : TRUSTED_AFTER;
    canvas.takePixelsWereUsed();
    canvas.keepPreviousFrames(loaded.code.touchesPixels());
    canvas.setQuality(quality());
  }

  /** Whether each frame so far has painted over the last. */
  boolean startsEachFrameAfresh() {
    return clearedFrames > 0;
  }

  /** Whether a frame can be given up halfway, since nothing will look at what it has drawn. */
  boolean mayInterrupt() {
    return drafting;
  }

  /** The quality for the next moving frame. */
  Quality quality() {
    boolean drafts =
        !needsExactCanvas && (alwaysClears ? clearedFrames >= 0 : clearedFrames >= TRUSTED_AFTER);

    List<Quality> ladder =
        QualityGovernor.ladder(
            software, drafts, framesNeverSmall < TRUSTED_AFTER ? canvas.pixelHeight : 0);
    resumeAt = drafting ? governor.quality() : resumeAt;
    if (!ladder.equals(governor.ladder()) || drafts != drafting) {
      governor.setLadder(ladder, drafts ? resumeAt : governor.quality());
    }
    drafting = drafts;
    return governor.quality();
  }

  /**
   * Whether to wait for a frame's pixels, to time them. That keeps a graphics card from working
   * beside the processor, so it is left out while all is well.
   */
  boolean wantsTiming(long now, long budget) {
    boolean slow = now - lastFrameStart > budget;
    lastFrameStart = now;
    return slow || software || !governor.quality().equals(Quality.FULL);
  }

  /** Hears of every frame that the sketch has drawn. */
  void frameDrawn() {
    framesNeverSmall = canvas.couldBeSmall() ? 0 : Math.min(framesNeverSmall + 1, TRUSTED_AFTER);
    needsExactCanvas |= canvas.takePixelsWereUsed();
    clearedFrames =
        canvas.wasCleared() && clearedFrames >= 0 ? Math.min(clearedFrames + 1, TRUSTED_AFTER) : -1;
  }

  /** Hears how long a frame of {@link #quality} took. */
  void frameTook(long nanos, long budget) {
    governor.frameTook(nanos, canvas.pixelNanos(), budget);
  }
}
