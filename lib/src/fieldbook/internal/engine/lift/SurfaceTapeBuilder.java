package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.lift.SurfaceTape.Kind;
import fieldbook.internal.engine.lift.SurfaceTape.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes a {@link SurfaceTape} from a {@link Tape}. It joins moves and turns into one linear step,
 * and looks for the usual ways to write min, max, abs, a length, a box and a blend.
 */
final class SurfaceTapeBuilder {
  /** How many walls meet at the corner of a box. */
  private static final int MOST_WALLS = 3;

  private final Tape tape;

  /** The tape's operations and operands, with each hand-written min, max and abs recognised. */
  private final Op[] op;

  private final int[] a;
  private final int[] b;

  private final List<Step> steps = new ArrayList<>();

  /** The slot that holds each of the tape's steps. */
  private final int[] slot;

  SurfaceTapeBuilder(Tape tape) {
    this.tape = tape;
    op = Arrays.copyOf(tape.op, tape.size);
    a = Arrays.copyOf(tape.a, tape.size);
    b = Arrays.copyOf(tape.b, tape.size);
    slot = new int[tape.size];
  }

  SurfaceTape build() {
    for (int i = 0; i < tape.size; i++) {
      recogniseChoice(i);
      slot[i] = translate(i);
    }
    boolean[] needed = new boolean[steps.size()];
    needed[slot[tape.size - 1]] = true;
    for (int i = steps.size() - 1; i >= 0; i--) {
      if (needed[i]) {
        needed[steps.get(i).a()] = true;
        needed[steps.get(i).b()] = true;
        needed[steps.get(i).c()] = true;
      }
    }
    return new SurfaceTape(
        steps.stream().filter(step -> needed[step.out()]).toArray(Step[]::new), steps.size());
  }

  private void recogniseChoice(int i) {
    int test = a[i];
    if (op[i] != Op.SELECT || (op[test] != Op.LESS && op[test] != Op.AT_MOST)) {
      return;
    }
    int less = a[test];
    int more = b[test];
    int then = b[i];
    int otherwise = tape.c[i];
    if ((then == less && otherwise == more) || (then == more && otherwise == less)) {
      replace(i, then == less ? Op.MIN : Op.MAX, less, more);
    } else if (isZero(more) && otherwise == less && op[then] == Op.NEGATE && a[then] == less) {
      replace(i, Op.ABS, less, less);
    } else if (isZero(less) && then == more && op[otherwise] == Op.NEGATE && a[otherwise] == more) {
      replace(i, Op.ABS, more, more);
    }
  }

  private void replace(int i, Op kind, int first, int second) {
    op[i] = kind;
    a[i] = first;
    b[i] = second;
  }

  private boolean isZero(int i) {
    return tape.isConstant(i) && tape.value[i] == 0;
  }

  private int translate(int i) {
    int first = slot[a[i]];
    int second = slot[b[i]];
    return switch (op[i]) {
      case INPUT -> {
        double axis = tape.value[i];
        yield add(Step.plane(next(), axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0, 0));
      }
      case CONSTANT -> add(Step.plane(next(), 0, 0, 0, tape.value[i]));
      case CONVERT -> first;
      case NEGATE -> scale(first, -1, 0);
      case ADD, SUBTRACT -> {
        Integer known = op[i] == Op.ADD ? knownSum(a[i], b[i]) : knownDifference(a[i], b[i]);
        yield known != null ? known : sum(first, second, op[i] == Op.ADD ? 1 : -1);
      }
      case MULTIPLY -> product(first, second);
      case DIVIDE -> quotient(first, second);
      case REMAINDER -> {
        int whole = general(Kind.STAIR, Op.TO_INT, quotient(first, second));
        yield sum(first, product(whole, second), -1);
      }
      case ABS -> simple(Kind.ABS, first, first);
      case SQRT -> root(first);
      case HYPOT -> simple(Kind.LENGTH, first, second);
      case MIN -> simple(Kind.MIN, first, second);
      case MAX -> simple(Kind.MAX, first, second);
      case ATAN2 -> simple(Kind.ATAN2, first, second);
      case SIN, COS -> add(Step.of(Kind.SINE, next(), first, first, 0, op[i] == Op.COS ? 1 : 0));
      case LESS, AT_MOST, EQUAL -> general(Kind.STAIR, op[i], sum(first, second, -1));
      case FLOOR, CEIL, RINT, ROUND, TO_INT, SIGNUM -> general(Kind.STAIR, op[i], first);
      case SELECT, LOOK_UP -> {
        Kind kind = op[i] == Op.SELECT ? Kind.SELECT : Kind.TABLE;
        yield add(Step.of(kind, next(), first, second, slot[tape.c[i]], op[i], tape.table[i]));
      }
      default -> add(Step.of(Kind.OTHER, next(), first, second, first, op[i], null));
    };
  }

