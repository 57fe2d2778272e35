package fieldbook.internal.teaching.lesson;

import fieldbook.internal.controls.panel.Card;
import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.window.ui.Board;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.commonmark.node.Node;
import org.commonmark.node.Text;

/** The card at the window's bottom: a step's title and caption, and the lines under them. */
final class StepCard {
  private static final float LARGEST_TYPE = 15;
  private static final float SMALLEST_TYPE = 9;

  /** The type shrinks until the caption takes no more of the window's height than this. */
  private static final float SHARE = 0.36f;

  private static final float PADDING = 16;
  private static final float TOP = 34;

  /** All that the card shows. {@code done} is empty for a step that has nothing to do. */
  record Contents(
      Lesson lesson,
      int index,
      List<CaptionLine> lines,
      List<CaptionLine> mostLines,
      List<Optional<Boolean>> done) {}

  private record Caption(CaptionLayout.Block block, float type) {}

  // Several widths are tried for each frame, so what is laid out is kept for each.
  private final Map<Float, Caption> captions = new HashMap<>();
  private final Map<Float, Card> cards = new HashMap<>();
  private List<Object> captionsFor = List.of();
  private List<Object> cardsFor = List.of();

  /** The card for a width, in a window of some size. */
  Card card(Contents contents, float width, Board window) {
    Lesson.Step step = contents.lesson().steps().get(contents.index());
    List<Object> now = List.of(step, window.width, window.height);
    if (!now.equals(captionsFor)) {
      captionsFor = now;
      captions.clear();
    }
    if (!List.of(now, contents).equals(cardsFor)) {
      cardsFor = List.of(now, contents);
      cards.clear();
    }
    float room = Math.max(60, width - 2 * PADDING);
    Caption caption =
        captions.computeIfAbsent(
            width, any -> caption(contents.lesson(), step, room, window.height));
    return cards.computeIfAbsent(width, any -> lay(contents, caption, room));
  }

  private static Caption caption(Lesson lesson, Lesson.Step step, float room, float height) {
    for (float type = LARGEST_TYPE; ; type--) {
      CaptionLayout.Block block = new CaptionLayout(lesson, type).caption(step.caption(), room);
      if (block.height() <= SHARE * height || type == SMALLEST_TYPE) {
        return new Caption(block, type);
      }
    }
  }

  private Card lay(Contents contents, Caption caption, float room) {
    CaptionLayout layout = new CaptionLayout(contents.lesson(), Math.max(13, caption.type()));
    CaptionLayout.Block body = body(caption, contents.lines(), layout, room);
    float tallest =
        Math.max(body.height(), body(caption, contents.mostLines(), layout, room).height());
    float width = room + 2 * PADDING;
    return new Card(
        "lesson",
        width,
        TOP + tallest + 10,
        cardsFor,
        ink -> {
          float left = drawProgress(ink, contents, width);
          drawTitle(ink, contents, left - 2 * PADDING);
          ink.at(PADDING, TOP, body.paint());
        });
  }

  private static CaptionLayout.Block body(
      Caption caption, List<CaptionLine> lines, CaptionLayout layout, float room) {
    CaptionLayout.Block under =
        CaptionLayout.stack(lines.stream().map(line -> block(line, layout, room)), 0);
    return CaptionLayout.stack(Stream.of(caption.block(), under), 6);
  }

  static CaptionLayout.Block block(CaptionLine line, CaptionLayout layout, float room) {
    CaptionLine.Tone tone = line.tone();
    if (tone == CaptionLine.Tone.TYPED) {
      return field(line.text(), room);
    }
    boolean lessons = tone == CaptionLine.Tone.ASKED || tone == CaptionLine.Tone.SAID;
    Node text = lessons ? TexNode.paragraph(line.text()) : new Text(line.text());
    return tone.sign.isEmpty()
        ? layout.text(text, CardPainter.PLAIN, tone.color, room)
        : layout.marked(
            tone.sign, tone.color, layout.text(text, CardPainter.BOLD, tone.color, room - 24));
  }

  private static CaptionLayout.Block field(String typed, float room) {
    return new CaptionLayout.Block(
        room,
        36,
        ink -> {
          ink.textField(typed, 0, 4, room);
          String prompt = typed.isEmpty() ? "Type what you expect, and press Enter." : "";
          ink.text(prompt, 16, 19, CardPainter.BODY, CardPainter.DIM);
        });
  }

  /** A long title is drawn smaller, so that it stays on one line. */
  private static void drawTitle(CardPainter ink, Contents contents, float room) {
    Node title = TexNode.paragraph(contents.lesson().steps().get(contents.index()).title());
    CaptionLayout.Block line =
        new CaptionLayout(contents.lesson(), LARGEST_TYPE)
            .text(title, CardPainter.BOLD, CardPainter.BLUE, Float.MAX_VALUE);
    float zoom = Math.max(0.1f, Math.min(1, room / line.width()));
    ink.at(
        PADDING,
        19 - zoom * line.height() / 2,
        moved -> {
          line.paint().accept(moved.zoomed(zoom));
          moved.zoomed(1 / zoom);
        });
  }

  /** Draws a dot for each step, and the step's number. Returns where they start. */
  private static float drawProgress(CardPainter ink, Contents contents, float width) {
    List<Optional<Boolean>> done = contents.done();
    String place = "←  " + (contents.index() + 1) + " of " + done.size() + "  →";
    ink.right(place, width - PADDING, 19, CardPainter.PLAIN, CardPainter.DIM);
    float pitch = Math.min(12, width / 4 / done.size());
    float left =
        width - PADDING - CardPainter.width(place, CardPainter.PLAIN) - 10 - pitch * done.size();
    for (int i = 0; i < done.size(); i++) {
      int color =
          done.get(i)
              .map(solved -> solved ? CardPainter.BLUE : CardPainter.AMBER)
              .orElse(0xff6a6884);
      float radius = pitch / 12 * (i == contents.index() ? 5 : 2.8f);
      if (done.get(i).orElse(true)) {
        ink.dot(left + pitch * i, 19, radius, color);
      } else {
        ink.ring(left + pitch * i, 19, radius - 0.3f, 1.4f, color);
      }
    }
    return left;
  }
}
