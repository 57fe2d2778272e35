package fieldbook.internal.engine.bytecode;

/** What a call into a library can touch. The table in known-calls.txt uses these words. */
public enum SideEffectKind {
  /** It works out a result from its arguments and its object, and changes nothing. */
  READS,
  /** The same, but it looks at the time of day, so two calls can differ. */
  TIMES,
  /** It changes only what Processing resets at each frame, such as the transform and the lights. */
  TRANSIENT,
  /** It paints on the sketch's canvas, in whatever style is in force. */
  DRAWS,
  /** It replaces one part of its object's state, whatever that held before. */
  SETS,
  /** It adds to one part of its object's state. */
  ADDS,
  /** It works out a result anew, into an object that the next such call fills again. */
  REFILLS,
  /** It may change its own object in any way, and nothing else. */
  CHANGES,
  /** It may change any object that it can reach, the sketch and its random numbers included. */
  ALTERS,
  /** It changes whether frames are drawn, or hands out a way to change them unseen. */
  STEERS,
  /** It writes to the console, or to a stream that is open already. */
  PRINTS,
  /** It reads the file or the address that it is given. */
  LOADS,
  /** It is not in the table, and so it may do anything. */
  UNKNOWN;

  /** Whether it neither reads nor changes anything outside the program's own memory. */
  public boolean staysInMemory() {
    return this != PRINTS && this != LOADS && this != UNKNOWN;
  }
}
