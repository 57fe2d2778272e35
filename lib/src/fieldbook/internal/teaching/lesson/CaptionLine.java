package fieldbook.internal.teaching.lesson;

import fieldbook.internal.controls.panel.CardPainter;

/** A line under a step's caption. */
public record CaptionLine(String text, Tone tone) {
  /** What kind of thing it says. */
  public enum Tone {
    RIGHT("✓", CardPainter.BLUE),
    NOT_YET("○", CardPainter.AMBER),
    ERROR("!", CardPainter.AMBER),
    /** The lesson's question. It and what the lesson says may hold formulas. */
    ASKED("?", CardPainter.AMBER),
    SAID("", CardPainter.TEXT),
    /** What the student is typing. */
    TYPED("", CardPainter.TEXT),
    ASIDE("", CardPainter.DIM);

    final String sign;
    final int color;

    Tone(String sign, int color) {
      this.sign = sign;
      this.color = color;
    }
  }

  public static CaptionLine aside(String text) {
    return new CaptionLine(text, Tone.ASIDE);
  }
}
