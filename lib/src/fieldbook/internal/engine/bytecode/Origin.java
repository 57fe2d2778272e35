package fieldbook.internal.engine.bytecode;

import org.objectweb.asm.tree.analysis.Value;

/**
 * Where a value came from, as far as the bytecode tells.
 *
 * @param source the name of a {@link Kind#FIELD}, or the instruction that made a lambda
 */
record Origin(Kind kind, Object source) implements Value {
  enum Kind {
    NUMBER,
    /** A long or a double, which takes two of the JVM's places. */
    WIDE_NUMBER,
    /** An object made during this call, or null. Changing it leaves nothing behind. */
    NEW,
    /** The same for an array, whose elements are new too. */
    NEW_ARRAY,
    /** A lambda that has just been made, and has not been copied anywhere. */
    LAMBDA,
    /** A library's result that was worked out during this call, into an object that lasts. */
    REFILLED,
    /** What one of the sketch's own fields holds. */
    FIELD,
    OTHER
  }

  static final Origin NUMBER = new Origin(Kind.NUMBER, "");
  static final Origin WIDE_NUMBER = new Origin(Kind.WIDE_NUMBER, "");
  static final Origin NEW = new Origin(Kind.NEW, "");
  static final Origin NEW_ARRAY = new Origin(Kind.NEW_ARRAY, "");
  static final Origin REFILLED = new Origin(Kind.REFILLED, "");
  static final Origin OTHER = new Origin(Kind.OTHER, "");

  boolean isNew() {
    return kind == Kind.NEW || kind == Kind.NEW_ARRAY || kind == Kind.LAMBDA;
  }

  /** Whether it can hold nothing from an earlier frame. */
  boolean isCurrent() {
    return isNew() || kind == Kind.REFILLED;
  }

  /** The same value, once it has been put somewhere. */
  Origin copied() {
    return kind == Kind.LAMBDA ? NEW : this;
  }

  /** What is known of a value that may be this one or the other. */
  Origin or(Origin other) {
    if (equals(other)) {
      return this;
    }
    return isNew() && other.isNew() ? NEW : isCurrent() && other.isCurrent() ? REFILLED : OTHER;
  }

  @Override
  public int getSize() {
    return kind == Kind.WIDE_NUMBER ? 2 : 1;
  }
}
