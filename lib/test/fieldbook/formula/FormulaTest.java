package fieldbook.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fieldbook.base.BadInput;
import java.util.Map;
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
          (r + 1;        closing brace
          r +;           operand
          2 * 0,5;       decimal comma
          pow(r);        not enough parameters
          "r";           only numbers
          """)
  void aMistakeIsNamed(String text, String cause) {
    assertThatThrownBy(() -> new Formula(text, KNOWN.keySet()))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(cause);
  }
}
