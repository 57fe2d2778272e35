package fieldbook.internal.teaching.lesson;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.engine.files.Photos;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** Lays out a caption's Markdown at one size of type. */
public final class CaptionLayout {
  /** Something laid out, which draws from its top left corner. */
  public record Block(float width, float height, Consumer<CardPainter> paint) {}

  private static final int CODE_COLOR = 0xffffd58a;
  private static final float BESIDE = 0.56f;

  private final Lesson lesson;
  private final float size;
  private final float line;

  CaptionLayout(Lesson lesson, float size) {
    this.lesson = lesson;
    this.size = size;
    line = 1.4f * size;
  }

  /** Code, tables and pictures stand beside the text where that keeps the card lower. */
  Block caption(List<Node> nodes, float width) {
    Map<Boolean, List<Node>> parts =
        nodes.stream().collect(Collectors.partitioningBy(this::isFigure));
    List<Node> text = parts.getOrDefault(false, List.of());
    Block figures = stack(parts.getOrDefault(true, List.of()), width);
    if (figures.height() == 0 || text.isEmpty() || figures.width() > BESIDE * width) {
      return stack(nodes, width);
    }
    Block words = stack(text, width - figures.width() - 1.5f * size);
    float height = Math.max(words.height(), figures.height());
    Block stacked = stack(nodes, width);
    return stacked.height() <= height
        ? stacked
        : new Block(
            width,
            height,
            words.paint().andThen(ink -> ink.at(width - figures.width(), 0, figures.paint())));
  }

  private boolean isFigure(Node node) {
    return node instanceof FencedCodeBlock
        || node instanceof IndentedCodeBlock
        || node instanceof TableBlock
        || (node.getFirstChild() instanceof TexNode formula
            && formula.isDisplayed()
            && formula.getNext() == null)
        || pictures(node).findAny().isPresent();
  }

  private Stream<Path> pictures(Node node) {
    return node instanceof Paragraph
        ? LessonFile.children(node).stream()
            .flatMap(
                child ->
                    child instanceof Image image
                        ? lesson.picture(image.getDestination()).stream()
                        : Stream.empty())
        : Stream.empty();
  }

  private Block stack(List<Node> nodes, float width) {
    return stack(nodes.stream().map(node -> block(node, width)), size / 2);
  }

  static Block stack(Stream<Block> blocks, float gap) {
    return blocks
        .filter(block -> block.height() > 0)
        .reduce(
            (above, below) ->
                new Block(
                    Math.max(above.width(), below.width()),
                    above.height() + gap + below.height(),
                    above.paint().andThen(ink -> ink.at(0, above.height() + gap, below.paint()))))
        .orElse(new Block(0, 0, ink -> {}));
  }

  private Block block(Node node, float width) {
    if (node instanceof FencedCodeBlock code) {
      return code(code.getLiteral(), width);
    } else if (node instanceof IndentedCodeBlock code) {
      return code(code.getLiteral(), width);
    } else if (node instanceof HtmlBlock html) {
      return text(html.getLiteral(), CardPainter.PLAIN, CardPainter.TEXT, width);
    } else if (node instanceof TableBlock) {
      return table(node, width);
    } else if (node instanceof BlockQuote) {
      return marked("", CardPainter.DIM, stack(LessonFile.children(node), width - line));
    } else if (node instanceof ListBlock) {
      List<Node> items = LessonFile.children(node);
      return stack(
          IntStream.range(0, items.size())
              .mapToObj(
                  i ->
                      marked(
                          node instanceof OrderedList list
                              ? list.getMarkerStartNumber() + i + "."
                              : "•",
                          CardPainter.DIM,
                          stack(LessonFile.children(items.get(i)), width - line))),
          0);
    }
    Font font = node instanceof Heading ? CardPainter.BOLD : CardPainter.PLAIN;
    return stack(
        Stream.concat(
            Stream.of(text(node, font, CardPainter.TEXT, width)),
            pictures(node).map(file -> picture(file, width))),
        size / 2);
  }

  /** A block with a sign in its margin. */
  Block marked(String sign, int color, Block block) {
    return new Block(
        block.width() + line,
        block.height(),
        ink -> {
          ink.text(sign, 0, line / 2, CardPainter.BOLD.deriveFont(size), color);
          ink.at(line, 0, block.paint());
        });
  }

  /** Plain text, in which no sign means anything. */
  Block text(String text, Font font, int color, float width) {
    return text(new Text(text), font, color, width);
  }

  Block text(Node node, Font font, int color, float width) {
    return flow(node, font.deriveFont(size), color, width);
  }

  private Block flow(Node node, Font font, int color, float width) {
    TextFlow flow = new TextFlow(font.getSize2D(), line, width);
    pour(node, font, color, flow);
    return flow.block();
  }

