package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.geometry.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A formula in the form that the adaptive mesher needs. Unlike a {@link Tape} it works in doubles,
 * and it knows a length, the corner of a box and a rounded maximum as single steps. It never
 * changes.
 */
public final class SurfaceTape {
  enum Kind {
    /** A linear function of x, y and z, which may be a constant. */
    PLANE,
    /** {@code factor * a + offset}. */
    SCALE,
    /** {@code factor * a + second * b + offset}. */
    SUM,
    MULTIPLY,
    SQUARE,
    SQRT,
    /** The length of the vector (a, b, {@code factor * c}), where the factor is 0 or 1. */
    LENGTH,
    ABS,
    MIN,
    MAX,
    /** The distance from a corner, for a point that lies a and b past its two walls. */
    CORNER,
    /** The greater of a and b, rounded off where they are within {@code factor} of each other. */
    BLEND,
    /** The sine of a, after {@code offset} quarter turns. */
    SINE,
    ATAN2,
    SELECT,
    /** An operation whose result jumps from one whole number to the next, such as floor(). */
    STAIR,
    TABLE,
    /** Any other {@link Op}. */
    OTHER
  }

  /**
   * One step. {@code out} is the slot that it writes, and a, b and c are those that it reads. One
   * that it does not need repeats a.
   */
  record Step(
      Kind kind,
      int out,
      int a,
      int b,
      int c,
      double factor,
      double second,
      double offset,
      double alongX,
      double alongY,
      double alongZ,
      Op op,
      @Nullable Table table) {

    static Step plane(int out, double alongX, double alongY, double alongZ, double offset) {
      return new Step(
          Kind.PLANE, out, out, out, out, 0, 0, offset, alongX, alongY, alongZ, Op.INPUT, null);
    }

    static Step of(Kind kind, int out, int a, int b, double factor, double offset) {
      return new Step(kind, out, a, b, a, factor, 0, offset, 0, 0, 0, Op.INPUT, null);
    }

    static Step sum(int out, double factor, int a, double second, int b, double offset) {
      return new Step(Kind.SUM, out, a, b, a, factor, second, offset, 0, 0, 0, Op.INPUT, null);
    }

    static Step of(Kind kind, int out, int a, int b, int c, Op op, @Nullable Table table) {
      return new Step(kind, out, a, b, c, 0, 0, 0, 0, 0, 0, op, table);
    }

    Step reading(int newA, int newB, int newC) {
      return newA == a && newB == b && newC == c
          ? this
          : new Step(
              kind, out, newA, newB, newC, factor, second, offset, alongX, alongY, alongZ, op,
              table);
    }

    /** The value of a {@link Kind#PLANE}. */
    double planeAt(Vec3 point) {
      return alongX * point.x() + alongY * point.y() + alongZ * point.z() + offset;
    }

    boolean isConstant() {
      return kind == Kind.PLANE && alongX == 0 && alongY == 0 && alongZ == 0;
    }
  }

  /** Each reads only what earlier ones wrote. The last gives the result. */
  final Step[] steps;

  final int slots;

  SurfaceTape(Step[] steps, int slots) {
    this.steps = steps;
    this.slots = slots;
  }

  public static SurfaceTape of(Tape tape) {
    return new SurfaceTapeBuilder(tape).build();
  }

  /** A formula of which nothing is known but its values. */
  public static SurfaceTape of(Table whole) {
    Step[] steps = {
      Step.plane(0, 1, 0, 0, 0),
      Step.plane(1, 0, 1, 0, 0),
      Step.plane(2, 0, 0, 1, 0),
      Step.of(Kind.TABLE, 3, 0, 1, 2, Op.LOOK_UP, whole)
    };
    return new SurfaceTape(steps, steps.length);
  }

  int result() {
    return steps[steps.length - 1].out();
  }
}
