package fieldbook.stage;

import fieldbook.base.Simulation;
import fieldbook.param.Scene;
import processing.core.PVector;

/**
 * A point that eases toward the pointer. It is kept as shares of the window, so a resize keeps it.
 */
final class Follower implements Simulation {
  final PVector inWindow = new PVector();
  private final Act act;
  private final double[] at;
  private final float startX;
  private final float startY;
  private final double sharePerStep;

  Follower(Act act, float x, float y, float share, float ticksASecond) {
    this.act = act;
    at = act.keep(double[].class, () -> new double[] {x, y});
    startX = x;
    startY = y;
    // The steps of one tick together close the same share of the gap as the tick would.
    sharePerStep = 1 - Math.pow(1 - share, ticksASecond / STEPS_A_SECOND);
    act.eachFrame(this::publish);
  }

  @Override
  public void step(int step) {
    Scene.Spot pointer = act.backstage().pointer;
    if (pointer != null) {
      at[0] += (pointer.x() - at[0]) * sharePerStep;
      at[1] += (pointer.y() - at[1]) * sharePerStep;
      publish();
    }
  }

  @Override
  public void reset() {
    at[0] = startX;
    at[1] = startY;
    publish();
  }

  private void publish() {
    inWindow.set((float) (at[0] * act.applet.width), (float) (at[1] * act.applet.height));
  }
}
