package fieldbook.internal.host.codeview;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.controls.panel.Room;
import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.live.Token;
import fieldbook.internal.host.load.LineCounter;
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
 * A sketch's tabs and its {@link WrappedCode}, over its picture. Each row has only as much dark
 * behind it as it needs.
 */
final class CodeOverlay {
  /**
   * A line of the open tab, from 0; and which of its tokens, or -1 for its number or its margin.
   */
  record Spot(int line, int index) {}

  static final int FONT_SIZE = 15;
  static final int BACK = 0xe00a0a12;

  private static final float ROW = 21;
  private static final float GUTTER = 42;
  private static final float TABS = 28;

  /** The later rows of a long line start this much further in. */
  private static final float HANGING_INDENT = 36;

  /** The window's size can only change by opening another, which would end the drag. */
  private static final Pattern SIZES =
      Pattern.compile("(?<![.\\w])(size|fullScreen|pixelDensity|smooth)\\s*\\([^)]*$");

  int tab;
  Function<Source, List<Fold>> folds = source -> List.of();

  private List<Source> sources = List.of();
  private List<List<Token>> lines = List.of();
  private @Nullable Source parsed;
  private int first;
  private int rowCount;

  /** The line of the source that each line of the code shows. Folds make them differ. */
  private List<Integer> sourceLines = List.of();

  private @Nullable WrappedCode code;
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
      sourceLines =
          IntStream.range(0, lines.size())
              .filter(line -> folded.stream().noneMatch(fold -> fold.hides(line)))
              .boxed()
              .toList();
      code()
          .wrap(
              sourceLines.stream()
                  .map(line -> textOf(lines.get(line)))
                  .collect(Collectors.joining("\n")),
              Math.round(room.width() - GUTTER - HANGING_INDENT));
      rowCount = lines.isEmpty() ? 0 : code().rowCount();
    }
    scroll(0);
    if (changed >= 0) {
      reveal(tab, LineCounter.line(changed) - 1);
    }
  }

  /** It is made at the first L, since that loads a good part of Swing. */
  private WrappedCode code() {
    code = code != null ? code : new WrappedCode(FONT_SIZE);
    return code;
  }

  private static String textOf(List<Token> tokens) {
    return tokens.stream().map(Token::text).collect(Collectors.joining());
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
    int shown = (int) sourceLines.stream().takeWhile(earlier -> earlier < line).count();
    return shown < sourceLines.size() ? code().rowOf(code().startOf(shown)) : rowCount;
  }

  private boolean startsLine(int row) {
    int start = code().offsetAt(row, 0);
    return start == code().startOf(code().lineOf(start));
  }

  private float textLeft(int row) {
    return GUTTER + (startsLine(row) ? 0 : HANGING_INDENT);
  }

  private float textRight(int row) {
    return textLeft(row) + code().widthOf(row);
  }

  private IntStream shownRows() {
    return IntStream.range(first, Math.min(rowCount, first + rows()));
  }

  int rows() {
    return Math.max(1, (int) ((room.bottom() - room.top() - TABS) / ROW));
  }

  void scroll(int by) {
    first = Math.max(0, Math.min(first + by, rowCount - rows()));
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

  /** Whether the wheel is the overlay's here. */
  boolean spans(float x) {
    return x >= room.left() && shownRows().anyMatch(row -> x < room.left() + textRight(row));
  }

  Optional<Spot> at(float x, float y) {
    int row = first + (int) Math.floor((y - room.top() - TABS) / ROW);
    float along = x - room.left();
    if (shownRows().noneMatch(shown -> shown == row) || along < 0 || along >= textRight(row)) {
      return Optional.empty();
    }
    int offset = code().offsetAt(row, along - textLeft(row));
    int shownLine = code().lineOf(offset);
    int line = sourceLines.get(shownLine);
    int column = offset - code().startOf(shownLine);
    int index = along < textLeft(row) ? -1 : tokenAt(lines.get(line), column);
    return Optional.of(new Spot(line, index));
  }

  private static int tokenAt(List<Token> tokens, int column) {
    int end = 0;
    for (int index = 0; index < tokens.size(); index++) {
      end += tokens.get(index).text().length();
      if (column < end) {
        return index;
      }
    }
    return -1;
  }

  /** The literal there, if it can be dragged. */
  Optional<Token> literal(Spot spot) {
    List<Token> tokens = spot.line() < lines.size() ? lines.get(spot.line()) : List.of();
    if (spot.index() < 0 || spot.index() >= tokens.size()) {
      return Optional.empty();
    }
    String before = textOf(tokens.subList(0, spot.index()));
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
          shownRows()
              .forEach(
                  row ->
                      ink.at(
                          0,
                          TABS + ROW * (row - first),
                          moved -> drawRow(moved, row, current, lit)));
        });
  }

  private void drawRow(CardPainter ink, int row, int current, Optional<Spot> lit) {
    int shownLine = code().lineOf(code().offsetAt(row, 0));
    int line = sourceLines.get(shownLine);
    float margin = lines.get(line).isEmpty() ? -4 : 8;
    ink.box(0, 0, textRight(row) + margin, ROW, 0, line == current ? 0xff27407a : BACK);
    if (startsLine(row)) {
      ink.right(
          String.valueOf(line + 1),
          GUTTER - 10,
          ROW / 2,
          CardPainter.CODE.deriveFont(12f),
          line == current ? CardPainter.AMBER : Token.color(SourcePieces.Kind.COMMENT));
    }
    int offset = code().startOf(shownLine);
    for (int index = 0; index < lines.get(line).size(); index++) {
      Token token = lines.get(line).get(index);
      if (token.isLiteral() && code().rowOf(offset) == row) {
        boolean isLit = lit.equals(Optional.of(new Spot(line, index)));
        markLiteral(ink, token, textLeft(row) + code().leftOf(offset), isLit);
      }
      offset += token.text().length();
    }
    ink.graphics(textLeft(row), 0, g -> code().paintRow(g, row));
  }

  /** A colour is underlined with itself, and the literal under the pointer is lit. */
  private void markLiteral(CardPainter ink, Token literal, float left, boolean isLit) {
    float width = literal.text().length() * code().letterWidth();
    if (isLit) {
      ink.box(left - 2, 1, width + 4, ROW - 2, 4, 0xff6b4a12);
    }
    if (literal.kind() == SourcePieces.Kind.COLOUR) {
      ink.box(left, ROW - 4, width, 3, 0, 0xff000000 | NumberDrag.rgb(literal.text()));
    }
  }
}
