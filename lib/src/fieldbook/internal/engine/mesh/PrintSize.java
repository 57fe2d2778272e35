package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;

/** How large a print is to be: so many millimetres along its longest side, or its actual size. */
public final class PrintSize {
  /** The sketch's own units are millimetres. */
  public static final PrintSize ACTUAL = new PrintSize(0);

  private final double longestSide;

  private PrintSize(double longestSide) {
    this.longestSide = longestSide;
  }

  public static PrintSize of(double millimetres) {
    return new PrintSize(millimetres);
  }

  /** Reads "actual", "80" or "80 mm". {@code name} is what a refusal calls it. */
  public static PrintSize parse(String name, String typed) {
    String text = typed.strip();
    if (text.equalsIgnoreCase("actual")) {
      return ACTUAL;
    } else if (text.matches("\\p{L}+")) {
      throw new BadInput(
          name + " must be a length in millimetres or the word actual, not " + Words.quote(text));
    }
    return of(Words.parse(name, text.replaceFirst("(?i)\\s*mm$", ""), 0.001, 1e6));
  }

  /** The millimetres in one unit of a mesh whose longest side has this length. */
  public double scale(double side) {
    return longestSide == 0 ? 1 : longestSide / side;
  }
}
