package fieldbook.internal.teaching.lesson;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.controls.panel.Layout;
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
  private CaptionLayout.Block caption = new CaptionLayout.Block(0, 0, ink -> {});
  private float type = LARGEST_TYPE;
  private CaptionLayout.Block body = caption;
  private List<Object> bodyFor = List.of();

  private static float width(Cards cards) {
    return Math.min(1260, cards.width() - 2 * Layout.MARGIN);
  }

  /** Lays it out, and returns the height that it needs, with its margin. */
  float lay(Cards cards, Lesson lesson, Lesson.Step step, List<CaptionLine> lines) {
    float room = Math.max(60, width(cards) - 2 * PADDING);
    List<Object> now = List.of(step, room, cards.height());
    if (!now.equals(captionFor)) {
      captionFor = now;
      type = LARGEST_TYPE + 1;
      do {
        type--;
        caption = new CaptionLayout(lesson, type).caption(step.caption(), room);
      } while (caption.height() > SHARE * cards.height() && type > SMALLEST_TYPE);
    }
    if (!bodyFor.equals(List.of(now, lines))) {
      bodyFor = List.of(now, lines);
      CaptionLayout set = new CaptionLayout(lesson, Math.max(13, type));
      CaptionLayout.Block under =
          CaptionLayout.stack(lines.stream().map(line -> block(line, set, room)), 0);
      body = CaptionLayout.stack(Stream.of(caption, under), 6);
    }
    return TOP + body.height() + 10 + Layout.MARGIN;
  }

  static CaptionLayout.Block block(CaptionLine line, CaptionLayout set, float room) {
    CaptionLine.Tone tone = line.tone();
    return tone.sign.isEmpty()
        ? set.text(line.text(), CardPainter.PLAIN, tone.color, room)
        : set.marked(
            tone.sign, tone.color, set.text(line.text(), CardPainter.BOLD, tone.color, room - 24));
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
          ink.right(place, width - PADDING, 19, CardPainter.PLAIN, CardPainter.DIM);
          float pitch = Math.min(12, width / 4 / done.size());
          float left =
              width
                  - PADDING
                  - CardPainter.width(place, CardPainter.PLAIN)
                  - 10
                  - pitch * done.size();
          for (int i = 0; i < done.size(); i++) {
            int color =
                done.get(i)
                    .map(solved -> solved ? CardPainter.BLUE : CardPainter.AMBER)
                    .orElse(0xff6a6884);
            if (done.get(i).orElse(true)) {
              ink.dot(left + pitch * i, 19, i == index ? 5 : 2.8f, color);
            } else {
              ink.ring(left + pitch * i, 19, i == index ? 4.5f : 2.6f, 1.4f, color);
            }
          }
          ink.text(
              CardPainter.fit(title, CardPainter.TITLE, left - 2 * PADDING),
              PADDING,
              19,
              CardPainter.TITLE,
              CardPainter.BLUE);
          ink.at(PADDING, TOP, body.paint());
        });
  }
}
