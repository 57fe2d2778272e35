package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.geometry.Plane;
import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.SurfaceTape.Kind;
import fieldbook.internal.engine.lift.SurfaceTape.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes a formula apart into smooth pieces. Wherever a min, a max or a branch could go either way
 * in a cube, it tries each way in turn. What is left is smooth, so its surface lies in a thin slab.
 * Where the formula jumps, the place of the jump is a slab too. One thread's.
 */
final class SmoothPieces {
  private static final int MOST_TRIES = 48;

  private final QuadraticRules rules;
  private final QuadraticForm[] forms;
  private final QuadraticForm scratch = new QuadraticForm();

  /** Whether the formula would have the same surface if a slot had another value of its sign. */
  private final boolean[] onlySignCounts;

  /** The ways that a slot could go, and the way that it goes in this try. See {@link #waysOf}. */
  private final int[] ways;

  private final int[] way;
  private final boolean[] needed;

  /** Whether a slot depends on a choice or an estimate. The others keep the bounds they have. */
  private final boolean[] varies;

  /** The choices of this try, in the order of making them, and how many each had to choose from. */
  private int[] choices = new int[16];

  private int[] options = new int[16];
  private int made;
  private int planned;

  private @Nullable Table lastTable;
  private final double[] lastBox = new double[6];
  private @Nullable List<Slab> lastFaces;

  private List<Slab> slabs = new ArrayList<>();
  private Vec3 centre = Vec3.ZERO;
  private double half;
  private double roughest;
  private double aim;
  private boolean tooCurved;

  /** What the tries so far have met. */
  private boolean anyEstimate;

  private boolean anyInside;
  private boolean anyOutside;

  private static final int SMOOTH = 0;
  private static final int FIRST = 1;
  private static final int SECOND = 2;
  private static final int EITHER = 3;

  SmoothPieces(QuadraticRules rules) {
    this.rules = rules;
    forms = rules.forms;
    onlySignCounts = new boolean[forms.length];
    needed = new boolean[forms.length];
    varies = new boolean[forms.length];
    ways = new int[forms.length];
    way = new int[forms.length];
  }

  /** The rules have just bounded this tape over this cube. See {@link CubeBounds#slabs}. */
  @Nullable List<Slab> find(
      SurfaceTape tape, Vec3 middle, double halfSide, double mostRoughness, double goal) {
    aim = goal;
    centre = middle;
    half = halfSide;
    roughest = mostRoughness;
    slabs = new ArrayList<>(2);
    lastTable = null;
    tooCurved = false;
    anyEstimate = false;
    anyInside = false;
    anyOutside = false;
    if (!markChoices(tape)) {
      anyEstimate = !forms[tape.result()].certain;
      addSurfaceOf(forms[tape.result()]);
      return tooCurved ? null : slabs;
    }
    planned = 0;
    for (int tries = 0; tries < MOST_TRIES && slabs.size() <= Slab.MOST_IN_A_CELL; tries++) {
      runOnePiece(tape);
      // A jump from one value to another of the same sign makes no surface.
      boolean oneSign = !(anyInside && anyOutside);
      if (tooCurved && !oneSign) {
        return null;
      } else if (!planNextTry()) {
        return oneSign ? List.of() : slabs;
      }
    }
    return null;
  }

  /** Whether the last slabs were worked out by bounds alone, with no estimate from samples. */
  boolean isCertain() {
    return !anyEstimate;
  }

  /** Returns false if the tape is smooth all through the cube. */
  private boolean markChoices(SurfaceTape tape) {
    for (Step step : tape.steps) {
      onlySignCounts[step.out()] = true;
    }
    for (int i = tape.steps.length - 1; i >= 0; i--) {
      Step step = tape.steps[i];
      boolean bySigns = onlySignCounts[step.out()] && signFollowsOperands(step);
      if (!bySigns) {
        onlySignCounts[step.a()] = false;
        onlySignCounts[step.b()] = false;
        onlySignCounts[step.c()] = false;
      }
      ways[step.out()] = waysOf(step, bySigns);
    }
    boolean any = false;
    for (Step step : tape.steps) {
      int out = step.out();
      any |= isChoice(step);
      varies[out] = isChoice(step) || !forms[out].certain;
      varies[out] |= varies[step.a()] || varies[step.b()] || varies[step.c()];
    }
    return any;
  }

