package fieldbook.internal.stage.run;

import fieldbook.internal.output.gl.Quality;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Chooses the quality of a window's moving frames, from how long the last ones took.
 *
 * <p>The qualities form a ladder, with the best at the top. It goes down as far as is needed at
 * once, but up only one step at a time. Each step up that has to be taken back makes it wait four
 * times as long for the next, so the picture does not flicker between two.
 */
public final class QualityGovernor {
  /** About 40 frames a second. Sharpness is worth more than the rest of the way to 60. */
  public static final long USUAL_BUDGET = 24_000_000;

  private static final float[] SCALES = {0.85f, 0.72f, 0.6f, 0.5f, 0.42f, 0.35f, 0.3f};
  private static final int FEWEST_ROWS = 240;

  /** A larger screen gives up rows before it gives up the full light. */
  private static final int FEWEST_LIT_ROWS = 1000;

  /** It goes by the median of up to so many frames, since a few slow ones may be a reload. */
  private static final int FRAMES_JUDGED = 15;

  /** So few are enough if they are far too slow. */
  private static final int FEWEST_JUDGED = 3;

  private static final int FIRST_PATIENCE = 10;

  /** A step up has failed if it is taken back within so many frames. */
  private static final int TRIAL_FRAMES = 240;

  private final long[] frameTimes = new long[FRAMES_JUDGED];
  private final long[] pixelTimes = new long[FRAMES_JUDGED];
  private List<Quality> ladder = List.of(Quality.FULL);
  private int step;
  private int framesOnStep;
  private int framesWithRoom;
  private long patience = FIRST_PATIENCE;
  private boolean cameFromBelow;

  /**
   * The qualities that a window may use, from the best down.
   *
   * @param software software OpenGL never moves under the full light, since even a try is a stall
   * @param drafts whether the picture may be left unsmoothed
   * @param rows the picture's height if it may be drawn smaller too, and else 0
   */
  public static List<Quality> ladder(boolean software, boolean drafts, int rows) {
    List<Quality> ladder = new ArrayList<>();
    if (!software) {
      ladder.add(Quality.FULL);
      for (float scale : SCALES) {
        if (drafts && scale * rows >= FEWEST_LIT_ROWS) {
          ladder.add(new Quality(true, false, scale));
        }
      }
    }
    ladder.add(Quality.PLAIN);
    if (drafts) {
      ladder.add(new Quality(false, false, 1));
      for (float scale : SCALES) {
        if (scale * rows >= FEWEST_ROWS) {
          ladder.add(new Quality(false, false, scale));
        }
      }
    }
    return ladder;
  }

  /** Changes to another ladder, at the best step that costs no more than {@code start}. */
  public void setLadder(List<Quality> steps, Quality start) {
    ladder = steps;
    int first = 0;
    while (first < steps.size() - 1 && cost(steps.get(first)) > cost(start)) {
      first++;
    }
    moveTo(first);
    cameFromBelow = false;
  }

  public List<Quality> ladder() {
    return ladder;
  }

  public Quality quality() {
    return ladder.get(step);
  }

  /** Roughly what a picture's pixels cost, against plain ones of the full size. */
  private static double cost(Quality quality) {
    double light = quality.fullLight() ? 16 : 1;
    return light * (quality.smoothed() ? 3 : 1) * quality.scale() * quality.scale();
  }

  /**
   * Hears of a frame that was drawn at {@link #quality}. All three times are in nanoseconds.
   *
   * @param pixelTime the part of {@code frameTime} that fewer pixels would shorten
   * @param budget what a frame may take
   */
  public void frameTook(long frameTime, long pixelTime, long budget) {
    frameTimes[framesOnStep % FRAMES_JUDGED] = frameTime;
    pixelTimes[framesOnStep % FRAMES_JUDGED] = pixelTime;
    framesOnStep++;
    if (cameFromBelow && framesOnStep == TRIAL_FRAMES) {
      patience = FIRST_PATIENCE;
    }
    if (framesOnStep >= FRAMES_JUDGED
        || (framesOnStep >= FEWEST_JUDGED && median(frameTimes) > 3 * budget)) {
      judge(median(frameTimes), median(pixelTimes), budget);
    }
  }

  private long median(long[] times) {
    long[] sorted = Arrays.copyOf(times, Math.min(framesOnStep, times.length));
    Arrays.sort(sorted);
    return sorted[sorted.length / 2];
  }

  private void judge(long frameTime, long pixelTime, long budget) {
    // Where the sketch's own work is what is slow, a blurred picture would gain next to nothing.
    long otherTime = frameTime - pixelTime;
    double allowed = Math.max((double) (budget - otherTime), otherTime / 4.0);
    double perCost = pixelTime / cost(quality());

    int lower = step;
    if (pixelTime > 1.2 * allowed) {
      while (lower < ladder.size() - 1 && perCost * cost(ladder.get(lower)) > allowed) {
        lower++;
      }
    } else if (frameTime > 1.7 * budget) {
      // The full light has work for the processor too, whatever the picture's size.
      while (lower < ladder.size() - 1 && ladder.get(lower).fullLight()) {
        lower++;
      }
    }
    if (lower > step) {
      // The step that it came from is known to fit. Going lower would only start another climb.
      boolean trialFailed = cameFromBelow && framesOnStep < TRIAL_FRAMES;
      patience *= trialFailed ? 4 : 1;
      cameFromBelow = false;
      moveTo(trialFailed ? step + 1 : lower);
    } else if (step > 0) {
      Quality above = ladder.get(step - 1);
      boolean room =
          above.fullLight() && !quality().fullLight()
              ? frameTime < 0.85 * budget
              : perCost * cost(above) < 0.9 * allowed;
      framesWithRoom = Math.max(0, framesWithRoom + (room ? 1 : -2));
      if (framesWithRoom >= patience * (above.fullLight() ? 8 : 1)) {
        cameFromBelow = true;
        moveTo(step - 1);
      }
    }
  }

  private void moveTo(int newStep) {
    step = newStep;
    framesOnStep = 0;
    framesWithRoom = 0;
  }
}
