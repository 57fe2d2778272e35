package fieldbook.host;

import fieldbook.base.Internal;
import fieldbook.host.load.LoadedSketch;
import fieldbook.stage.panel.Cards;
import fieldbook.stage.ui.Key;
import java.util.Optional;
import processing.event.Event;

/**
 * Lies over whatever sketch a window runs, with or without a stage, and has the first say in its
 * input.
 */
@Internal
public interface Overlay {
  /**
   * Returns whether it has taken an event, which the sketch then never hears of. {@code free} is
   * the key, if that is the host's to use.
   */
  boolean takes(Event event, Optional<Key> free, LoadedSketch running);

  /**
   * Returns whether it has drawn this frame in the sketch's place. {@code unwind} ends a frame that
   * is left open.
   */
  boolean standsIn(LoadedSketch running, Runnable unwind);

  /** A load is about to end, and its canvas must be as it left it. */
  void release();

  boolean isShown();

  void draw(Cards cards, LoadedSketch running);
}