  /** Whether the signs of a step's operands tell its own sign. */
  private boolean signFollowsOperands(Step step) {
    return switch (step.kind()) {
      case MIN, MAX, CORNER -> true;
      case SCALE -> step.offset() == 0;
      case BLEND -> {
        // It lifts two negative operands above 0 only where they add up to less than its width.
        Range sum = rules.rangeOfSum(forms[step.a()], 1, forms[step.b()]);
        yield sum.high < -step.factor() || sum.low > 0;
      }
      default -> false;
    };
  }

  private boolean isChoice(Step step) {
    Kind kind = step.kind();
    return ways[step.out()] != SMOOTH
        || kind == Kind.STAIR
        || kind == Kind.TABLE
        || isAtCut(step)
        || isAtCorner(step);
  }

  /** Which operands a min or a max must be tried with. For abs, the two ways are the two signs. */
  private int waysOf(Step step, boolean bySigns) {
    Range a = forms[step.a()].range;
    Range b = forms[step.b()].range;
    if (bySigns && step.kind() != Kind.SCALE) {
      return !b.holdsZero() ? FIRST : !a.holdsZero() ? SECOND : EITHER;
    }
    return switch (step.kind()) {
      case ABS, MIN, MAX -> EITHER;
      case CORNER -> a.high > 0 && b.high > 0 ? SMOOTH : EITHER;
      default -> SMOOTH;
    };
  }

  private boolean isAtCut(Step step) {
    return step.kind() == Kind.ATAN2 && QuadraticRules.crossesCut(forms[step.a()], forms[step.b()]);
  }

  /** The distance from a corner is smooth only outside it. */
  private boolean isAtCorner(Step step) {
    return step.kind() == Kind.CORNER
        && forms[step.a()].range.low <= 0
        && forms[step.b()].range.low <= 0;
  }

  private void runOnePiece(SurfaceTape tape) {
    made = 0;
    for (Step step : tape.steps) {
      needed[step.out()] = false;
    }
    needed[tape.result()] = true;
    for (int i = tape.steps.length - 1; i >= 0; i--) {
      Step step = tape.steps[i];
      int out = step.out();
      if (needed[out]) {
        way[out] = ways[out] == EITHER ? FIRST + choose(2) : ways[out];
        needed[step.a()] |= way[out] != SECOND;
        needed[step.b()] |= way[out] != FIRST;
        needed[step.c()] |= way[out] == SMOOTH;
      }
    }
    for (Step step : tape.steps) {
      if (needed[step.out()] && varies[step.out()]) {
        apply(step, forms[step.out()]);
      }
    }
    QuadraticForm result = forms[tape.result()];
    anyInside |= !(result.range.high < 0);
    anyOutside |= !(result.range.low > 0);
    addSurfaceOf(result);
  }

  private void apply(Step step, QuadraticForm out) {
    QuadraticForm a = forms[step.a()];
    if (step.kind() == Kind.ABS) {
      // Within this piece, the operand may have only one sign.
      boolean positive = a.range.holdsZero() ? way[step.out()] == FIRST : a.range.low > 0;
      QuadraticRules.scale(a, positive ? 1 : -1, 0, out);
    } else if (way[step.out()] != SMOOTH) {
      out.copy(way[step.out()] == FIRST ? a : forms[step.b()]);
    } else if (step.kind() == Kind.SELECT && a.range.isPoint()) {
      out.copy(forms[a.range.low == 1 ? step.b() : step.c()]);
    } else if (isAtCorner(step)) {
      // It is the greater operand, and a little more where both are positive.
      QuadraticForm b = forms[step.b()];
      out.copy(choose(2) == 0 ? a : b);
      out.raiseByUpTo((Math.sqrt(2) - 1) * Math.max(0, Math.min(a.range.high, b.range.high)));
    } else if (isAtCut(step)) {
      addSurfaceOf(a);
      rules.angle(a, forms[step.b()], 2 * choose(2) - 1, out);
    } else if (step.kind() == Kind.TABLE) {
      lookUp(step, out);
    } else {
      rules.apply(step);
      if (step.kind() == Kind.STAIR && !out.range.isPoint()) {
        chooseStair(step.op(), a, out);
      }
    }
    anyEstimate |= !out.certain;
    out.certain = true;
    out.narrow();
  }

