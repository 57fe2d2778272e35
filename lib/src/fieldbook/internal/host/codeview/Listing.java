package fieldbook.internal.host.codeview;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.engine.base.JavaLexer;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.live.Token;
import fieldbook.internal.window.ui.Tool;
import java.awt.Font;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A sketch's tabs and lines, laid out over its picture. Each line has only as much dark behind it
 * as it needs.
 */
final class Listing {
  /**
   * A line of the open tab, from 0; and which of its tokens, or -1 for its number or its margin.
   */
  record Spot(int line, int index) {}

  static final Font FONT = CardPainter.CODE.deriveFont(15f);
  static final int BACK = 0xe00a0a12;

  private static final float ROW = 21;
  private static final float GUTTER = 42;
  private static final float TABS = 28;

  /** The window's size can only change by opening another, which would end the drag. */
  private static final Pattern SIZES =
      Pattern.compile("(?<![.\\w])(size|fullScreen|pixelDensity|smooth)\\s*\\([^)]*$");

  int tab;

  private List<Source> sources = List.of();
  private List<List<Token>> lines = List.of();
  private @Nullable Source parsed;
  private int first;
  private float sideways;
  private Tool.Room room = new Tool.Room(0, 0, 0, 0);

  void lay(List<Source> sources, Tool.Room room) {
    this.sources = sources;
    this.room = room;
    tab = Math.floorMod(tab, sources.size());
    Source open = sources.get(tab);
    if (!open.equals(parsed)) {
      parsed = open;
      lines = Token.of(open.text());
      slide(0);
    }
    scroll(0);
  }

  int rows() {
    return Math.max(1, (int) ((room.bottom() - room.top() - TABS) / ROW));
  }

  void scroll(int by) {
    first = Math.max(0, Math.min(first + by, lines.size() - rows()));
  }

  void slide(int notches) {
    double widest = lines.stream().mapToDouble(Listing::width).max().orElse(0);
    sideways =
        (float)
            Math.max(
                0,
                Math.min(
                    sideways + 90 * notches, GUTTER + widest + 8 - room.right() + room.left()));
  }

  /** Scrolls only if it must, so that a loop's lines stay still while it runs. */
  void reveal(int source, int line) {
    tab = source;
    lay(sources, room);
    if (line < first || line >= first + rows()) {
      scroll(line - rows() / 2 - first);
    }
  }

  /** Puts a line near the top, under whatever comment it has. */
  void lead(int source, int line) {
    tab = source;
    lay(sources, room);
    scroll(line - 2 - first);
  }

  private static float width(List<Token> tokens) {
    return (float)
        tokens.stream().mapToDouble(token -> CardPainter.width(token.face(), FONT)).sum();
  }

  private float tabLeft(int which) {
    return (float)
        sources.stream()
            .limit(which)
            .mapToDouble(source -> CardPainter.width(source.name(), CardPainter.BODY) + 24)
            .sum();
  }

  OptionalInt tabAt(float x, float y) {
    return IntStream.range(0, sources.size())
        .filter(
            i ->
                y >= room.top()
                    && y < room.top() + TABS
                    && x >= room.left()
                    && x < room.left() + tabLeft(i + 1))
        .findFirst();
  }

  /** Whether the wheel is the listing's here. */
  boolean spans(float x) {
    return x >= room.left()
        && x
            < room.left()
                + GUTTER
                + lines.stream()
                    .skip(first)
                    .limit(rows())
                    .mapToDouble(Listing::width)
                    .max()
                    .orElse(0);
  }

  Optional<Spot> at(float x, float y) {
    int row = (int) Math.floor((y - room.top() - TABS) / ROW);
    if (row < 0 || row >= rows() || first + row >= lines.size() || x < room.left()) {
      return Optional.empty();
    }
    List<Token> tokens = lines.get(first + row);
    float right = room.left() + GUTTER - sideways;
    int index = -1;
    while (x >= right && ++index < tokens.size()) {
      right += CardPainter.width(tokens.get(index).face(), FONT);
    }
    return index < tokens.size() ? Optional.of(new Spot(first + row, index)) : Optional.empty();
  }

  /** The literal there, if it can be dragged. */
  Optional<Token> literal(Spot spot) {
    List<Token> tokens = spot.line() < lines.size() ? lines.get(spot.line()) : List.of();
    if (spot.index() < 0 || spot.index() >= tokens.size()) {
      return Optional.empty();
    }
    String before =
        tokens.stream().limit(spot.index()).map(Token::text).collect(Collectors.joining());
    return Optional.of(tokens.get(spot.index()))
        .filter(token -> token.isLiteral() && !SIZES.matcher(before).find());
  }

  /**
   * {@code current} is the line about to run, or -1; {@code edited} says which tabs differ from
   * their files.
   */
  void draw(Cards cards, int current, Optional<Spot> lit, List<Boolean> edited) {
    float width = room.right() - room.left();
    cards.draw(
        "code",
        List.of(sources, tab, first, sideways, current, lit, edited),
        room.left(),
        room.top(),
        width,
        TABS + ROW * rows(),
        ink -> {
          for (int i = 0; i < sources.size(); i++) {
            ink.box(
                tabLeft(i),
                0,
                tabLeft(i + 1) - tabLeft(i) - 2,
                TABS - 3,
                6,
                i == tab ? CardPainter.DEEP_BLUE : BACK);
            ink.text(
                sources.get(i).name(),
                tabLeft(i) + 11,
                12.5f,
                CardPainter.BODY,
                edited.get(i) ? CardPainter.AMBER : CardPainter.TEXT);
          }
          for (int line = first; line < Math.min(lines.size(), first + rows()); line++) {
            int shown = line;
            ink.at(
                -sideways,
                TABS + ROW * (line - first),
                row -> drawLine(row, shown, shown == current, lit));
          }
        });
  }

  private void drawLine(CardPainter ink, int line, boolean current, Optional<Spot> lit) {
    List<Token> tokens = lines.get(line);
    ink.box(
        0,
        0,
        GUTTER + width(tokens) + (tokens.isEmpty() ? -4 : 8),
        ROW,
        0,
        current ? 0xff27407a : BACK);
    ink.right(
        String.valueOf(line + 1),
        GUTTER - 10,
        ROW / 2,
        FONT.deriveFont(12f),
        current ? CardPainter.AMBER : Token.color(JavaLexer.Kind.COMMENT));
    float x = GUTTER;
    for (int i = 0; i < tokens.size() && x < room.right() + sideways; i++) {
      Token token = tokens.get(i);
      float wide = CardPainter.width(token.face(), FONT);
      if (lit.equals(Optional.of(new Spot(line, i)))) {
        ink.box(x - 2, 1, wide + 4, ROW - 2, 4, 0xff6b4a12);
      }
      if (token.kind() == JavaLexer.Kind.COLOUR) {
        ink.box(x, ROW - 4, wide, 3, 0, 0xff000000 | NumberDrag.rgb(token.text()));
      }
      ink.text(token.face(), x, ROW / 2, FONT, Token.color(token.kind()));
      x += wide;
    }
  }
}
