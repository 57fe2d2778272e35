package fieldbook.internal.engine.base;

/**
 * The period after which a scene repeats, and the ways in which motion is fitted to it.
 *
 * @param steps its length in steps of the clock; 0 if the scene does not loop
 */
public record Loop(int steps) {
  public static final Loop NONE = new Loop(0);

  /** What would make fewer rounds than this in a loop is too slow to be hurried into one. */
  private static final double FEWEST_ROUNDS = 0.7;

  /** The loop of so many seconds, to the nearest step; none for 0. */
  public static Loop of(double seconds) {
    Limits.check("loop", seconds, 0, Limits.SECONDS);
    return seconds == 0
        ? NONE
        : new Loop((int) Math.max(1, Math.round(seconds * FixedStep.STEPS_A_SECOND)));
  }

  public boolean isOn() {
    return steps > 0;
  }

  public double seconds() {
    return (double) steps / FixedStep.STEPS_A_SECOND;
  }

  /** The seconds since the loop last began. The nudge keeps a hair under its end from counting. */
  public double wrap(double time) {
    return isOn() ? Math.max(0, time - seconds() * Math.floor((time + 1e-9) / seconds())) : time;
  }

  /** Which of the loop's steps this is; the first is 1. */
  public int step(int step) {
    return isOn() ? Math.floorMod(step - 1, steps) + 1 : step;
  }

  /** The nearest length of which a whole number fill the loop. */
  public double fit(double length) {
    return isOn() ? seconds() / Math.max(1, Math.round(seconds() / length)) : length;
  }

  /**
   * The time by which to move something that comes round every {@code cycle} seconds. It runs a
   * little fast or slow, so that whole rounds fill the loop. For something much slower it swings
   * forward and back instead, at the same root-mean-square speed.
   *
   * @param lag where in its swing it starts, in radians, so that things do not all turn together
   */
  public double warp(double time, double cycle, double lag) {
    if (!isOn()) {
      return time;
    }
    if (seconds() / cycle >= FEWEST_ROUNDS) {
      return time * cycle / fit(cycle);
    }
    double rate = 2 * Math.PI / seconds();
    return Math.sqrt(2) / rate * (Math.sin(rate * wrap(time) + lag) - Math.sin(lag));
  }

  /** An angle that grows from 0 at so many radians a second, as nearly as the loop allows. */
  public double angle(double rate, double time) {
    // Rates in the ratio 3 to 2 swing a quarter apart, so a point that has both goes round.
    return rate == 0
        ? 0
        : rate * warp(wrap(time), 2 * Math.PI / Math.abs(rate), 4 * Math.log(Math.abs(rate)));
  }
}
