package fieldbook.internal.teaching.lesson;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.scilab.forge.jlatexmath.Box;
import org.scilab.forge.jlatexmath.TeXConstants;
import org.scilab.forge.jlatexmath.TeXFormula;

/**
 * A formula, set by JLaTeXMath. Only this class names that library, so a lesson with no formula
 * never loads it. Lengths are in ems of the text around the formula.
 */
public final class TypesetFormula {
  /** TeX's letters are smaller than Inter's of the same size. */
  private static final float ENLARGED = 1.18f;

  private static final float LONGEST = 200;

  /** These read files, or change how every later formula is set. */
  private static final Pattern REFUSED =
      Pattern.compile(
          "\\\\(includegraphics|jlm\\w*|(re)?new(command|environment)|define\\w*|Declare\\w*"
              + "|magnification|makeat\\w*)");

  private final Box box;

  private TypesetFormula(TexNode node) {
    Matcher refused = REFUSED.matcher(node.tex());
    if (refused.find()) {
      throw new BadInput("a lesson cannot use " + refused.group());
    }
    int style = node.isDisplayed() ? TeXConstants.STYLE_DISPLAY : TeXConstants.STYLE_TEXT;
    box = new TeXFormula(node.tex()).createTeXIcon(style, 10).getBox();
    if (!(width() > 0 && width() < LONGEST && ascent() + descent() < LONGEST)) {
      throw new BadInput("it is empty or far too large");
    }
  }

  /** Empty if it has a mistake. It is then shown as it was typed. */
  public static Optional<TypesetFormula> of(TexNode node) {
    try {
      return Optional.of(new TypesetFormula(node));
    } catch (RuntimeException | StackOverflowError e) {
      return Optional.empty();
    }
  }

  /** What is wrong with it, if anything. */
  static Optional<String> mistake(TexNode node) {
    try {
      TypesetFormula unused = new TypesetFormula(node);
      return Optional.empty();
    } catch (RuntimeException | StackOverflowError e) {
      return Optional.of(
          Words.quote(node.typed)
              + " is shown as it was typed, since it cannot be typeset: "
              + (e.getMessage() == null ? "it is not complete" : e.getMessage().strip()));
    }
  }

  public float width() {
    return ENLARGED * box.getWidth();
  }

  /** How far it reaches above the baseline. */
  public float ascent() {
    return ENLARGED * box.getHeight();
  }

  public float descent() {
    return ENLARGED * box.getDepth();
  }

  /** Draws it from the origin, which is on its baseline, for text of a size. */
  public void paint(Graphics2D g, float size, int color) {
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.scale(ENLARGED * size, ENLARGED * size);
    g.setColor(new Color(color, true));
    // TeX's hairlines fade beside Inter, so the formula is struck twice.
    box.draw(g, 0, 0);
    box.draw(g, 0, 0);
  }
}
