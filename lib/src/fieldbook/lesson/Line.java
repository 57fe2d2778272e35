package fieldbook.lesson;

import fieldbook.base.Internal;
import fieldbook.stage.panel.Ink;

/** A line under a step's caption. */
@Internal
public record Line(String text, Tone tone) {
  /** What kind of thing it says. */
  public enum Tone {
    RIGHT("✓", Ink.BLUE),
    NOT_YET("○", Ink.AMBER),
    ERROR("!", Ink.AMBER),
    SAID("", Ink.TEXT),
    ASIDE("", Ink.DIM);

    final String sign;
    final int color;

    Tone(String sign, int color) {
      this.sign = sign;
      this.color = color;
    }
  }

  public static Line aside(String text) {
    return new Line(text, Tone.ASIDE);
  }
}
