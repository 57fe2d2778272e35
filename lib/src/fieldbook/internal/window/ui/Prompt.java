package fieldbook.internal.window.ui;

import fieldbook.internal.controls.panel.Card;
import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.engine.base.BadInput;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;

/** A question in the middle of the window, which takes every key until it is answered. */
final class Prompt {
  private @Nullable Consumer<String> answer;
  private String question = "";
  private String typed = "";
  private boolean yesOrNo;

  void ask(String question, Consumer<String> answer) {
    ask(question, "", answer);
  }

  void ask(String question, String start, Consumer<String> answer) {
    this.question = question;
    this.answer = answer;
    typed = start;
    yesOrNo = false;
  }

  void confirm(String question, Runnable yes) {
    ask(question, text -> yes.run());
    yesOrNo = true;
  }

  boolean isOpen() {
    return answer != null;
  }

  void key(char key) {
    Consumer<String> waiting = answer;
    boolean yes = yesOrNo ? Character.toLowerCase(key) == 'y' : key == '\n' || key == '\r';
    if (yes || key == PConstants.ESC || (yesOrNo && Character.toLowerCase(key) == 'n')) {
      answer = null;
      if (yes && waiting != null) {
        try {
          waiting.accept(typed);
        } catch (BadInput e) {
          answer = yesOrNo ? null : waiting; // What was typed stays, to be mended.
          throw e;
        }
      }
    } else if (key == PConstants.BACKSPACE) {
      typed = typed.substring(0, Math.max(0, typed.length() - 1));
    } else if (key != PConstants.CODED && !Character.isISOControl(key)) {
      typed += key;
    }
  }

  Card card(float room) {
    float width = Math.min(520, room);
    return new Card(
        "prompt",
        width,
        yesOrNo ? 72 : 108,
        null,
        ink -> {
          ink.text(
              CardPainter.fit(question, CardPainter.BODY, width - 32),
              16,
              24,
              CardPainter.BODY,
              CardPainter.TEXT);
          if (!yesOrNo) {
            ink.textField(typed, 16, 42, width - 32);
          }
          ink.text(
              yesOrNo ? "Y replaces it, N keeps it" : "Enter saves, Esc cancels",
              16,
              yesOrNo ? 50 : 89,
              CardPainter.PLAIN,
              CardPainter.DIM);
        });
  }
}
