package fieldbook.base;

/** State that advances in fixed steps, so that it never depends on the frame rate. */
@Internal
public interface Simulation {
  int STEPS_A_SECOND = 120;
  float STEP = 1f / STEPS_A_SECOND;

  /** Advances to the end of step {@code step}; the first is 1. */
  void step(int step);

  /** Goes back to how things stood at time 0. */
  default void reset() {}
}
