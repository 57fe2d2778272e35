package fieldbook.stage;

import fieldbook.base.Simulation;
import fieldbook.param.Clock;
import java.util.ArrayList;
import java.util.List;

/** Runs the fixed steps that lie between the simulations and the clock. */
final class Stepper {
  /** A window draws a frame at least this often, however far behind it is. */
  private static final long SLICE_NANOS = 150_000_000;

  final List<Simulation> simulations = new ArrayList<>();
  final List<Runnable> resets = new ArrayList<>();
  private final Backstage backstage;

  Stepper(Backstage backstage) {
    this.backstage = backstage;
  }

  void rewind() {
    simulations.forEach(Simulation::reset);
    resets.forEach(Runnable::run);
    backstage.clock.stepsDone(0);
  }

  void catchUp() {
    Clock clock = backstage.clock;
    int due = clock.stepsDue();
    if (due < clock.stepsDone()) {
      rewind();
    }
    if (simulations.isEmpty()) {
      clock.stepsDone(due);
    }
    long start = System.nanoTime();
    while (clock.stepsDone() < due
        && !(backstage.isWindow() && System.nanoTime() - start > SLICE_NANOS)) {
      clock.stepsDone(clock.stepsDone() + 1);
      for (int i = 0; i < simulations.size(); i++) {
        simulations.get(i).step(clock.stepsDone());
      }
      if (clock.stepsDone() % Simulation.STEPS_A_SECOND == 0) {
        backstage.onReplay.accept(clock.stepsDone(), due);
      }
    }
  }
}
