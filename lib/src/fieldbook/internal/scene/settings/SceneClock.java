package fieldbook.internal.scene.settings;

import fieldbook.internal.engine.base.ConstantInFrame;
import fieldbook.internal.engine.base.FixedStep;
import fieldbook.internal.engine.base.Loop;
import fieldbook.param.Clock;

/** The scene's time and loop, and how many fixed steps of simulation have caught up with it. */
public final class SceneClock implements Clock {
  /** The seconds of a film whose length nobody has given. */
  public static final double USUAL_FILM = 4;

  private Loop loop = Loop.NONE;
  private double filmStart;
  private boolean filmMatters;
  private double filmSeconds = USUAL_FILM;
  private double time;
  private int steps;
  private boolean paused;
  private boolean stepping;
  private boolean read;

  /** A formula that asks for the time can still be lifted, though asking is noted. */
  @Override
  @ConstantInFrame
  public double time() {
    if (!read) { // Threads that only read a field do not slow each other down.
      read = true;
    }
    return stepping ? (double) steps / FixedStep.STEPS_A_SECOND : time;
  }

  /** Whether anyone has asked for the time since the last call. */
  public boolean takeWasRead() {
    boolean was = read;
    read = false;
    return was;
  }

  @Override
  public double phase() {
    return phaseAt(time());
  }

  public double phaseAt(double seconds) {
    if (loop.isOn()) {
      return loop.wrap(seconds) / loop.seconds();
    }
    filmMatters = true;
    double films = (seconds - filmStart) / filmSeconds;
    return Math.max(0, films - Math.floor(films + 1e-9));
  }

  public Loop loop() {
    return loop;
  }

  public void loop(Loop loop) {
    this.loop = loop;
  }

  public void film(double start, double seconds) {
    filmStart = start;
    filmSeconds = seconds;
  }

  /** Writes into a scene what its phase depends on. */
  public void save(Scene scene) {
    scene.loop = loop.isOn() ? loop.seconds() : null;
    if (filmMatters && !loop.isOn()) {
      scene.filmStart = filmStart;
      scene.filmSeconds = filmSeconds;
    }
  }

  @Override
  public boolean isPaused() {
    return paused;
  }

  @Override
  public void pause(boolean paused) {
    this.paused = paused;
  }

  @Override
  public void seek(double seconds) {
    time = Math.max(0, seconds);
  }

  /** How many steps lie before a time. The nudge keeps 0.1 s from being a hair under 12. */
  public static int stepsBefore(double time) {
    return (int) (time * FixedStep.STEPS_A_SECOND + 1e-6);
  }

  public int stepsDue() {
    return stepsBefore(time);
  }

  public int stepsDone() {
    return steps;
  }

  public void stepsDone(int steps) {
    this.steps = steps;
  }

  public void stepping(boolean stepping) {
    this.stepping = stepping;
  }
}
