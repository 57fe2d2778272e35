package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.SurfaceTape.Kind;
import fieldbook.internal.engine.lift.SurfaceTape.Step;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Bounds a {@link SurfaceTape} over a cube, and shortens it to the steps that matter there. One
 * thread's.
 */
public final class CubeBounds {
  private final QuadraticRules rules;
  private final QuadraticForm[] forms;
  private final SmoothPieces pieces;

  /** For each slot, the earlier one that it merely hands on; or else itself. */
  private final int[] source;

  private final boolean[] needed;
  private final Step[] kept;
  private SurfaceTape tape;
  private boolean shorter;
  private boolean certain;
  private Vec3 centre = Vec3.ZERO;
  private double half;

  /** It can bound this tape, and any that is shortened from it. */
  public CubeBounds(SurfaceTape whole) {
    tape = whole;
    rules = new QuadraticRules(whole.slots);
    forms = rules.forms;
    pieces = new SmoothPieces(rules);
    source = new int[whole.slots];
    needed = new boolean[whole.slots];
    kept = new Step[whole.steps.length];
  }

  /** Takes up a cube, and returns false if that surely holds none of the surface. */
  public boolean mayHoldSurface(SurfaceTape formula, Vec3 middle, double halfSide) {
    tape = formula;
    centre = middle;
    half = halfSide;
    shorter = false;
    certain = false;
    rules.over(middle, halfSide);
    for (int i = 0; i < tape.steps.length; i++) {
      Step step = tape.steps[i];
      int chosen = chosenOperand(step);
      source[step.out()] = chosen < 0 ? step.out() : source[chosen];
      if (chosen >= 0) {
        forms[step.out()].copy(forms[chosen]);
        kept[i] = step;
      } else {
        kept[i] = simplified(step);
      }
      shorter |= chosen >= 0 || kept[i].kind() != step.kind();
    }
    Range result = forms[tape.result()].range;
    return result.high >= 0 && (result.low <= 0 || result.nan);
  }

  public boolean mayBeInside() {
    return forms[tape.result()].range.high >= 0;
  }

  /** Whether the formula may be NaN somewhere in the cube. */
  public boolean mayBeUndefined() {
    return forms[tape.result()].range.nan;
  }

  /** The operand that a step hands on all through the cube, or -1. */
  private int chosenOperand(Step step) {
    Kind kind = step.kind();
    if (kind == Kind.SELECT) {
      Range test = forms[step.a()].range;
      return !test.isPoint() ? -1 : test.low == 1 ? step.b() : step.c();
    } else if (kind != Kind.MIN && kind != Kind.MAX && kind != Kind.CORNER && kind != Kind.BLEND) {
      return -1;
    }
    QuadraticForm a = forms[step.a()];
    QuadraticForm b = forms[step.b()];
    Range difference = rules.rangeOfSum(a, -1, b);
    double margin = kind == Kind.BLEND ? step.factor() : 0;
    boolean firstIsGreater = difference.low > margin;
    if (a.range.nan || b.range.nan || !(firstIsGreater || difference.high < -margin)) {
      return -1;
    } else if (kind == Kind.CORNER && (firstIsGreater ? b : a).range.high > 0) {
      return -1;
    }
    return firstIsGreater == (kind == Kind.MIN) ? step.b() : step.a();
  }

  /** Bounds a step, and gives the simplest step that does the same in this cube. */
  private Step simplified(Step step) {
    Step simple = step;
    Range operand = forms[step.a()].range;
    if (step.kind() == Kind.ABS && !operand.holdsZero()) {
      simple = Step.of(Kind.SCALE, step.out(), step.a(), step.a(), Math.signum(operand.low), 0);
    }
    rules.apply(simple);
    Range result = forms[step.out()].range;
    return step.kind() != Kind.PLANE && result.isPoint()
        ? Step.plane(step.out(), 0, 0, 0, result.low)
        : simple;
  }

  /** The tape without the steps that make no difference in the cube. */
  public SurfaceTape shortened() {
    if (!shorter) {
      return tape;
    }
    for (Step step : tape.steps) {
      needed[step.out()] = false;
    }
    needed[source[tape.result()]] = true;
    Step[] steps = new Step[tape.steps.length];
    int first = steps.length;
    for (int i = steps.length - 1; i >= 0; i--) {
      Step step = kept[i];
      if (needed[step.out()]) {
        steps[--first] = step.reading(source[step.a()], source[step.b()], source[step.c()]);
        needed[source[step.a()]] = true;
        needed[source[step.b()]] = true;
        needed[source[step.c()]] = true;
      }
    }
    tape = new SurfaceTape(Arrays.copyOfRange(steps, first, steps.length), tape.slots);
    shorter = false;
    return tape;
  }

  /**
   * Slabs that together hold all of the surface in the cube, one for each smooth piece of the
   * formula. Call it last, since it spoils the bounds.
   *
   * @param roughest the greatest roughness that a slab may have
   * @param aim the error that is hoped for; pieces that differ by much less share a slab
   * @return null if the surface is too curved or has too many pieces for that
   */
  public @Nullable List<Slab> slabs(double roughest, double aim) {
    boolean defined = !mayBeUndefined();
    List<Slab> slabs = pieces.find(shortened(), centre, half, roughest, aim);
    certain = slabs != null && defined && pieces.isCertain();
    return slabs;
  }

  /** Whether it is proved, and not only likely, that there is no surface outside the slabs. */
  public boolean slabsAreCertain() {
    return certain;
  }
}
