package fieldbook.internal.host.codeview;

import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.live.Token;
import fieldbook.internal.host.live.WorkingCopy;
import fieldbook.internal.host.load.DraggedNumber;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** One drag of one literal, from the press to the release. */
public final class NumberDrag {
  /** How far the mouse goes for one step. */
  private static final float STRIDE = 4;

  private final Token token;

  private final WorkingCopy workingCopy;
  private final List<Source> saved;
  private final List<Source> before;
  private final int tab;
  private String text;
  private boolean begun;

  public NumberDrag(WorkingCopy workingCopy, int tab, Token token) {
    this.workingCopy = workingCopy;
    this.tab = tab;
    this.token = token;
    saved = workingCopy.saved();
    before = workingCopy.shown();
    text = token.text();
  }

  /**
   * A number's literal, dragged so far. It keeps its type, and moves by its third digit or its
   * last.
   */
  public static String moved(String literal, float distance) {
    String digits = literal.replaceAll("_|[fFdDlL]$", "");
    BigDecimal start = new BigDecimal(digits);
    boolean whole = literal.matches("-?[\\d_]+[lL]?");
    int places = whole ? 0 : Math.max(1, start.scale() + (start.precision() == 1 ? 1 : 0));
    BigDecimal step =
        BigDecimal.ONE.scaleByPowerOfTen(Math.max(-places, start.precision() - start.scale() - 3));
    int steps = Math.round(distance / STRIDE);
    return steps == 0
        ? literal
        : start
                .setScale(places, RoundingMode.HALF_UP)
                .add(step.multiply(BigDecimal.valueOf(steps)))
                .toPlainString()
            + literal.replaceAll(".*?([fFdDlL]?)$", "$1");
  }

  /** The colour of a literal, without its alpha. */
  public static int rgb(String literal) {
    return HexFormat.fromHexDigits(literal, literal.length() - 6, literal.length());
  }

  public void move(float distance, boolean looping) {
    become(moved(token.text(), distance), looping);
  }

  void paint(int rgb, boolean looping) {
    become(text.substring(0, text.length() - 6) + "%06X".formatted(rgb & 0xffffff), looping);
  }

  private void become(String literal, boolean looping) {
    synchronized (workingCopy) {
      // After a save in the middle of a drag, going on would bring the older source back.
      if (literal.equals(text) || !workingCopy.saved().equals(saved)) {
        return;
      }
      if (!begun) {
        workingCopy.beginDrag(
            with("((" + type() + ") " + DraggedNumber.class.getName() + ".asDouble())"),
            value(literal));
      }
      begun = true;
      text = literal;
      workingCopy.drag(with(literal), value(literal), looping);
    }
  }

  public void end() {
    if (begun) {
      workingCopy.endDrag();
    }
  }

  private List<Source> with(String replacement) {
    List<Source> sources = new ArrayList<>(before);
    sources.set(tab, token.replaceIn(before.get(tab), replacement));
    return sources;
  }

  private String type() {
    String literal = token.text().toLowerCase(Locale.ROOT);
    if (token.kind() == SourcePieces.Kind.COLOUR || literal.matches("-?[\\d_]+")) {
      return "int";
    }
    return literal.endsWith("l")
        ? "long"
        : literal.endsWith("f") || (Sketch.isPde(before.get(tab).file) && !literal.endsWith("d"))
            ? "float"
            : "double";
  }

  private double value(String literal) {
    if (token.kind() == SourcePieces.Kind.NUMBER) {
      return Double.parseDouble(literal.replaceAll("_|[lL]$", ""));
    }
    String digits = literal.replaceFirst("#|0[xX]", "");
    return HexFormat.fromHexDigits(
        literal.startsWith("#") && digits.length() == 6 ? "FF" + digits : digits);
  }
}
