package fieldbook.internal.engine.base;

/** The fixed step in which state advances, so that it never depends on the frame rate. */
public final class FixedStep {
  public static final int STEPS_A_SECOND = 120;
  public static final float STEP = 1f / STEPS_A_SECOND;

  private FixedStep() {}
}
