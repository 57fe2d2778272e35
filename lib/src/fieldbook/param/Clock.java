package fieldbook.param;

import fieldbook.base.Internal;
import fieldbook.base.Loop;
import fieldbook.base.Simulation;

/** The scene's time, and how many fixed steps of simulation have caught up with it. */
public final class Clock {
  /** The seconds of a film whose length nobody has given. */
  @Internal public static final double USUAL_FILM = 4;

  private Loop loop = Loop.NONE;
  private double filmStart;
  private boolean filmMatters;
  private double filmSeconds = USUAL_FILM;
  private double time;
  private int steps;
  private boolean paused;
  private boolean stepping;

  /** Seconds since the scene began. Within a step, that is the time at which the step ends. */
  public double time() {
    return stepping ? (double) steps / Simulation.STEPS_A_SECOND : time;
  }

  /**
   * From 0 up to 1 over the loop; or with none over the film, which is four seconds unless said.
   */
  public double phase() {
    return phaseAt(time());
  }

  @Internal
  public double phaseAt(double seconds) {
    if (loop.isOn()) {
      return loop.wrap(seconds) / loop.seconds();
    }
    filmMatters = true;
    double films = (seconds - filmStart) / filmSeconds;
    return Math.max(0, films - Math.floor(films + 1e-9));
  }

  @Internal
  public Loop loop() {
    return loop;
  }

  @Internal
  public void loop(Loop loop) {
    this.loop = loop;
  }

  @Internal
  public void film(double start, double seconds) {
    filmStart = start;
    filmSeconds = seconds;
  }

  /** Writes into a scene what its phase depends on. */
  @Internal
  public void save(Scene scene) {
    scene.loop = loop.isOn() ? loop.seconds() : null;
    if (filmMatters && !loop.isOn()) {
      scene.filmStart = filmStart;
      scene.filmSeconds = filmSeconds;
    }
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

  /** How many steps lie before a time. The nudge keeps 0.1 s from being a hair under 12. */
  @Internal
  public static int stepsBefore(double time) {
    return (int) (time * Simulation.STEPS_A_SECOND + 1e-6);
  }

  @Internal
  public int stepsDue() {
    return stepsBefore(time);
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
