package fieldbook.param;

import fieldbook.base.Internal;
import fieldbook.base.Simulation;

/** The scene's time, and how many fixed steps of simulation have caught up with it. */
public final class Clock {
  private double time;
  private int steps;
  private boolean paused;
  private boolean stepping;

  /** Seconds since the scene began. Within a step, that is the time at which the step ends. */
  public double time() {
    return stepping ? (double) steps / Simulation.STEPS_A_SECOND : time;
  }

  public boolean isPaused() {
    return paused;
  }

  public void pause(boolean paused) {
    this.paused = paused;
  }

  /** Sets the time. Simulations catch up at the next frame, from the start if it went back. */
  public void seek(double seconds) {
    time = Math.max(0, seconds);
  }

  /** How many steps lie before the time. The nudge keeps 0.1 s from being a hair under 12. */
  @Internal
  public int stepsDue() {
    return (int) (time * Simulation.STEPS_A_SECOND + 1e-6);
  }

  @Internal
  public int stepsDone() {
    return steps;
  }

  @Internal
  public void stepsDone(int steps) {
    this.steps = steps;
  }

  @Internal
  public void stepping(boolean stepping) {
    this.stepping = stepping;
  }
}
