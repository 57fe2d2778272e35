package fieldbook.internal.engine.lift;

import fieldbook.field.Field;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Thousands of seeded formulas, with every operation, and with NaN, infinities and zeros of both
 * signs.
 */
class RandomFormulasTest {
  /** In each, F is a float, D a double, I an int and B a boolean. */
  private static final Map<Character, List<String>> FORMS =
      Map.of(
          'F',
          forms(
              """
              (F + F);(F + F);(F - F);(F - F);(F * F);(F * F);(F / F);(F % F);(-F);min(F, F);max(F, F);min(F, F, F);max(F, F, F);abs(F);sq(F);sqrt(F)
              sin(F);cos(F);sin(9 * F);tan(F);asin(F);acos(F);atan(F);atan2(F, F);exp(F);log(F);pow(F, F);pow(F, 2);pow(F, -3);pow(F, 0.5f);mag(F, F);mag(F, F, F)
              noise(F, F, F);noise(3 * F, F);constrain(F, F, F);lerp(F, F, F);norm(F, F, F);Math.min(F, F);Math.max(F, F);Math.abs(F);Math.signum(F)
              Math.copySign(F, F);(B ? F : F);(B ? F : F);((float) D);((float) D);((float) I);early(F, F);nearer(F, F, F);(1 / F);new PVector(F, F, F).normalize().x
              """),
          'D',
          forms(
              """
              (D + D);(D - D);(D * D);(D / D);(D % D);(-D);((double) F);((double) F);((double) I);(B ? D : D);Math.sqrt(D);Math.sin(D);Math.cos(D);Math.abs(D)
              Math.min(D, D);Math.max(D, D);Math.pow(D, D);Math.hypot(D, D);Math.cbrt(D);Math.tanh(D);Math.cosh(D);Math.sinh(D);Math.floor(D);Math.ceil(D)
              Math.rint(D);Math.log10(D);Math.log1p(D);Math.expm1(D);Math.toRadians(D);((double) Math.round(D));Math.atan2(D, D);Math.exp(D)
              """),
          'I',
          forms(
              """
              (I + I);(I - I);(I * I);(I / 3);(I / -2);(I % 2);(I % -3);(-I);(I & 5);(I ^ I);(I | I);(I << 29);(I >> 1);(I >>> 30);floor(4 * F);ceil(F)
              round(5 * F);((int) D);((int) (1e10f * F));abs(I);Math.abs(I);min(I, I);Math.max(I, I);Math.floorMod(I, 3);Math.floorDiv(I, -2);(B ? I : I);((int) (byte) I)
              """),
          'B',
          forms(
              "(F < F);(F > F);(F <= F);(F >= F);(F == F);(F != F);(D < D);(D >= D);(I == I);(I > I);(I <= I);(B && B);(B || B);(!B);(B ^ B);Float.isNaN(F)"));

  private static final Map<Character, List<String>> LEAVES =
      Map.of(
          'F', forms("x;y;z;x;y;z;x;y;z;a;a;0f;(-0f);1f;0.3f;(-2.5f);4f;1e30f;1e-30f"),
          'D', forms("((double) x);((double) y);((double) z);0.1;2.0;(-1.0)"),
          'I', forms("floor(3 * x);((int) (2 * y));1;(-7)"),
          'B', forms("(x < y);(z > 0);(a <= 0)"));

  private static final String HELPERS =
      """
      float early(float p, float q) { if (p > 0.5f) return q; for (int i = 0; i < 3; i++) { if (q > p + i) { if (p < 0) return i; continue; } q += 0.4f; if (q > 1) break; } return p - q; }
      float nearer(float p, float q, float r) { PVector u = new PVector(p, q), v = new PVector(q, r); (p < r ? u : v).mult(2).x += 1; return (q > 0 ? u : v).mag() + u.x; }
      """;

  @TempDir Path folder;

  private static List<String> forms(String text) {
    return List.of(text.strip().split("[;\\n]"));
  }

  private static String formula(char type, int depth, Random random) {
    List<String> choices = (depth == 0 || random.nextInt(6) == 0 ? LEAVES : FORMS).get(type);
    return Pattern.compile("\\b[FDIB]\\b")
        .matcher(choices.get(random.nextInt(choices.size())))
        .replaceAll(hole -> formula(hole.group().charAt(0), depth - 1, random));
  }

  @ParameterizedTest
  @CsvSource({"1, false", "2, false", "3, true"})
  void samplesBoundsAndTrianglesAreThoseOfTheCode(long seed, boolean eclipse) throws Exception {
    Random random = new Random(seed + Long.getLong("seed", 0));
    List<String> bodies =
        Stream.generate(
                () ->
                    "float a = x - y; a = %s; return %s;"
                        .formatted(
                            formula('F', 1, random), formula('F', random.nextInt(1, 5), random)))
            .limit(800)
            .toList();
    String methods =
        IntStream.range(0, bodies.size())
            .mapToObj(
                n -> "float f%d(float x, float y, float z) { %s }\n".formatted(n, bodies.get(n)))
            .collect(Collectors.joining());
    // One class cannot hold the code that would read back so many serializable lambdas.
    String cases =
        IntStream.range(0, bodies.size())
            .mapToObj(n -> "case %d: return f%d(x, y, z);".formatted(n, n))
            .collect(Collectors.joining());
    List<Field> fields =
        Compiled.fields(
            HELPERS
                + methods
                + "float f(int n, float x, float y, float z) { switch (n) {"
                + cases
                + "} return 0; }"
                + "Field[] all() { Field[] all = new Field[800]; for (int i = 0; i < 800; i++) { int n = i; all[n] = (x, y, z) -> f(n, x, y, z); } return all; }",
            folder,
            eclipse);
    for (int n = 0; n < fields.size(); n++) {
      Compiled.assertLiftsTruly(fields.get(n), bodies.get(n), random);
    }
  }

  @Test
  void quickSinesAndExponentialsHaveMathsBits() {
    Random random = new Random(1);
    for (int n = 0; n < 1_000_000; n++) {
      float x =
          n % 4 == 0
              ? Float.intBitsToFloat(random.nextInt())
              : random.nextFloat(-1, 1) * (n % 4 == 1 ? 3000 : 20);
      if (Float.compare(FastMath.sin(x), (float) Math.sin(x)) != 0
          || Float.compare(FastMath.cos(x), (float) Math.cos(x)) != 0
          || Float.compare(FastMath.exp(x), (float) Math.exp(x)) != 0) {
        throw new AssertionError("at " + x);
      }
    }
  }
}
