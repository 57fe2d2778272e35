package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.files.Assets;
import java.util.List;

/**
 * Writes a tape's steps as affine arithmetic along a ray. Each value is a {@code vec3} of a middle,
 * a rise and an error. The functions that it calls are in affine.glsl.
 */
final class GlslBounds {
  static final String FUNCTIONS = Assets.text("shaders/affine.glsl");

  private GlslBounds() {}

  /** A table stays close to the straight line between its values at the two ends. */
  static String forTable(int number, Table table) {
    Table.Steepness limits = table.steepness();
    return """
        vec3 affineTable#(vec3 x, vec3 y, vec3 z) {
          vec3 middle = vec3(x.x, y.x, z.x), rise = vec3(x.y, y.y, z.y);
          float start = table#(middle - rise, first#), end = table#(middle + rise, first#);
          float reach = abs(rise.x) + abs(rise.y) + abs(rise.z);
          float error = reach * min(SLOPE, 0.5 * BEND * reach) + SLOPE * (x.z + y.z + z.z);
          return vec3(0.5 * (start + end), 0.5 * (end - start), error);
        }
        """
        .replace("#", Integer.toString(number))
        .replace("SLOPE", Float.toString(limits.slope()))
        .replace("BEND", Float.toString(Math.min(limits.bend(), 0x1p60f)));
  }

  /**
   * Returns the GLSL that bounds one step.
   *
   * @param plain the step as GLSL on floats, with #a, #b and #c for its operands
   */
  static String form(Tape tape, int step, String plain, List<Table> tables) {
    boolean byConstant = tape.isConstant(tape.b[step]);
    return switch (tape.op[step]) {
      case CONSTANT -> "vec3(" + plain + ", 0.0, 0.0)";
      case INPUT -> "vec3(" + plain + ", reach[" + (int) tape.value[step] + "], 0.0)";
      case CONVERT, WRAP -> "#a";
      case ADD -> "#a + #b";
      case SUBTRACT -> "#a + affineScale(#b, -1.0)";
      case NEGATE -> "affineScale(#a, -1.0)";
      case MULTIPLY ->
          tape.a[step] == tape.b[step]
              ? "affineSquare(#a)"
              : byConstant ? "affineScale(#a, #b.x)" : "affineMultiply(#a, #b)";
      case DIVIDE -> byConstant ? "affineScale(#a, 1.0 / #b.x)" : "affineDivide(#a, #b)";
      case REMAINDER -> "affineRemainder(#a, #b)";
      case ABS -> "affineAbs(#a)";
      case MIN -> "affineMin(#a, #b)";
      case MAX -> "affineMax(#a, #b)";
      case SQRT -> "affineSqrt(#a)";
      case HYPOT -> "affineSqrt(affineSquare(#a) + affineSquare(#b))";
      case SIN -> "affineWave(#a, sin(#a.x), cos(#a.x))";
      case COS -> "affineWave(#a, cos(#a.x), -sin(#a.x))";
      case TAN ->
          "affineDivide(affineWave(#a, sin(#a.x), cos(#a.x)), affineWave(#a, cos(#a.x), -sin(#a.x)))";
      case ATAN2 -> "affineAngle(#a, #b)";
      case POW -> "affinePower(#a, #b)";
      case COSH -> atEnds(plain, "affineAbs(#a)", "#");
      case COPYSIGN -> "affineMultiply(affineAbs(#a), affineSign(#b))";
      case LESS ->
          "affineBetween(float(affineHigh(#a) < affineLow(#b)), float(affineLow(#a) < affineHigh(#b)))";
      case AT_MOST ->
          "affineBetween(float(affineHigh(#a) <= affineLow(#b)), float(affineLow(#a) <= affineHigh(#b)))";
      case EQUAL -> "affineEqual(#a, #b)";
      case SELECT -> choice(tape, step);
      case LOOK_UP -> "affineTable" + tables.indexOf(tape.table[step]) + "(#a, #b, #c)";
      case ASIN, ACOS -> atEnds(plain, "#a", "clamp(#, -1.0, 1.0)");
      case LOG, LOG10 -> atEnds(plain, "#a", "max(#, 1e-30)");
      case LOG1P -> atEnds(plain, "#a", "max(#, -0.9999999)");
      case EXP, EXPM1, SINH, TANH -> atEnds(plain, "#a", "clamp(#, -40.0, 40.0)");
      case ATAN, CBRT, SIGNUM, FLOOR, CEIL, RINT, ROUND, TO_INT, INT_DIVIDE, FLOORDIV ->
          atEnds(plain, "#a", "#");
      default ->
          "affineIfSteady(" + plain.replace("#a", "#a.x").replace("#b", "#b.x") + ", #a, #b)";
    };
  }

  /** Processing's min() and max() are branches, but they are bounded better as what they are. */
  private static String choice(Tape tape, int step) {
    int test = tape.a[step];
    if (tape.op[test] == Op.LESS || tape.op[test] == Op.AT_MOST) {
      if (tape.b[step] == tape.a[test] && tape.c[step] == tape.b[test]) {
        return "affineMin(#b, #c)";
      } else if (tape.b[step] == tape.b[test] && tape.c[step] == tape.a[test]) {
        return "affineMax(#b, #c)";
      }
    }
    return "affineSelect(#a, #b, #c)";
  }

  /** For a function that only rises or only falls. {@code kept} holds # within its domain. */
  private static String atEnds(String plain, String operand, String kept) {
    String function = plain.replace("#b", "#b.x");
    return "affineBetween("
        + function.replace("#a", kept.replace("#", "affineLow(" + operand + ")"))
        + ", "
        + function.replace("#a", kept.replace("#", "affineHigh(" + operand + ")"))
        + ")";
  }
}
