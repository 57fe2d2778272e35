package fieldbook.internal.stage.run;

/** One of the stage's effects whose steps build up a state, which a saved picture can hold. */
public interface Stateful {
  /** Its whole state, as arrays, numbers and other plain objects. */
  Object state();

  /**
   * Takes up a state that {@link #state} once gave. If that is always the same object, it has been
   * filled in its place already.
   */
  default void resume(Object state) {}
}