  private int next() {
    return steps.size();
  }

  private int add(Step step) {
    steps.add(step);
    return step.out();
  }

  private int simple(Kind kind, int first, int second) {
    return add(Step.of(kind, next(), first, second, 0, 0));
  }

  private int general(Kind kind, Op operation, int operand) {
    return add(Step.of(kind, next(), operand, operand, operand, operation, null));
  }

  private int scale(int operand, double factor, double offset) {
    Step from = steps.get(operand);
    double moved = factor * from.offset() + offset;
    if (from.kind() == Kind.PLANE) {
      return add(
          Step.plane(
              next(),
              factor * from.alongX(),
              factor * from.alongY(),
              factor * from.alongZ(),
              moved));
    } else if (from.kind() == Kind.SCALE) {
      return scale(from.a(), factor * from.factor(), moved);
    } else if (from.kind() == Kind.SUM) {
      return add(
          Step.sum(
              next(), factor * from.factor(), from.a(), factor * from.second(), from.b(), moved));
    }
    return factor == 1 && offset == 0
        ? operand
        : add(Step.of(Kind.SCALE, next(), operand, operand, factor, offset));
  }

  /** The first plus {@code sign} times the second. */
  private int sum(int first, int second, int sign) {
    Step p = steps.get(first);
    Step q = steps.get(second);
    if (q.isConstant()) {
      return scale(first, 1, sign * q.offset());
    } else if (p.isConstant()) {
      return scale(second, sign, p.offset());
    } else if (p.kind() == Kind.PLANE && q.kind() == Kind.PLANE) {
      return add(
          Step.plane(
              next(),
              p.alongX() + sign * q.alongX(),
              p.alongY() + sign * q.alongY(),
              p.alongZ() + sign * q.alongZ(),
              p.offset() + sign * q.offset()));
    }
    Step u = asScale(p);
    Step v = asScale(q);
    return add(
        Step.sum(
            next(), u.factor(), u.a(), sign * v.factor(), v.a(), u.offset() + sign * v.offset()));
  }

  /** Any step's result is 1 times itself. */
  private static Step asScale(Step step) {
    int out = step.out();
    return step.kind() == Kind.SCALE ? step : Step.of(Kind.SCALE, out, out, out, 1, 0);
  }

  /** As one step, a length has much closer bounds than its squares and their root have. */
  private int root(int operand) {
    List<Integer> sides = new ArrayList<>();
    if (!collectSquares(operand, sides) || sides.size() < 2) {
      return simple(Kind.SQRT, operand, operand);
    }
    int x = sides.get(0);
    int y = sides.get(1);
    int z = sides.size() == 3 ? sides.get(2) : x;
    return add(Step.of(Kind.LENGTH, next(), x, y, sides.size() - 2, 0).reading(x, y, z));
  }

  /** Whether a step is the sum of up to three squares. It lists what is squared. */
  private boolean collectSquares(int sum, List<Integer> sides) {
    Step step = steps.get(sum);
    if (step.kind() == Kind.SUM && step.factor() == 1 && step.second() == 1 && step.offset() == 0) {
      return collectSquares(step.a(), sides) && collectSquares(step.b(), sides);
    }
    return step.kind() == Kind.SQUARE && sides.size() < 3 && sides.add(step.a());
  }

  private int product(int first, int second) {
    if (steps.get(second).isConstant()) {
      return scale(first, steps.get(second).offset(), 0);
    } else if (steps.get(first).isConstant()) {
      return scale(second, steps.get(first).offset(), 0);
    }
    return simple(first == second ? Kind.SQUARE : Kind.MULTIPLY, first, second);
  }

  private int quotient(int first, int second) {
    Step divisor = steps.get(second);
    if (divisor.isConstant() && divisor.offset() != 0) {
      return scale(first, 1 / divisor.offset(), 0);
    }
    // A function of one step has closer bounds than a function of two.
    int one = add(Step.plane(next(), 0, 0, 0, 1));
    return product(first, add(Step.of(Kind.OTHER, next(), one, second, one, Op.DIVIDE, null)));
  }

  private @Nullable Integer knownSum(int first, int second) {
    Integer corner = op[first] == Op.SQRT ? corner(first, second) : corner(second, first);
    return corner != null ? corner : blend(first, second, 1);
  }

  private @Nullable Integer knownDifference(int first, int second) {
    Integer corner = op[first] == Op.NEGATE ? corner(a[first], second) : null;
    return corner == null ? blend(first, second, -1) : Integer.valueOf(scale(corner, -1, 0));
  }

