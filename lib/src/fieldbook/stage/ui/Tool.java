package fieldbook.stage.ui;

import fieldbook.base.Internal;
import fieldbook.effect.Mouse;
import fieldbook.param.Setting;
import fieldbook.stage.panel.Cards;
import fieldbook.stage.run.Declarations;
import java.util.List;
import java.util.Map;

/** Something that plugs into every window from above, found by ServiceLoader. */
@Internal
public interface Tool {
  /** Called for each load of the sketch, before its first frame. */
  void attach(Declarations declared);

  /** Called once the clock shows a frame's time, and before the sketch is brought up to it. */
  default void beforeFrame(Declarations declared) {}

  /** What it adds to the panel now. */
  default List<Setting<?>> controls() {
    return List.of();
  }

  /** Its lines in the help: keys, and what they do. */
  default Map<String, String> keys() {
    return Map.of();
  }

  /** Returns whether it has taken a key press. */
  default boolean key(Key key) {
    return false;
  }

  /** Returns whether it has taken a click, which the effects then never hear of. */
  default boolean click(Mouse mouse) {
    return false;
  }

  /** Whether a control belongs in the panel now. */
  default boolean offers(Setting<?> setting) {
    return true;
  }

  /** Whether it draws over the whole sketch, whose status line then means nothing. */
  default boolean hidesSketch() {
    return false;
  }

  /** How much of the window's bottom it needs, in the cards' units. */
  default float footer(Cards cards) {
    return 0;
  }

  /** Draws over the frame, within {@code room}. Exports never hold it. */
  default void draw(Cards cards, Room room) {}

  /** The part of the window that the panel and the status line leave free, in the cards' units. */
  record Room(float left, float top, float right, float bottom) {}
}
