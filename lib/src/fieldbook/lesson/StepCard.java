package fieldbook.lesson;

import fieldbook.stage.panel.Cards;
import fieldbook.stage.panel.Ink;
import fieldbook.stage.panel.Layout;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The card at the window's bottom: a step's title and caption, and the lines under them. */
final class StepCard {
  private static final float LARGEST_TYPE = 15;
  private static final float SMALLEST_TYPE = 9;

  /** The type shrinks until the caption takes no more of the window's height than this. */
  private static final float SHARE = 0.27f;

  private static final float PADDING = 16;
  private static final float TOP = 34;

  private List<Object> captionFor = List.of();
  private Typeset.Block caption = new Typeset.Block(0, 0, ink -> {});
  private float type = LARGEST_TYPE;
  private Typeset.Block body = caption;
  private List<Object> bodyFor = List.of();

  private static float width(Cards cards) {
    return Math.min(1260, cards.width() - 2 * Layout.MARGIN);
  }

  /** Lays it out, and returns the height that it needs, with its margin. */
  float lay(Cards cards, Lesson lesson, Lesson.Step step, List<Line> lines) {
    float room = Math.max(60, width(cards) - 2 * PADDING);
    List<Object> now = List.of(step, room, cards.height());
    if (!now.equals(captionFor)) {
      captionFor = now;
      type = LARGEST_TYPE + 1;
      do {
        type--;
        caption = new Typeset(lesson, type).caption(step.caption(), room);
      } while (caption.height() > SHARE * cards.height() && type > SMALLEST_TYPE);
    }
    if (!bodyFor.equals(List.of(now, lines))) {
      bodyFor = List.of(now, lines);
      Typeset set = new Typeset(lesson, Math.max(13, type));
      Typeset.Block under = Typeset.stack(lines.stream().map(line -> block(line, set, room)), 0);
      body = Typeset.stack(Stream.of(caption, under), 6);
    }
    return TOP + body.height() + 10 + Layout.MARGIN;
  }

  private static Typeset.Block block(Line line, Typeset set, float room) {
    Line.Tone tone = line.tone();
    return tone.sign.isEmpty()
        ? set.text(line.text(), Ink.PLAIN, tone.color, room)
        : set.marked(tone.sign, tone.color, set.text(line.text(), Ink.BOLD, tone.color, room - 24));
  }

  /** {@code done} has an entry for each step: empty if it has nothing to do. */
  void draw(Cards cards, String title, int index, List<Optional<Boolean>> done) {
    float width = width(cards);
    float height = TOP + body.height() + 10;
    cards.draw(
        "lesson",
        List.of(bodyFor, index, done),
        Layout.MARGIN,
        cards.height() - Layout.MARGIN - height,
        width,
        height,
        ink -> {
          ink.box(0, 0, width, height, 8, cards.paper());
          ink.frame(0.5f, 0.5f, width - 1, height - 1, 8, 1, 0x28ffffff);
          String place = "←  " + (index + 1) + " of " + done.size() + "  →";
          ink.right(place, width - PADDING, 19, Ink.PLAIN, Ink.DIM);
          float pitch = Math.min(12, width / 4 / done.size());
          float left = width - PADDING - Ink.width(place, Ink.PLAIN) - 10 - pitch * done.size();
          for (int i = 0; i < done.size(); i++) {
            int color = done.get(i).map(solved -> solved ? Ink.BLUE : Ink.AMBER).orElse(0xff6a6884);
            if (done.get(i).orElse(true)) {
              ink.dot(left + pitch * i, 19, i == index ? 5 : 2.8f, color);
            } else {
              ink.ring(left + pitch * i, 19, i == index ? 4.5f : 2.6f, 1.4f, color);
            }
          }
          ink.text(Ink.fit(title, Ink.TITLE, left - 2 * PADDING), PADDING, 19, Ink.TITLE, Ink.BLUE);
          ink.at(PADDING, TOP, body.paint());
        });
  }
}
