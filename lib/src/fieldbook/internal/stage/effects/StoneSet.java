package fieldbook.internal.stage.effects;

import fieldbook.effect.Mouse;
import fieldbook.internal.engine.wave.FallingStones;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.KeptObjects;
import fieldbook.internal.stage.run.ScenePart;
import fieldbook.internal.stage.run.SceneState;
import fieldbook.wave.Stone;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import processing.core.PConstants;
import processing.core.PVector;

/** The stones that a stage hands out. A click drops one where the pointer meets the sheet. */
public final class StoneSet implements ScenePart {
  public final FallingStones stones;
  private final SceneState state;
  private final Predicate<PVector> covers;

  /** {@code covers} says whether a point of the xy plane is on the water. */
  public StoneSet(SceneState state, KeptObjects kept, Predicate<PVector> covers) {
    this.state = state;
    this.covers = covers;
    stones = kept.next(FallingStones.class, FallingStones::new);
  }

  @Override
  public String name() {
    return "stones";
  }

  @Override
  public Map<String, String> mouseHelp() {
    return Map.of("click the sheet", "drop a stone");
  }

  @Override
  public void prepare() {
    if (!state.hasBegun()) {
      load(state.scene());
    }
  }

  @Override
  public void load(Scene scene) {
    stones.reset(state.seed());
    scene.stones.forEach(stones::drop);
  }

  @Override
  public void beforeFrame() {
    stones.loop(state.clock().loop());
  }

  @Override
  public void restart() {
    load(state.scene());
  }

  @Override
  public void save(Scene scene) {
    scene.stones.addAll(stones.dropped());
  }

  @Override
  public List<Object> handedOut() {
    return List.of(stones);
  }

  @Override
  public boolean click(Mouse mouse) {
    PVector hit = mouse.point();
    boolean onSheet = mouse.button() == PConstants.LEFT && covers.test(hit);
    if (onSheet) {
      stones.drop(new Stone(hit.x, hit.y, state.clock().time()));
    }
    return onSheet;
  }
}
