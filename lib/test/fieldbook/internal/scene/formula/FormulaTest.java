package fieldbook.internal.scene.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fieldbook.internal.engine.base.BadInput;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
  private static final Map<String, Double> KNOWN =
      Map.of(
          "r", 2.0, "x", 7.0, "light", 10.0, "light-x", 0.5, "mean speed", 3.0, "none", Double.NaN);

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          1 + 2 * 3 ^ 2;              19
          -r ^ 2;                     -4
          5+2^-1;                     5.5
          3*2^-r;                     0.75
          2^-1;                       0.5
          2^3^2;                      512
          1+2sin(r - 2 + pi / 2);     3
          (r + 1)(r - 1)x;            21
          2e - 2exp(1);               0
          r - -x;                     9
          12 / r / 3;                 2
          .5 + 1e-1 − 2r;             -3.4
          light-x * 2;                1
          LIGHT_X;                    0.5
          light - x;                  3
          Mean Speed / r;             1.5
          sin(TAU / 4) + cos(pi);     0
          max(1, r, x) + min(r, x);   9
          if(r > 1, 5, 6);            5
          1 < r <= 2;                 1
          3 < r < 4;                  0
          3 < (r + 0) < 4;            0
          (3 < r) < 4;                1
          (light-x < (r)) < 1.5 < 1;  0
          (x < 2)<0.5;                1
          0.1 + 0.2 = 0.3;            1
          r > 1 && !(x < 1);          1
          !(none > 1);                NaN
          1 / 0;                      Infinity
          9 ^ 9 ^ 9 ^ 9;              Infinity
          """)
  void givesWhatPaperGives(String text, double value) {
    assertThat(new Formula(text, KNOWN.keySet()).value(KNOWN::get)).isCloseTo(value, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          r + lihgt;     character 5: unknown name 'lihgt'
          sqr(r);        unknown function 'sqr'
          random();      unknown function
          (r + 1;        character 1: this opening bracket is never closed
          r +;           a number or a name is missing at the end
          r + 1);        no opening one
          r x;           a sign such as + or * is missing before 'x'
          r ** 2;        missing before '*'
          2 * 0,5;       decimal comma
          pow(r);        pow takes 2 numbers
          "r";           only numbers
          """)
  void aMistakeIsNamed(String text, String cause) {
    assertThatThrownBy(() -> new Formula(text, KNOWN.keySet()))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(cause);
  }

  /** A formula with no more brackets than paper needs, and the value of the tree it came from. */
  private record Made(String text, int tightness, double value) {
    String within(int needed) {
      return tightness < needed ? "(" + text + ")" : text;
    }
  }

  private static Made make(Random random, int depth) {
    if (depth == 0 || random.nextInt(6) == 0) {
      String name = List.of("r", "x", "light", "mean speed").get(random.nextInt(4));
      double number = random.nextInt(1, 40) / 8.0;
      return random.nextBoolean()
          ? new Made(name, 6, KNOWN.get(name))
          : new Made("" + number, 6, number);
    }
    Made a = make(random, depth - 1);
    Made b = make(random, depth - 1);
    String minus = random.nextBoolean() ? "-" : " − ";
    return switch (random.nextInt(10)) {
      case 0 -> new Made(a.within(2) + "+" + b.within(3), 2, a.value + b.value);
      case 1 -> new Made(a.within(2) + " " + minus + b.within(3), 2, a.value - b.value);
      case 2 -> new Made(a.within(3) + " * " + b.within(4), 3, a.value * b.value);
      case 3 -> new Made(a.within(3) + "/" + b.within(4), 3, a.value / b.value);
      case 4 -> new Made(minus + a.within(4), 4, 0 - a.value);
      case 5 -> new Made(a.within(6) + "^" + b.within(4), 5, Math.pow(a.value, b.value));
      case 6 -> new Made("2sin(" + a.text + ")", 3, 2 * Math.sin(a.value));
      case 7 -> new Made("max(" + a.text + ", " + b.text + ")", 6, Math.max(a.value, b.value));
      case 8 -> new Made(a.within(3) + "%" + b.within(4), 3, a.value % b.value);
      default ->
          new Made(
              a.within(2) + "<" + b.within(2),
              1,
              Double.isNaN(a.value) || Double.isNaN(b.value)
                  ? Double.NaN
                  : a.value < b.value ? 1 : 0);
    };
  }

  @Test
  void aGeneratedFormulaGivesTheValueOfItsTree() {
    Random random = new Random(1);
    for (int n = 0; n < 2000; n++) {
      Made made = make(random, 4);
      assertThat((Double) new Formula(made.text, KNOWN.keySet()).value(KNOWN::get))
          .as(made.text)
          .isEqualTo((Double) made.value);
    }
  }

  @Test
  void aDamagedFormulaGivesAValueOrAMessage() {
    Random random = new Random(2);
    String litter = "()(),.^-*e1 _!<&|²\ud83d\"";
    int refused = 0;
    for (int n = 0; n < 2000; n++) {
      StringBuilder text = new StringBuilder(make(random, 3).text);
      text.setCharAt(random.nextInt(text.length()), litter.charAt(random.nextInt(litter.length())));
      text.insert(0, "(".repeat(n % 500 == 0 ? 700 : 0));
      try {
        new Formula(text.toString(), KNOWN.keySet()).value(KNOWN::get);
      } catch (BadInput e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(1000, 1990);
  }
}
