package fieldbook.host;

import fieldbook.base.Internal;
import processing.core.PApplet;

/** Carries a sketch's own fields from one load to the next. */
@Internal
public interface Handover {
  /** Carries nothing. */
  Handover NONE = new Handover() {};

  /** A new load has been made, and its setup() is next. */
  default void beforeSetup(PApplet arriving) {}

  default void afterSetup(PApplet arriving) {}

  /** The new load has drawn, so it is the one to carry from next time. */
  default void accept(PApplet arrived) {}

  /** The next load is to start clean. */
  default void forget() {}
}
