package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.base.Workers;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Objects;

/** Compares a tape with the code that it was read from, at a few points. */
final class SpotCheck {
  /** Places in the cube, and places in a picture. None is on an axis or a round number. */
  private static final float[][] POINTS = {
    {0.137f, 0.291f, -0.353f},
    {0.719f, 0.083f, 0.467f},
    {-0.547f, -0.613f, 0.179f},
    {-0.239f, 0.857f, -0.761f},
    {0.431f, -0.397f, 0.929f},
    {211.3f, 97.7f, 0},
    {703.1f, 419.9f, 0}
  };

  private static final Workers ONE_THREAD = new Workers(1);

  private SpotCheck() {}

  /** Throws {@link Unreadable} if they differ. */
  static void compare(Tape tape, Object function, int inputs) {
    Method at = callable(function, inputs);
    // As a task, these calls are part of a computation, and no lines for a scrub to stop at.
    ONE_THREAD.run(
        POINTS.length,
        (task, worker) -> {
          float[] point = POINTS[task];
          // A falloff's two numbers are a distance and a radius, which are never negative.
          Object[] arguments = new Object[inputs];
          Arrays.setAll(arguments, i -> inputs == 2 ? Math.abs(point[i]) : point[i]);
          float lifted = run(tape, arguments);
          float real = call(at, function, arguments);
          if (lifted != real && !(Float.isNaN(lifted) && Float.isNaN(real))) {
            throw new Unreadable("gives other values than its bytecode seemed to say");
          }
        });
  }

  private static Method callable(Object function, int inputs) {
    Method at = MemberLookup.method(function.getClass(), "at", "(" + "F".repeat(inputs) + ")F");
    if (!at.trySetAccessible()) {
      throw new Unreadable("is closed to Fieldbook");
    }
    return at;
  }

  private static float call(Method at, Object function, Object[] arguments) {
    try {
      return (Float) at.invoke(function, arguments);
    } catch (ReflectiveOperationException e) {
      throw new Unreadable("may throw");
    }
  }

  /** The tape's value, one step at a time, by the plain meaning of each operation. */
  private static float run(Tape tape, Object[] point) {
    double[] values = new double[tape.size];
    for (int i = 0; i < tape.size; i++) {
      double a = values[tape.a[i]];
      double b = values[tape.b[i]];
      double c = values[tape.c[i]];
      double value =
          switch (tape.op[i]) {
            case INPUT -> (Float) point[(int) tape.value[i]];
            case CONSTANT -> tape.value[i];
            case SELECT -> a == 1 ? b : c;
            case LOOK_UP ->
                Objects.requireNonNull(tape.table[i]).at((float) a, (float) b, (float) c);
            default -> tape.op[i].function.applyAsDouble(a, b);
          };
      values[i] = tape.wide[i] ? value : (float) value;
    }
    return (float) values[tape.size - 1];
  }
}
