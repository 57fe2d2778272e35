package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.geometry.Plane;
import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.SurfaceTape.Kind;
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
      Kind kind = step.kind();
      if (kind == Kind.PLANE) {
        s[out] =
            step.alongX() * point.x()
                + step.alongY() * point.y()
                + step.alongZ() * point.z()
                + step.offset();
        s[out + 1] = step.alongX();
        s[out + 2] = step.alongY();
        s[out + 3] = step.alongZ();
      } else if (kind == Kind.SELECT) {
        System.arraycopy(s, s[a] == 1 ? b : 4 * step.c(), s, out, 4);
      } else if (kind == Kind.TABLE) {
        lookUp(step);
      } else {
        s[out] = derivatives.apply(step, s[a], s[b]);
        // An operand that does not count is left out, since its slope may be no number.
        double byA = derivatives.byA;
        double byB = derivatives.byB;
        int first = byA == 0 ? b : a;
        int second = byB == 0 ? first : b;
        s[out + 1] = byA * s[first + 1] + byB * s[second + 1];
        s[out + 2] = byA * s[first + 2] + byB * s[second + 2];
        s[out + 3] = byA * s[first + 3] + byB * s[second + 3];
      }
    }
    int result = 4 * tape.result();
    return new Sample(point, s[result], new Vec3(s[result + 1], s[result + 2], s[result + 3]));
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
