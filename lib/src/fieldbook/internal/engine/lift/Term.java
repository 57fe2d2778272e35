package fieldbook.internal.engine.lift;

import org.jspecify.annotations.Nullable;

/** A number that depends on the point: a step of the tape, as a value of one of Java's types. */
record Term(int step, Kind kind) {
  /** In the order that the JVM's opcodes have them. */
  enum Kind {
    INT,
    LONG,
    FLOAT,
    DOUBLE;

    /** Null for what is no number. */
    static @Nullable Kind of(@Nullable Object value) {
      if (value instanceof Term term) {
        return term.kind();
      }
      return value instanceof Float
          ? FLOAT
          : value instanceof Integer
              ? INT
              : value instanceof Double ? DOUBLE : value instanceof Long ? LONG : null;
    }

    Number box(double value) {
      return switch (this) {
        case INT -> (Number) (int) value;
        case LONG -> (long) value;
        case FLOAT -> (float) value;
        case DOUBLE -> value;
      };
    }
  }
}
