package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.geometry.Plane;
import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.SurfaceTape.Step;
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

  /** For each slot: the value, and its derivatives by x, y and z. */
  private final double[] slots;

  private final StepDerivatives derivatives = new StepDerivatives();
  private final Angles angles = new Angles();
  private final double[] tableSlope = new double[3];

  /** It can run this tape, and any that is shortened from it. */
  public GradientEvaluator(SurfaceTape whole) {
    slots = new double[4 * whole.slots];
  }

  public Sample at(SurfaceTape tape, Vec3 point) {
    double[] s = slots;
    for (Step step : tape.steps) {
      int out = 4 * step.out();
      int a = 4 * step.a();
      int b = 4 * step.b();
      switch (step.kind()) {
        case PLANE -> {
          s[out] =
              step.alongX() * point.x()
                  + step.alongY() * point.y()
                  + step.alongZ() * point.z()
                  + step.offset();
          s[out + 1] = step.alongX();
          s[out + 2] = step.alongY();
          s[out + 3] = step.alongZ();
        }
        case SCALE -> chain(out, step.factor() * s[a] + step.offset(), step.factor(), a);
        case SUM -> {
          double sum = step.factor() * s[a] + step.second() * s[b] + step.offset();
          chain(out, sum, step.factor(), a, step.second(), b);
        }
        case MULTIPLY -> chain(out, s[a] * s[b], s[b], a, s[a], b);
        case SINE -> {
          double value = angles.wave(s[a], (int) step.offset());
          chain(out, value, angles.slope((int) step.offset()), a);
        }
        case LENGTH -> length(out, a, b, 4 * step.c(), step.factor());
        case SELECT -> System.arraycopy(s, s[a] == 1 ? b : 4 * step.c(), s, out, 4);
        case TABLE -> lookUp(step);
        default -> {
          double value = derivatives.apply(step, s[a], s[b]);
          // An operand that does not count is left out, since its slope may be no number.
          int first = derivatives.byA == 0 ? b : a;
          chain(
              out,
              value,
              derivatives.byA,
              first,
              derivatives.byB,
              derivatives.byB == 0 ? first : b);
        }
      }
    }
    int result = 4 * tape.result();
    return new Sample(point, s[result], new Vec3(s[result + 1], s[result + 2], s[result + 3]));
  }

  /** Stores a value whose derivative by the operand at a is {@code byA}. */
  private void chain(int out, double value, double byA, int a) {
    double[] s = slots;
    s[out] = value;
    s[out + 1] = byA * s[a + 1];
    s[out + 2] = byA * s[a + 2];
    s[out + 3] = byA * s[a + 3];
  }

  private void chain(int out, double value, double byA, int a, double byB, int b) {
    double[] s = slots;
    s[out] = value;
    s[out + 1] = byA * s[a + 1] + byB * s[b + 1];
    s[out + 2] = byA * s[a + 2] + byB * s[b + 2];
    s[out + 3] = byA * s[a + 3] + byB * s[b + 3];
  }

  private void length(int out, int a, int b, int c, double shareOfC) {
    double[] s = slots;
    double x = s[a];
    double y = s[b];
    double z = shareOfC * s[c];
    double length = Math.sqrt(x * x + y * y + z * z);
    double inverse = length > 0 ? 1 / length : 0;
    s[out] = length;
    s[out + 1] = inverse * (x * s[a + 1] + y * s[b + 1] + z * s[c + 1]);
    s[out + 2] = inverse * (x * s[a + 2] + y * s[b + 2] + z * s[c + 2]);
    s[out + 3] = inverse * (x * s[a + 3] + y * s[b + 3] + z * s[c + 3]);
  }

  private void lookUp(Step step) {
    int out = 4 * step.out();
    int a = 4 * step.a();
    int b = 4 * step.b();
    int c = 4 * step.c();
    slots[out] =
        Objects.requireNonNull(step.table()).withSlope(slots[a], slots[b], slots[c], tableSlope);
    for (int n = 1; n < 4; n++) {
      slots[out + n] =
          tableSlope[0] * slots[a + n]
              + tableSlope[1] * slots[b + n]
              + tableSlope[2] * slots[c + n];
    }
  }
}
