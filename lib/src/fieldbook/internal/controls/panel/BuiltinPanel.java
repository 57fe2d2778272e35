package fieldbook.internal.controls.panel;

import org.jspecify.annotations.Nullable;
import processing.event.MouseEvent;

/** The panel that needs nothing installed. */
public final class BuiltinPanel implements PanelDriver {
  private final Layout layout;
  private float scale = 1;
  private float pointerX;
  private float pointerY;
  private @Nullable Row held;

  public BuiltinPanel(Layout layout) {
    this.layout = layout;
  }

  @Override
  public Object engine() {
    return this;
  }

  @Override
  public boolean covers(int x, int y) {
    return layout.covers(x / scale, y / scale);
  }

  @Override
  public void mouse(MouseEvent event) {
    pointerX = event.getX() / scale;
    pointerY = event.getY() / scale;
    if (event.getAction() == MouseEvent.PRESS) {
      held = layout.at(pointerX, pointerY).orElse(null);
    }
    Row row = held;
    if (row == null) {
      return;
    }
    row.slide.accept((pointerX - row.x) / row.width);
    if (event.getAction() == MouseEvent.RELEASE) {
      held = null;
      if (row.contains(pointerX, pointerY)) {
        row.click.run();
      }
    }
  }

  @Override
  public void draw(Cards cards) {
    scale = cards.scale();
    String lit =
        held != null ? held.id : layout.at(pointerX, pointerY).map(row -> row.id).orElse("");
    layout.drawBack(
        cards, lit, ink -> layout.rows().forEach(row -> draw(ink, row, row.id.equals(lit))));
  }

  private void draw(CardPainter ink, Row row, boolean hovered) {
    float middle = row.y + Layout.ROW / 2;
    float right = row.x + row.width;
    if (row.kind == Row.Kind.HEADING) {
      ink.text(
          CardPainter.fit(row.label, CardPainter.BOLD, row.width - 22),
          row.x + 2,
          middle + 1,
          CardPainter.BOLD,
          hovered ? CardPainter.TEXT : CardPainter.BLUE);
      chevron(ink, right - 10, middle + 1, row.on);
      return;
    }
    boolean chosen = row.kind == Row.Kind.BUTTON && row.on;
    ink.box(
        row.x,
        row.y,
        row.width,
        Layout.ROW,
        4,
        chosen ? CardPainter.DEEP_BLUE : hovered ? CardPainter.HOVER : CardPainter.WELL);
    switch (row.kind) {
      case BUTTON -> {
        ink.centred(
            CardPainter.fit(row.label, CardPainter.PLAIN, row.width - 2),
            row.x + row.width / 2,
            middle,
            CardPainter.PLAIN,
            CardPainter.TEXT);
        return;
      }
      case SLIDER ->
          ink.box(
              row.x,
              row.y,
              Math.max(3, row.share * row.width),
              Layout.ROW,
              4,
              CardPainter.DEEP_BLUE);
      case SWITCH -> {
        ink.box(right - 33, middle - 7, 27, 14, 7, row.on ? CardPainter.BLUE : 0xff56566e);
        ink.dot(right - (row.on ? 13 : 26), middle, 5, CardPainter.TEXT);
      }
      default -> {
        chevron(ink, right - 10, middle, row.on);
        right -= 14;
        if (row.swatch != 0) {
          ink.dot(right - 13, middle, 7, row.swatch);
          ink.ring(right - 13, middle, 7, 1, CardPainter.DIM);
          right -= 19;
        }
      }
    }
    String value = CardPainter.fit(row.value, CardPainter.PLAIN, row.width * 0.55f);
    ink.right(value, right - 7, middle, CardPainter.PLAIN, CardPainter.TEXT);
    float room =
        right
            - row.x
            - 20
            - (row.kind == Row.Kind.SWITCH ? 25 : CardPainter.width(value, CardPainter.PLAIN));
    ink.text(
        CardPainter.fit(row.label, CardPainter.PLAIN, room),
        row.x + 7,
        middle,
        CardPainter.PLAIN,
        0xffdddcea);
  }

  private static void chevron(CardPainter ink, float x, float y, boolean open) {
    ink.path(
        open
            ? new float[] {x - 4, y - 2, x, y + 2, x + 4, y - 2}
            : new float[] {x - 2, y - 4, x + 2, y, x - 2, y + 4},
        1.5f,
        CardPainter.DIM);
  }
}
