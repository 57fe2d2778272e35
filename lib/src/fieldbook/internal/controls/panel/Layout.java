package fieldbook.internal.controls.panel;

import fieldbook.internal.scene.settings.AbstractSetting;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Where each control goes, for either panel, and what is folded, scrolled to and focused. */
public final class Layout {
  public static final float MARGIN = 10;
  public static final float WIDTH = 216;
  public static final float ROW = 22;

  /** The group that comes straight after the sketch's own, so that it needs no scrolling to. */
  public static final String TOOL_GROUP = "inspector";

  static final float PADDING = 8;
  private static final float PITCH = 25;

  /** Asks the user to type a setting's value. */
  public Consumer<AbstractSetting<?>> typeInto = setting -> {};

  private final Set<String> folded = new HashSet<>(Set.of("light", "camera", "clock", "export"));
  private final List<Row> all = new ArrayList<>();
  private final List<Row> visible = new ArrayList<>();
  private String unfolded = "";
  private String focus = "";
  private int scroll;
  private float turned;
  private float width = WIDTH;
  private int lines;
  private int fitting = 1;

  /**
   * Lists settings under their groups; those with none come first, under the title. Returns the
   * height that they need. {@link #fit} must follow.
   */
  public float list(String title, List<AbstractSetting<?>> settings) {
    Map<String, List<AbstractSetting<?>>> groups = new LinkedHashMap<>();
    groups.put(title, new ArrayList<>());
    groups.put(TOOL_GROUP, new ArrayList<>());
    settings.forEach(
        s ->
            groups
                .computeIfAbsent(s.group().isEmpty() ? title : s.group(), key -> new ArrayList<>())
                .add(s));
    all.clear();
    lines = 0;
    groups.forEach(this::addGroup);
    return lines == 0 ? 0 : height(lines);
  }

  /** Puts the rows that have just been listed into a room at the window's top left corner. */
  public void fit(Room room) {
    width = room.width();
    fitting = Math.max(0, (int) ((room.height() - 2 * PADDING + PITCH - ROW + 0.01f) / PITCH));
    float stretch = (width - 2 * PADDING) / (WIDTH - 2 * PADDING);
    scroll = Math.max(0, Math.min(scroll, lines - Math.max(1, fitting)));
    visible.clear();
    for (Row row : all) {
      int line = (int) row.y - scroll;
      row.y = MARGIN + PADDING + line * PITCH;
      row.x = MARGIN + PADDING + stretch * (row.x - MARGIN - PADDING);
      row.width *= stretch;
      if (line >= 0 && line < fitting) {
        visible.add(row);
      }
    }
  }

  private void addGroup(String group, List<AbstractSetting<?>> settings) {
    if (settings.isEmpty()) {
      return;
    }
    Row heading = new Row(group, Row.Kind.HEADING, group);
    heading.on = !folded.contains(group);
    heading.click =
        () -> {
          if (!folded.remove(group)) {
            folded.add(group);
          }
        };
    place(heading, false);
    for (AbstractSetting<?> setting : heading.on ? settings : List.<AbstractSetting<?>>of()) {
      String id = group + "/" + setting.name();
      boolean open = unfolded.equals(id);
      boolean first = true;
      for (Row row :
          Rows.of(setting, open, () -> unfolded = open ? "" : id, () -> typeInto.accept(setting))) {
        // Buttons pair up, but never an option with a button of another setting.
        Row last = all.get(all.size() - 1);
        place(
            row,
            last.kind == Row.Kind.BUTTON
                && last.x == MARGIN + PADDING
                && (!first || !last.id.matches(".*/.*/.*")));
        first = false;
      }
    }
  }

  /** Until the scroll is known, a row's y holds its line. */
  private void place(Row row, boolean roomBeside) {
    boolean button = row.kind == Row.Kind.BUTTON;
    float full = WIDTH - 2 * PADDING;
    row.width = button ? (full - 4) / 2 : full;
    row.x = MARGIN + PADDING + (button && roomBeside ? full - row.width : 0);
    row.y = button && roomBeside ? lines - 1 : lines++;
    all.add(row);
  }

  /** The rows that show. */
  public List<Row> rows() {
    return visible;
  }

  private float height() {
    return height(Math.min(lines, fitting));
  }

  private static float height(int lines) {
    return lines * PITCH - (PITCH - ROW) + 2 * PADDING;
  }

  public boolean covers(float x, float y) {
    return !visible.isEmpty() && Room.at(MARGIN, MARGIN, width, height()).contains(x, y);
  }

  public Optional<Row> at(float x, float y) {
    return visible.stream().filter(row -> row.contains(x, y)).findFirst();
  }

  Optional<Row> find(String id) {
    return all.stream().filter(row -> row.id.equals(id)).findFirst();
  }

  public void scroll(float notches) {
    turned += notches;
    scroll += (int) turned;
    turned %= 1;
  }

  /** The row that the keyboard works on. */
  public Optional<Row> focused() {
    return find(focus);
  }

  public void unfocus() {
    focus = "";
  }

  /** Moves the keyboard to the next row, or the one before, and scrolls to it. */
  public void moveFocus(int by) {
    if (all.isEmpty()) {
      return;
    }
    Row row =
        all.get(Math.floorMod(focused().map(now -> all.indexOf(now) + by).orElse(1), all.size()));
    focus = row.id;
    int line = Math.round((row.y - MARGIN - PADDING) / PITCH);
    scroll += line < 0 ? line : Math.max(0, line - fitting + 1);
  }

  /** Turns the focused control up or down; 0 presses it. */
  public void nudge(int by) {
    focused()
        .ifPresent(
            row -> {
              if (by == 0) {
                row.click.run();
              } else if (row.kind != Row.Kind.BUTTON) {
                row.nudge.accept(by);
              }
            });
  }

  /**
   * Draws the panel's back and its scroll bar, then whatever {@code rows} draws in window units.
   * That may depend on the rows and on which is {@code lit}, and on nothing else.
   */
  void drawBack(Cards cards, String lit, Consumer<CardPainter> rows) {
    if (visible.isEmpty()) {
      return;
    }
    cards.draw(
        "panel",
        List.of(lit, focus, scroll, lines, visible.stream().map(Row::looks).toList()),
        0,
        0,
        MARGIN + width,
        MARGIN + height(),
        ink -> {
          // Opaque, so that the panel reads the same over any picture.
          ink.box(MARGIN, MARGIN, width, height(), 8, cards.paper() | 0xff000000);
          if (lines > fitting) {
            float track = height() - 2 * PADDING;
            ink.box(
                MARGIN + width - 5.5f,
                MARGIN + PADDING + track * scroll / lines,
                3,
                track * fitting / lines,
                1.5f,
                CardPainter.DIM);
          }
          rows.accept(ink);
          focused()
              .filter(visible::contains)
              .ifPresent(
                  row ->
                      ink.frame(
                          row.x - 1, row.y - 1, row.width + 2, ROW + 2, 5, 2, CardPainter.AMBER));
        });
  }
}
