package fieldbook.internal.controls.panel;

import java.awt.Font;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Something to show in a window, before it is known where. In less room than it asks for, it is
 * drawn smaller.
 *
 * @param shows it is painted again only when this has changed; null has it painted each time
 * @param paint draws from its top left corner, over its back
 */
public record Card(
    String name, float width, float height, @Nullable Object shows, Consumer<CardPainter> paint) {
  /** The card of something that has nothing to show now. */
  public static final Card NONE = new Card("", 0, 0, null, ink -> {});

  /** The height of a card with one line of text. */
  public static final float ONE_LINE = 26;

  private static final float LINE = 19;
  private static final float PADDING = 12;

  /** Some text, broken into lines, on a card that is at most so wide. */
  public static Card text(String name, String text, Font font, int color, float widest) {
    if (text.isEmpty()) {
      return NONE;
    }
    List<String> lines = CardPainter.wrap(text, font, widest - 2 * PADDING);
    double longest =
        lines.stream().mapToDouble(line -> CardPainter.width(line, font)).max().orElse(0);
    float height = lines.size() == 1 ? ONE_LINE : LINE * lines.size() + PADDING;
    float first = (height - LINE * (lines.size() - 1)) / 2;
    return new Card(
        name,
        (float) longest + 2 * PADDING,
        height,
        List.of(lines, color),
        ink -> {
          for (int i = 0; i < lines.size(); i++) {
            ink.text(lines.get(i), PADDING, first + LINE * i, font, color);
          }
        });
  }

  /** The card with no back, as an element of a web page. */
  public String toSvg() {
    return CardPainter.toSvg(width, height, paint);
  }

  /** How much of its size it keeps in a room. */
  public float zoomIn(Room room) {
    return Math.min(1, Math.min(room.width() / width, room.height() / height));
  }
}
