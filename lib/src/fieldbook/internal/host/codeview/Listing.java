package fieldbook.internal.host.codeview;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.controls.panel.Room;
import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.live.Token;
import fieldbook.internal.host.load.LineCounter;
import java.awt.Font;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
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
  Function<Source, List<Fold>> folds = source -> List.of();

  private List<Source> sources = List.of();
  private List<List<Token>> lines = List.of();
  private @Nullable Source parsed;
  private int first;
  private List<ListingRow> all = List.of();
  private Room room = new Room(0, 0, 0, 0);

  void lay(List<Source> sources, Room room) {
    int changed = firstChange(this.sources, sources);
    boolean resized = room.right() - room.left() != this.room.right() - this.room.left();
    tab = Math.floorMod(changed >= 0 ? LineCounter.source(changed) : tab, sources.size());
    this.sources = sources;
    this.room = room;
    Source open = sources.get(tab);
    if (!open.equals(parsed) || resized) {
      parsed = open;
      List<Fold> folded = folds.apply(open);
      lines = Fold.withComments(Token.of(open.text()), folded);
      all =
          ListingRow.of(lines, room.right() - room.left() - GUTTER - 8).stream()
              .filter(row -> folded.stream().noneMatch(fold -> fold.hides(row.line())))
              .toList();
    }
    scroll(0);
    if (changed >= 0) {
      reveal(tab, LineCounter.line(changed) - 1);
    }
  }

  /** The place of the first line that an edit has changed, or -1. */
  private static int firstChange(List<Source> before, List<Source> after) {
    for (int tab = 0; tab < Math.min(before.size(), after.size()); tab++) {
      if (!before.get(tab).equals(after.get(tab))
          && before.get(tab).file.equals(after.get(tab).file)) {
        int line =
            Arrays.mismatch(
                before.get(tab).text().lines().toArray(), after.get(tab).text().lines().toArray());
        if (line >= 0) {
          return LineCounter.place(tab, line + 1);
        }
      }
    }
    return -1;
  }

  private int rowOf(int line) {
    return (int) all.stream().takeWhile(row -> row.line() < line).count();
  }

  int rows() {
    return Math.max(1, (int) ((room.bottom() - room.top() - TABS) / ROW));
  }

  void scroll(int by) {
    first = Math.max(0, Math.min(first + by, all.size() - rows()));
  }

  /** Scrolls only if it must, so that a loop's lines stay still while it runs. */
  void reveal(int source, int line) {
    tab = source;
    lay(sources, room);
    int row = rowOf(line);
    if (row < first || row >= first + rows()) {
      scroll(row - rows() / 2 - first);
    }
  }

  /** Puts a line near the top, under whatever comment it has. */
  void lead(int source, int line) {
    tab = source;
    lay(sources, room);
    scroll(rowOf(line) - 2 - first);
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
                + all.stream()
                    .skip(first)
                    .limit(rows())
                    .mapToDouble(ListingRow::width)
                    .max()
                    .orElse(0);
  }

  Optional<Spot> at(float x, float y) {
    int row = (int) Math.floor((y - room.top() - TABS) / ROW);
    if (row < 0 || row >= rows() || first + row >= all.size() || x < room.left()) {
      return Optional.empty();
    }
    ListingRow there = all.get(first + row);
    float along = x - room.left() - GUTTER;
    int index =
        there.pieces().stream()
            .filter(piece -> piece.left() <= along)
            .mapToInt(ListingRow.Piece::index)
            .max()
            .orElse(-1);
    return along < there.width() ? Optional.of(new Spot(there.line(), index)) : Optional.empty();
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
        List.of(sources, tab, first, current, lit, edited),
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
          for (int n = first; n < Math.min(all.size(), first + rows()); n++) {
            ListingRow row = all.get(n);
            ink.at(
                0,
                TABS + ROW * (n - first),
                moved -> drawRow(moved, row, row.line() == current, lit));
          }
        });
  }

  private static void drawRow(
      CardPainter ink, ListingRow row, boolean current, Optional<Spot> lit) {
    ink.box(
        0,
        0,
        GUTTER + row.width() + (row.pieces().isEmpty() ? -4 : 8),
        ROW,
        0,
        current ? 0xff27407a : BACK);
    if (row.isFirst()) {
      ink.right(
          String.valueOf(row.line() + 1),
          GUTTER - 10,
          ROW / 2,
          FONT.deriveFont(12f),
          current ? CardPainter.AMBER : Token.color(SourcePieces.Kind.COMMENT));
    }
    for (ListingRow.Piece piece : row.pieces()) {
      float x = GUTTER + piece.left();
      if (lit.equals(Optional.of(new Spot(row.line(), piece.index())))) {
        ink.box(x - 2, 1, piece.width() + 4, ROW - 2, 4, 0xff6b4a12);
      }
      if (piece.token().kind() == SourcePieces.Kind.COLOUR) {
        ink.box(x, ROW - 4, piece.width(), 3, 0, 0xff000000 | NumberDrag.rgb(piece.token().text()));
      }
      ink.text(piece.face(), x, ROW / 2, FONT, Token.color(piece.token().kind()));
    }
  }
}