  private void pour(Node node, Font font, int color, TextFlow flow) {
    if (node instanceof Code code) {
      flow.add(code.getLiteral(), CardPainter.CODE.deriveFont(0.95f * size), CODE_COLOR);
    } else if (node instanceof TexNode formula) {
      TypesetFormula.of(formula)
          .ifPresentOrElse(
              set -> flow.add(set, formula.isDisplayed(), color),
              () -> flow.add(formula.typed, font, color));
    } else if (node instanceof HardLineBreak) {
      flow.add("\n", font, color);
    } else if (node instanceof Image image && lesson.picture(image.getDestination()).isPresent()) {
      return;
    } else if (node.getFirstChild() == null) {
      flow.add(LessonFile.plain(node), font, color);
    }
    Font inner =
        node instanceof Emphasis
            ? font.deriveFont(Font.ITALIC)
            : node instanceof StrongEmphasis
                ? CardPainter.BOLD.deriveFont(font.getStyle(), size)
                : font;
    LessonFile.children(node).forEach(child -> pour(child, inner, color, flow));
  }

  private Block code(String source, float width) {
    // Long lines get smaller type, down to two thirds of the text's, before they are cut short.
    int longest = source.replace("\t", "  ").lines().mapToInt(String::length).max().orElse(1);
    float fitting =
        (width - 1.5f * size) / (longest * CardPainter.width("0", CardPainter.CODE.deriveFont(1f)));
    Font font = CardPainter.CODE.deriveFont(Math.max(0.67f * size, Math.min(0.9f * size, fitting)));
    List<String> lines =
        source
            .lines()
            .map(text -> CardPainter.fit(text.replace("\t", "  "), font, width - 1.4f * size))
            .toList();
    float wide =
        1.4f * size
            + (float)
                lines.stream().mapToDouble(text -> CardPainter.width(text, font)).max().orElse(0);
    float pitch = 0.9f * line;
    float high = pitch * lines.size() + size;
    return new Block(
        wide,
        high,
        ink -> {
          ink.box(0, 0, wide, high, 6, CardPainter.WELL);
          for (int i = 0; i < lines.size(); i++) {
            String text = lines.get(i);
            int comment = lineCommentStart(text);
            float middle = size / 2 + pitch * (i + 0.5f);
            float end = ink.text(text.substring(0, comment), 0.7f * size, middle, font, CODE_COLOR);
            ink.text(text.substring(comment), end, middle, font, CardPainter.DIM);
          }
        });
  }

  /** Where a line's // comment starts; its length if it has none. */
  private static int lineCommentStart(String line) {
    return SourcePieces.of(line).stream()
        .filter(piece -> piece.text().startsWith("//"))
        .mapToInt(SourcePieces.Piece::start)
        .findFirst()
        .orElse(line.length());
  }

  private Block table(Node table, float width) {
    List<List<Node>> rows =
        LessonFile.children(table).stream()
            .flatMap(part -> LessonFile.children(part).stream())
            .map(LessonFile::children)
            .toList();
    int columns = rows.get(0).size();
    Block[][] cells = new Block[rows.size()][columns];
    float[] lefts = new float[columns + 1];
    for (int c = 0; c < columns; c++) {
      float room =
          Math.max(2 * size, width - lefts[c] - (columns - c - 1) * width / columns - size);
      for (int r = 0; r < rows.size(); r++) {
        Font font = (r == 0 ? CardPainter.BOLD : CardPainter.PLAIN).deriveFont(0.93f * size);
        cells[r][c] =
            flow(rows.get(r).get(c), font, r == 0 ? CardPainter.DIM : CardPainter.TEXT, room);
        lefts[c + 1] = Math.max(lefts[c + 1], lefts[c] + cells[r][c].width() + size);
      }
    }
    return stack(
        IntStream.range(0, rows.size()).mapToObj(r -> row(cells[r], lefts, r % 2 == 1)), 0);
  }

  private Block row(Block[] cells, float[] lefts, boolean shaded) {
    float high = (float) Arrays.stream(cells).mapToDouble(Block::height).max().orElse(0);
    return new Block(
        lefts[cells.length],
        high,
        ink -> {
          ink.box(0, 0, lefts[cells.length], high, 3, shaded ? CardPainter.WELL : 0);
          IntStream.range(0, cells.length)
              .forEach(
                  c ->
                      ink.at(
                          lefts[c] + size / 2, (high - cells[c].height()) / 2, cells[c].paint()));
        });
  }

  private Block picture(Path file, float width) {
    BufferedImage image;
    try {
      image = Photos.view(Photos.read(file));
    } catch (BadInput e) {
      return text(e.getMessage(), CardPainter.PLAIN, CardPainter.AMBER, width);
    }
    float zoom =
        Math.min(1, Math.min(BESIDE * width / image.getWidth(), 10 * size / image.getHeight()));
    float wide = zoom * image.getWidth();
    float high = zoom * image.getHeight();
    return new Block(wide, high, ink -> ink.image(image, 0, 0, wide, high, 6));
  }
}
