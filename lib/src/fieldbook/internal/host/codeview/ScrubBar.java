package fieldbook.internal.host.codeview;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.controls.panel.Room;
import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.host.live.Token;
import java.awt.Font;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The play button, the slider and the variables, along the bottom of the code. */
final class ScrubBar {
  static final float HEIGHT = 66;

  private static final Font FONT = CardPainter.CODE.deriveFont((float) CodeOverlay.FONT_SIZE);
  private static final float BUTTON = 44;
  private static final String KEYS =
      "← → a line    ↑ ↓ a turn of its loop    Enter plays    or click a line";

  private final float left;
  private final float top;
  private final float width;

  ScrubBar(Room room) {
    left = room.left();
    top = room.bottom() - HEIGHT;
    width = room.right() - room.left();
  }

  boolean covers(float x, float y) {
    return x >= left && x < left + width && y >= top && y < top + HEIGHT;
  }

  boolean isOnButton(float x) {
    return x < left + BUTTON - 6;
  }

  /** How far along the slider this is, from 0 to 1. */
  double share(float x) {
    return (x - left - BUTTON) / track();
  }

  private float track() {
    return width - BUTTON - (width < 500 ? 16 : 210);
  }

  /** Until a frame is traced, it stands at its end. */
  void draw(Cards cards, @Nullable Scrub scrub) {
    boolean ended = scrub == null || scrub.place().isEmpty();
    float done = scrub == null || ended ? track() : track() * scrub.position() / scrub.length();
    String count =
        scrub == null ? "" : Words.count(scrub.position()) + " of " + Words.count(scrub.length());
    Map<String, Object> variables = scrub == null ? Map.of() : scrub.variables();
    cards.card(
        "scrub",
        left,
        top,
        width,
        HEIGHT,
        ink -> {
          if (scrub != null && scrub.isPlaying()) {
            ink.box(14, 12, 5, 16, 1, CardPainter.TEXT);
            ink.box(22, 12, 5, 16, 1, CardPainter.TEXT);
          } else {
            ink.polygon(new float[] {14, 11, 29, 20, 14, 29}, CardPainter.TEXT);
          }
          ink.box(BUTTON, 17, track(), 6, 3, CardPainter.HOVER);
          ink.box(BUTTON, 17, done, 6, 3, CardPainter.DEEP_BLUE);
          ink.dot(BUTTON + done, 20, 7, CardPainter.AMBER);
          ink.right(width < 500 ? "" : count, width - 14, 20, CardPainter.BODY, CardPainter.TEXT);
          if (ended) {
            ink.text(
                CardPainter.fit(KEYS, CardPainter.BODY, width - 28),
                14,
                48,
                CardPainter.BODY,
                Token.color(SourcePieces.Kind.COMMENT));
          }
          drawVariables(ink, variables);
        });
  }

  /** If they do not all fit, the innermost are the ones to see. */
  private void drawVariables(CardPainter ink, Map<String, Object> variables) {
    List<List<String>> pairs = new ArrayList<>();
    variables.forEach(
        (name, value) ->
            pairs.add(List.of(name + " ", CardPainter.fit(words(value), FONT, 220) + "   ")));
    while (pairs.size() > 1
        && CardPainter.width(
                pairs.stream().flatMap(List::stream).collect(Collectors.joining()), FONT)
            > width) {
      pairs.remove(0);
    }
    float x = 14;
    for (List<String> pair : pairs) {
      for (int i = 0; i < 2; i++) {
        ink.text(pair.get(i), x, 48, FONT, i == 0 ? CardPainter.TEXT : CardPainter.AMBER);
        x += CardPainter.width(pair.get(i), FONT);
      }
    }
  }

  private static String words(Object value) {
    if (value instanceof List<?> parts) {
      return parts.stream().map(ScrubBar::words).collect(Collectors.joining(", ", "(", ")"));
    }
    return (value instanceof Float || value instanceof Double)
            && Double.isFinite(((Number) value).doubleValue())
        ? Words.number(((Number) value).doubleValue(), 4)
        : String.valueOf(value);
  }
}
