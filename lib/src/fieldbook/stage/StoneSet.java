package fieldbook.stage;

import fieldbook.param.Scene;
import fieldbook.wave.Sheet;
import fieldbook.wave.Stone;
import fieldbook.wave.Stones;
import java.util.Objects;
import processing.core.PConstants;
import processing.core.PVector;
import processing.event.MouseEvent;

/** The stones that a stage hands out. A click drops one where the pointer meets the sheet. */
final class StoneSet implements Prop, Gesture {
  final Stones stones;
  private final Act act;
  private final Sheet sheet;

  StoneSet(Act act, Sheet sheet) {
    this.act = act;
    this.sheet = sheet;
    stones = act.keep(Stones.class, Stones::new);
    act.gestures.add(this);
  }

  @Override
  public void prepare() {
    if (!act.backstage().begun) {
      load(act.backstage().scene);
    }
  }

  @Override
  public void load(Scene scene) {
    stones.reset(act.backstage().seed());
    scene.stones.forEach(stones::drop);
  }

  @Override
  public void restart() {
    load(act.backstage().scene);
  }

  @Override
  public void save(Scene scene) {
    double shift = Objects.requireNonNullElse(scene.time, 0.0) - act.backstage().clock.time();
    stones
        .dropped()
        .forEach(stone -> scene.stones.add(new Stone(stone.x(), stone.y(), stone.time() + shift)));
  }

  @Override
  public boolean click(MouseEvent event) {
    PVector eye = act.lens.toSpace(event.getX(), event.getY(), 0);
    PVector ray = act.lens.toSpace(event.getX(), event.getY(), 1).sub(eye);
    float depth = -eye.z / ray.z;
    PVector hit = eye.add(ray.mult(depth));
    boolean onSheet =
        event.getButton() == PConstants.LEFT && depth > 0 && sheet.covers(hit.x, hit.y);
    if (onSheet) {
      stones.drop(new Stone(hit.x, hit.y, act.backstage().clock.time()));
    }
    return onSheet;
  }
}