  private void chooseStair(Op op, QuadraticForm operand, QuadraticForm out) {
    double low = out.range.low;
    double high = out.range.high;
    if (op == Op.EQUAL) {
      anyEstimate = true;
      out.constant(0); // Where two varying numbers are equal, there is no volume.
    } else if (high - low == 1 || op == Op.SIGNUM) {
      double jump =
          switch (op) {
            case FLOOR -> high;
            case CEIL -> low;
            case RINT, ROUND -> low + 0.5;
            case TO_INT -> high > 0 ? high : low;
            default -> 0;
          };
      QuadraticRules.scale(operand, 1, -jump, scratch);
      addSurfaceOf(scratch);
      out.constant(choose(2) == 0 ? low : high);
    } else {
      tooCurved = true;
    }
  }

  /** Replaces a table by one of its flat faces if it knows them, and otherwise by a fit. */
  private void lookUp(Step step, QuadraticForm out) {
    Table table = Objects.requireNonNull(step.table());
    QuadraticForm a = forms[step.a()];
    QuadraticForm b = forms[step.b()];
    QuadraticForm c = forms[step.c()];
    double[] box = rules.operandBox(step);
    double stretch = Math.max(a.slope(), Math.max(b.slope(), c.slope())) / half;
    List<Slab> faces = onlySignCounts[step.out()] ? facesOf(table, box, aim * stretch / 2) : null;
    if (faces != null && (faces.isEmpty() || faces.size() > Slab.MOST_IN_A_CELL)) {
      out.range.open(false);
      out.flatten();
      if (faces.isEmpty()) {
        out.constant(table.at((float) box[0], (float) box[2], (float) box[4]));
      }
      return;
    }
    anyEstimate |= faces == null;
    // A face's normal may point either way, so its sign says nothing.
    anyInside |= faces != null;
    anyOutside |= faces != null;
    Slab slab = faces == null ? TableFit.over(table, box) : faces.get(choose(faces.size()));
    Vec3 slope = slab.plane().normal();
    out.scale(slope.x(), a, -slab.plane().offset(), slab.error());
    out.add(slope.y(), b);
    out.add(slope.z(), c);
    out.range.open(false);
  }

  /** Each try asks the same of a table, so the last answer is kept. */
  private @Nullable List<Slab> facesOf(Table table, double[] box, double slack) {
    if (!table.equals(lastTable) || !Arrays.equals(box, lastBox)) {
      lastTable = table;
      System.arraycopy(box, 0, lastBox, 0, box.length);
      lastFaces = table.faces(box, slack);
    }
    return lastFaces;
  }

  private void addSurfaceOf(QuadraticForm form) {
    if (!form.range.holdsZero() || Math.abs(form.centre) > form.radius() || form.range.isPoint()) {
      return;
    }
    double slope = form.slope() / half;
    if (!(form.error <= roughest * slope)) {
      tooCurved = true;
      return;
    }
    Vec3 outward = new Vec3(form.x, form.y, form.z).times(-1).unit();
    Plane plane = Plane.through(centre, outward).shifted(form.centre / slope);
    new Slab(
            plane,
            form.offLinear() / slope,
            form.error / slope,
            form.bumps / slope,
            form.changeOfSlope() / form.slope())
        .mergeInto(slabs, centre, new Vec3(half, half, half), aim / 16);
  }

  /** One of so many options: the planned one, or the first if this choice is new. */
  private int choose(int count) {
    if (made == choices.length) {
      choices = Arrays.copyOf(choices, 2 * made);
      options = Arrays.copyOf(options, 2 * made);
    }
    choices[made] = made < planned ? choices[made] : 0;
    options[made] = count;
    return choices[made++];
  }

  /** Counts on like an odometer. Returns false once every combination has been tried. */
  private boolean planNextTry() {
    planned = made;
    while (planned > 0 && ++choices[planned - 1] == options[planned - 1]) {
      planned--;
    }
    return planned > 0;
  }
}
