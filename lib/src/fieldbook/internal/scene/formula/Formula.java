package fieldbook.internal.scene.formula;

import fieldbook.internal.engine.base.Limits;
import java.util.Collection;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/**
 * Arithmetic over named numbers, as a user types it. A comparison is 1 or 0, and whatever rests on
 * NaN is NaN. It has no loop, so its time follows its length.
 */
public final class Formula {
  private static final int LONGEST = 1000;

  private final String text;
  private final Set<String> used;
  private final boolean condition;
  private final FormulaNode whole;

  /** Refuses a formula that is malformed, or that names what is not {@code known}. */
  public Formula(String text, Collection<String> known) {
    Limits.check("a formula's length", text.length(), 0, LONGEST);
    this.text = text;
    Parser parser = new Parser(text, known);
    whole = parser.whole();
    used = parser.used;
    condition = parser.isCondition(whole);
  }

  public double value(ToDoubleFunction<String> values) {
    return whole.value(values);
  }

  public String text() {
    return text;
  }

  /** The known names that it uses, in order. */
  public Set<String> names() {
    return used;
  }

  /** Whether it says something that is true or false. */
  public boolean isCondition() {
    return condition;
  }
}
