package fieldbook.internal.engine.bytecode;

import org.objectweb.asm.tree.analysis.Value;

/**
 * Where a value came from, as far as the bytecode tells.
 *
 * @param source the name of a {@link Kind#FIELD}, or the instruction that made a lambda
 */
record ValueOrigin(Kind kind, Object source) implements Value {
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

  static final ValueOrigin NUMBER = new ValueOrigin(Kind.NUMBER, "");
  static final ValueOrigin WIDE_NUMBER = new ValueOrigin(Kind.WIDE_NUMBER, "");
  static final ValueOrigin NEW = new ValueOrigin(Kind.NEW, "");
  static final ValueOrigin NEW_ARRAY = new ValueOrigin(Kind.NEW_ARRAY, "");
  static final ValueOrigin REFILLED = new ValueOrigin(Kind.REFILLED, "");
  static final ValueOrigin OTHER = new ValueOrigin(Kind.OTHER, "");

  boolean isNew() {
    return kind == Kind.NEW || kind == Kind.NEW_ARRAY || kind == Kind.LAMBDA;
  }

  /** Whether it can hold nothing from an earlier frame. */
  boolean isCurrent() {
    return isNew() || kind == Kind.REFILLED;
  }

  /** The same value, once it has been put somewhere. */
  ValueOrigin copied() {
    return kind == Kind.LAMBDA ? NEW : this;
  }

  /** What is known of a value that may be this one or the other. */
  ValueOrigin or(ValueOrigin other) {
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
