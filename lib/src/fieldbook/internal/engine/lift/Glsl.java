package fieldbook.internal.engine.lift;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * A tape as the GLSL function {@code float field(vec3 p)}, and as {@code vec3 fieldAlong(vec3 p,
 * vec3 reach)}, which bounds it over a stretch of a ray: see {@link GlslBounds}. Its constants are
 * uniforms, so the text stays the same while they change. It works in floats throughout, and so
 * agrees with Java only to within rounding.
 */
public final class Glsl {
  /** Every OpenGL has room for so many. Further constants are written out. */
  private static final int MOST_UNIFORMS = 800;

  /** The width of the texture that holds the tables. */
  public static final int ROW = 4096;

  private static final String HELPERS =
      """
      uniform vec4 constants[%d];
      uniform sampler2D tables;
      float stored(int at) { return texelFetch(tables, ivec2(at %% %d, at / %d), 0).r; }
      float power(float a, float b) { return b == 0.0 ? 1.0 : pow(abs(a), b) * (a < 0.0 && mod(b, 2.0) == 1.0 ? -1.0 : 1.0); }
      """;

  public final String text;
  public final float[] constants;
  public final List<Table> tables = new ArrayList<>();

  public Glsl(Tape tape) {
    int count =
        (int)
            Math.min(MOST_UNIFORMS, IntStream.range(0, tape.size).filter(tape::isConstant).count());
    constants = new float[4 * (count / 4 + 1)];
    StringBuilder head = new StringBuilder(HELPERS.formatted(constants.length / 4, ROW, ROW));
    head.append(GlslBounds.FUNCTIONS);
    StringBuilder body = new StringBuilder("float field(vec3 p) {\n");
    StringBuilder bounds = new StringBuilder("vec3 fieldAlong(vec3 p, vec3 reach) {\n");
    for (int i = 0, used = 0; i < tape.size; i++) {
      String value;
      Table table = tape.table[i];
      if (tape.isConstant(i)) {
        float number =
            (float)
                Math.max(
                    -1e38, Math.min(1e38, Double.isNaN(tape.value[i]) ? -1e38 : tape.value[i]));
        value =
            used < count ? "constants[" + used / 4 + "][" + used % 4 + "]" : Float.toString(number);
        constants[Math.min(used++, constants.length - 1)] = number;
      } else if (tape.op[i] == Op.INPUT) {
        value = "p[" + (int) tape.value[i] + "]";
      } else if (table != null) {
        if (!tables.contains(table)) {
          head.append(
              "uniform int first%d;\nfloat table%<d(vec3 p, int first) {\n%s}\n"
                  .formatted(tables.size(), table.glsl()));
          head.append(GlslBounds.forTable(tables.size(), table));
          tables.add(table);
        }
        value = "table%d(vec3(#a, #b, #c), first%<d)".formatted(tables.indexOf(table));
      } else {
        value = form(tape.op[i]);
      }
      body.append(line("float", tape, i, value));
      bounds.append(line("vec3", tape, i, GlslBounds.form(tape, i, value, tables)));
    }
    String end = "  return v" + (tape.size - 1) + ";\n}\n";
    text = head + body.toString() + end + bounds + end;
  }

  private static String line(String type, Tape tape, int step, String value) {
    String filled =
        value
            .replace("#a", "v" + tape.a[step])
            .replace("#b", "v" + tape.b[step])
            .replace("#c", "v" + tape.c[step]);
    return "  " + type + " v" + step + " = " + filled + ";\n";
  }

  private static String form(Op op) {
    return switch (op) {
      case CONVERT, WRAP -> "#a";
      case ADD -> "#a + #b";
      case SUBTRACT -> "#a - #b";
      case MULTIPLY -> "#a * #b";
      case DIVIDE -> "#a / #b";
      case REMAINDER, INT_REMAINDER -> "#a - #b * trunc(#a / #b)";
      case NEGATE -> "-#a";
      case MIN -> "min(#a, #b)";
      case MAX -> "max(#a, #b)";
      case LESS -> "float(#a < #b)";
      case AT_MOST -> "float(#a <= #b)";
      case EQUAL -> "float(#a == #b)";
      case SELECT -> "#a > 0.5 ? #b : #c";
      case ATAN2 -> "atan(#a, #b)";
      case EXPM1 -> "exp(#a) - 1.0";
      case LOG10 -> "log(#a) * 0.43429448";
      case LOG1P -> "log(1.0 + #a)";
      case POW -> "power(#a, #b)";
      case CBRT -> "sign(#a) * pow(abs(#a), 1.0 / 3.0)";
      case HYPOT -> "length(vec2(#a, #b))";
      case COPYSIGN -> "#b < 0.0 ? -abs(#a) : abs(#a)";
      case SIGNUM -> "sign(#a)";
      case RINT -> "roundEven(#a)";
      case ROUND -> "floor(#a + 0.5)";
      case TO_INT -> "trunc(#a)";
      case INT_MULTIPLY -> "float(int(#a) * int(#b))";
      case INT_DIVIDE -> "trunc(#a / #b)";
      case FLOORDIV -> "floor(#a / #b)";
      case FLOORMOD -> "mod(#a, #b)";
      case AND -> "float(int(#a) & int(#b))";
      case OR -> "float(int(#a) | int(#b))";
      case XOR -> "float(int(#a) ^ int(#b))";
      case SHIFT_LEFT -> "float(int(#a) << (int(#b) & 31))";
      case SHIFT_RIGHT -> "float(int(#a) >> (int(#b) & 31))";
      case SHIFT_UNSIGNED -> "float(int(uint(int(#a)) >> (int(#b) & 31)))";
      default -> op.name().toLowerCase(Locale.ROOT) + "(#a)";
    };
  }
}