  /** Finds {@code length(max(p, 0), max(q, 0), ...) + min(max(p, q, ...), 0)}. */
  private @Nullable Integer corner(int outside, int inside) {
    List<Integer> walls = new ArrayList<>();
    int greatest = clampedAtZero(inside, Op.MIN);
    if (op[outside] != Op.SQRT || greatest < 0 || !collectWalls(a[outside], walls)) {
      return null;
    }
    Set<Integer> compared = new HashSet<>();
    collectOperandsOfMax(greatest, walls, compared);
    // In a slice of a box, one wall is a constant. While that is negative, it adds nothing to the
    // length, so it appears only in the max.
    for (int other : compared.stream().sorted().toList()) {
      if (tape.isConstant(other) && tape.value[other] <= 0) {
        walls.add(other);
      }
    }
    if (compared.size() != walls.size() || !compared.containsAll(walls)) {
      return null;
    }
    int corner = slot[walls.get(0)];
    for (int wall : walls.subList(1, walls.size())) {
      corner = simple(Kind.CORNER, corner, slot[wall]);
    }
    return corner;
  }

  /** For {@code min(p, 0)} or {@code max(p, 0)}, gives p. For anything else it gives -1. */
  private int clampedAtZero(int i, Op kind) {
    return op[i] != kind ? -1 : isZero(b[i]) ? a[i] : isZero(a[i]) ? b[i] : -1;
  }

  private boolean collectWalls(int sum, List<Integer> walls) {
    if (isZero(sum)) {
      return true;
    } else if (op[sum] == Op.ADD) {
      return collectWalls(b[sum], walls) && collectWalls(a[sum], walls);
    }
    int wall = op[sum] == Op.MULTIPLY && a[sum] == b[sum] ? clampedAtZero(a[sum], Op.MAX) : -1;
    return wall >= 0 && walls.size() < MOST_WALLS && walls.add(wall);
  }

  private void collectOperandsOfMax(int i, List<Integer> walls, Set<Integer> found) {
    if (op[i] == Op.MAX && !walls.contains(i) && found.size() < MOST_WALLS) {
      collectOperandsOfMax(b[i], walls, found);
      collectOperandsOfMax(a[i], walls, found);
    } else {
      found.add(i);
    }
  }

  /**
   * Finds {@code max(p, q) + near * near / (4 * k)}, where near is {@code max(k - |p - q|, 0)}, or
   * the same taken from {@code min(p, q)}. The constants may be multiplied in anywhere.
   *
   * @param sign 1 if the bulge is added, and -1 if it is taken away
   */
  private @Nullable Integer blend(int extreme, int bulge, int sign) {
    Multiple square = withoutConstants(bulge);
    if ((op[extreme] != Op.MAX && op[extreme] != Op.MIN) || op[square.of] != Op.MULTIPLY) {
      return null;
    }
    Multiple left = withoutConstants(a[square.of]);
    Multiple right = withoutConstants(b[square.of]);
    int near = left.of == right.of ? clampedAtZero(left.of, Op.MAX) : -1;
    if (near < 0 || op[near] != Op.SUBTRACT || !tape.isConstant(a[near]) || op[b[near]] != Op.ABS) {
      return null;
    }
    int gap = a[b[near]];
    int p = a[extreme];
    int q = b[extreme];
    int way = op[extreme] == Op.MAX ? 1 : -1;
    double width = tape.value[a[near]];
    double factor = sign * square.times * left.times * right.times;
    boolean matches =
        op[gap] == Op.SUBTRACT
            && ((a[gap] == p && b[gap] == q) || (a[gap] == q && b[gap] == p))
            && width > 0
            && Math.abs(4 * width * factor - way) < 1e-6;
    if (!matches) {
      return null;
    }
    int first = scale(slot[p], way, 0);
    int second = scale(slot[q], way, 0);
    return scale(add(Step.of(Kind.BLEND, next(), first, second, width, 0)), way, 0);
  }

  /** A constant times one of the tape's steps. */
  private record Multiple(double times, int of) {}

  private Multiple withoutConstants(int i) {
    boolean constantFirst = op[i] == Op.MULTIPLY && tape.isConstant(a[i]);
    int constant = constantFirst ? a[i] : b[i];
    if ((op[i] != Op.MULTIPLY && op[i] != Op.DIVIDE) || !tape.isConstant(constant)) {
      return new Multiple(1, i);
    }
    Multiple rest = withoutConstants(constantFirst ? b[i] : a[i]);
    double value = tape.value[constant];
    return new Multiple(op[i] == Op.DIVIDE ? rest.times / value : rest.times * value, rest.of);
  }
}
