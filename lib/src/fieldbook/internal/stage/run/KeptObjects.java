package fieldbook.internal.stage.run;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Hands one load the objects in which the stage's effects keep their state through a reload. */
public final class KeptObjects {
  private final SceneState state;
  private final Map<Class<?>, Integer> handedOut = new HashMap<>();

  KeptObjects(SceneState state) {
    this.state = state;
  }

  /** The nth of a type that this load asks for is the last load's nth, or else a new one. */
  public <T> T next(Class<T> type, Supplier<T> maker) {
    return state.keep(type, handedOut.merge(type, 1, Integer::sum), maker);
  }
}
