package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.geometry.Plane;
import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.SurfaceTape.Step;
import java.util.Arrays;
import java.util.Objects;

/**
 * Runs a {@link SurfaceTape} at one point, and carries the gradient along by the chain rule. A
 * shortened tape gives the same bits as the whole one. One thread's.
 */
public final class GradientEvaluator {
  /** A formula's value and gradient at a point. */
  public record Sample(Vec3 point, double value, Vec3 gradient) {
    public boolean isInside() {
      return value > 0;
    }

    /** The outward normal of a surface through the point. */
    public Vec3 normal() {
      return gradient.times(-1).unit();
    }

    /** How far away the surface would be if the formula went on as it does here. */
    public double distance() {
      return value == 0 ? 0 : Math.abs(value) / gradient.length();
    }

    /** Where that surface would lie. */
    public Plane tangentPlane() {
      return Plane.through(point, normal()).shifted(Math.copySign(distance(), value));
    }
  }

  /** One step's value, and its derivatives by x, y and z. */
  private static final class Slot {
    double value;
    double x;
    double y;
    double z;

    /** The sine and cosine of the value. The next point often has the same one. */
    final Angles angles = new Angles();

    void set(double result, double alongX, double alongY, double alongZ) {
      value = result;
      x = alongX;
      y = alongY;
      z = alongZ;
    }

    void copy(Slot a) {
      set(a.value, a.x, a.y, a.z);
    }

    /** Stores a result whose derivative by an operand is {@code byA}. */
    void chain(double result, double byA, Slot a) {
      set(result, byA * a.x, byA * a.y, byA * a.z);
    }

    void chain(double result, double byA, Slot a, double byB, Slot b) {
      set(result, byA * a.x + byB * b.x, byA * a.y + byB * b.y, byA * a.z + byB * b.z);
    }

    /** Adds what a third operand gives to the derivatives. */
    void add(double byC, Slot c) {
      set(value, x + byC * c.x, y + byC * c.y, z + byC * c.z);
    }
  }

  private final Slot[] slots;
  private final StepDerivatives derivatives = new StepDerivatives();
  private final double[] tableSlope = new double[3];

  /** It can run this tape, and any that is shortened from it. */
  public GradientEvaluator(SurfaceTape whole) {
    slots = new Slot[whole.slots];
    Arrays.setAll(slots, slot -> new Slot());
  }

  public Sample at(SurfaceTape tape, Vec3 point) {
    for (Step step : tape.steps) {
      Slot out = slots[step.out()];
      Slot a = slots[step.a()];
      Slot b = slots[step.b()];
      switch (step.kind()) {
        case PLANE -> out.set(step.planeAt(point), step.alongX(), step.alongY(), step.alongZ());
        case SCALE -> out.chain(step.factor() * a.value + step.offset(), step.factor(), a);
        case SUM -> {
          double sum = step.factor() * a.value + step.second() * b.value + step.offset();
          out.chain(sum, step.factor(), a, step.second(), b);
        }
        case MULTIPLY -> out.chain(a.value * b.value, b.value, a, a.value, b);
        case SINE -> {
          int quarters = (int) step.offset();
          out.chain(a.angles.wave(a.value, quarters), a.angles.slope(quarters), a);
        }
        case LENGTH -> length(a, b, step.factor(), slots[step.c()], out);
        case MIN -> out.copy(a.value <= b.value || Double.isNaN(a.value) ? a : b);
        case MAX -> out.copy(a.value >= b.value || Double.isNaN(a.value) ? a : b);
        case SELECT -> out.copy(a.value == 1 ? b : slots[step.c()]);
        case TABLE -> lookUp(step, a, b, slots[step.c()], out);
        default -> {
          double value = derivatives.apply(step, a.value, b.value);
          // An operand that does not count is left out, since its slope may be no number.
          Slot first = derivatives.byA == 0 ? b : a;
          Slot second = derivatives.byB == 0 ? first : b;
          out.chain(value, derivatives.byA, first, derivatives.byB, second);
        }
      }
    }
    Slot result = slots[tape.result()];
    return new Sample(point, result.value, new Vec3(result.x, result.y, result.z));
  }

  private static void length(Slot a, Slot b, double shareOfC, Slot c, Slot out) {
    double third = shareOfC * c.value;
    double length = Math.sqrt(a.value * a.value + b.value * b.value + third * third);
    double inverse = length > 0 ? 1 / length : 0;
    out.chain(length, a.value * inverse, a, b.value * inverse, b);
    out.add(third * inverse, c);
  }

  private void lookUp(Step step, Slot a, Slot b, Slot c, Slot out) {
    Table table = Objects.requireNonNull(step.table());
    double value = table.withSlope(a.value, b.value, c.value, tableSlope);
    out.chain(value, tableSlope[0], a, tableSlope[1], b);
    out.add(tableSlope[2], c);
  }
}
