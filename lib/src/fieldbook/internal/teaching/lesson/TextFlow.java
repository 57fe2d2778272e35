package fieldbook.internal.teaching.lesson;

import fieldbook.internal.controls.panel.CardPainter;
import java.awt.Font;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Breaks words and formulas into lines. It breaks at spaces only, so a comma stays with code. */
final class TextFlow {
  /**
   * A word or a formula, which draws from the left end of its middle line.
   *
   * @param advance its width with the space after it
   */
  private record Piece(
      float width, float advance, float above, float below, Consumer<CardPainter> paint) {}

  private final float size;
  private final float halfLine;
  private final float room;
  private final List<Consumer<CardPainter>> paints = new ArrayList<>();
  private final List<Piece> line = new ArrayList<>();
  private final List<Piece> word = new ArrayList<>();
  private float top;
  private float widest;

  TextFlow(float size, float lineHeight, float room) {
    this.size = size;
    this.room = room;
    halfLine = lineHeight / 2;
  }

  void add(String text, Font font, int color) {
    for (String part : text.split("(?<=[ \n])", -1)) {
      String shown = CardPainter.fit(part.replace("\n", ""), font, room);
      if (!shown.isBlank() || !line.isEmpty() || !word.isEmpty()) {
        word.add(
            new Piece(
                CardPainter.width(shown.stripTrailing(), font),
                CardPainter.width(shown, font),
                halfLine,
                halfLine,
                ink -> ink.text(shown, 0, 0, font, color)));
      }
      if (part.endsWith("\n")) {
        endLine();
      } else if (part.endsWith(" ")) {
        endWord();
      }
    }
  }

  /** A formula that is wider than a line is made smaller. */
  void add(TypesetFormula formula, boolean onItsOwn, int color) {
    float em = Math.min(size, room / formula.width());
    float baseline = 0.36f * size;
    float air = (onItsOwn ? 0.35f : 0.1f) * size;
    if (onItsOwn) {
      endLine();
    }
    word.add(
        new Piece(
            em * formula.width(),
            em * formula.width(),
            Math.max(halfLine, em * formula.ascent() - baseline + air),
            Math.max(halfLine, em * formula.descent() + baseline + air),
            ink -> ink.graphics(0, baseline, g -> formula.paint(g, em, color))));
    if (onItsOwn) {
      endLine();
    }
  }

  private static float width(List<Piece> pieces) {
    float x = 0;
    float end = 0;
    for (Piece piece : pieces) {
      end = piece.width() > 0 ? x + piece.width() : end;
      x += piece.advance();
    }
    return end;
  }

  private void endWord() {
    double start = line.stream().mapToDouble(Piece::advance).sum();
    if (start + width(word) > room) {
      setLine();
    }
    line.addAll(word);
    word.clear();
  }

  private void endLine() {
    endWord();
    setLine();
  }

  private void setLine() {
    if (width(line) > 0) {
      float middle = top + (float) line.stream().mapToDouble(Piece::above).max().orElseThrow();
      float x = 0;
      for (Piece piece : line) {
        float left = x;
        paints.add(ink -> ink.at(left, middle, piece.paint()));
        x += piece.advance();
      }
      widest = Math.max(widest, width(line));
      top = middle + (float) line.stream().mapToDouble(Piece::below).max().orElseThrow();
    }
    line.clear();
  }

  CaptionLayout.Block block() {
    endLine();
    return new CaptionLayout.Block(widest, top, ink -> paints.forEach(paint -> paint.accept(ink)));
  }
}
