package fieldbook.internal.host.run;

import fieldbook.internal.host.load.LoadedSketch;

/** Carries a sketch's state from one load to the next. */
public interface StateTransfer {
  /** A new load has been made, and its setup() is next. */
  void beforeSetup(LoadedSketch arriving);

  void afterSetup(LoadedSketch arriving);

  /**
   * Hears of each frame that is drawn. Returns what the user should be told, once; else nothing.
   */
  String drew();

  /** A load is about to end, because it has {@code failed} or is being replaced. */
  void leave(LoadedSketch leaving, boolean failed);

  /** Closes what the load that has left holds open. */
  void closeResources();

  /** The next load is to start clean. */
  void forget();
}
