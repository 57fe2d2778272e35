package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.host.live.Token;
import fieldbook.internal.teaching.lesson.Lesson;
import fieldbook.internal.teaching.lesson.TexNode;
import fieldbook.internal.teaching.lesson.TypesetFormula;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;

/** A lesson's text as HTML. It writes the files of the pictures and the formulas in that text. */
final class PageText {
  /** The folder beside the page that holds its files. */
  static final String FILES = "files";

  /** A formula's pixels to the em, which is sharp in print too. */
  private static final int EM = 72;

  private static final int MARGIN = 4;
  private static final int INK = 0xff1e1d2b;

  private final Lesson lesson;
  private final Path files;
  private final Map<Path, String> pictures = new HashMap<>();
  private final Map<String, String> formulas = new HashMap<>();
  private final HtmlRenderer markdown =
      HtmlRenderer.builder()
          .extensions(List.of(TablesExtension.create()))
          .escapeHtml(true)
          .sanitizeUrls(true)
          .attributeProviderFactory(context -> this::bringPicture)
          .nodeRendererFactory(context -> new FormulasAndCode(context.getWriter()))
          .build();

  /** {@code files} is where those files go. */
  PageText(Lesson lesson, Path files) {
    this.lesson = lesson;
    this.files = files;
  }

  static String escape(String plain) {
    return plain
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  String blocks(List<Node> nodes) {
    return nodes.stream().map(markdown::render).collect(Collectors.joining());
  }

  /** A title or a setting, which is plain text but for its formulas. */
  String line(String text) {
    StringBuilder out = new StringBuilder();
    for (Node part = TexNode.paragraph(text).getFirstChild(); part != null; part = part.getNext()) {
      out.append(markdown.render(part));
    }
    return out.toString();
  }

  /** Each line knows its indent, so that where it wraps it can go on further in. */
  static String listing(String code) {
    StringBuilder out = new StringBuilder("<pre><code>");
    for (List<Token> line : Token.of(code.stripTrailing() + "\n")) {
      String text = line.stream().map(Token::face).collect(Collectors.joining());
      out.append("<span style=\"--indent:")
          .append(text.length() - text.stripLeading().length())
          .append("\">");
      for (Token token : line) {
        String kind = token.kind().name().toLowerCase(Locale.ROOT);
        out.append(
            token.kind() == SourcePieces.Kind.PLAIN
                ? escape(token.face())
                : "<i class=\"%s\">%s</i>".formatted(kind, escape(token.face())));
      }
      out.append("\n</span>");
    }
    return out + "</code></pre>\n";
  }

  private void bringPicture(Node node, String tag, Map<String, String> attributes) {
    if (node instanceof Image image) {
      lesson
          .picture(image.getDestination())
          .filter(file -> AtomicFile.extension(file).matches("png|jpe?g|gif|webp|svg"))
          .ifPresent(
              file -> {
                pictures.putIfAbsent(
                    file, "picture-" + (pictures.size() + 1) + "." + AtomicFile.extension(file));
                FileTrees.copy(file, files.resolve(pictures.get(file)));
                attributes.put("src", FILES + "/" + pictures.get(file));
              });
    }
  }

  private String formula(TexNode node) {
    return formulas.computeIfAbsent(
        node.typed,
        typed -> TypesetFormula.of(node).map(set -> image(node, set)).orElse(escape(typed)));
  }

  private String image(TexNode node, TypesetFormula formula) {
    int above = (int) Math.ceil(EM * formula.ascent()) + MARGIN;
    int below = (int) Math.ceil(EM * formula.descent()) + MARGIN;
    int width = (int) Math.ceil(EM * formula.width()) + 2 * MARGIN;
    BufferedImage image = new BufferedImage(width, above + below, BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = image.createGraphics();
    g.translate(MARGIN, above);
    formula.paint(g, EM, INK);
    g.dispose();
    String file = "formula-" + (formulas.size() + 1) + ".png";
    AtomicFile.write(files.resolve(file), out -> ImageIO.write(image, "png", out));
    return String.format(
        Locale.ROOT,
        "<img class=\"tex%s\" src=\"%s/%s\" alt=\"%s\" style=\"width:%.3fem;vertical-align:%.3fem\">",
        node.isDisplayed() ? " displayed" : "",
        FILES,
        file,
        escape(node.tex()),
        (float) width / EM,
        (float) -below / EM);
  }

  /** Renders the nodes that the library does not know, or would leave plain. */
  private final class FormulasAndCode implements NodeRenderer {
    private final HtmlWriter out;

    FormulasAndCode(HtmlWriter out) {
      this.out = out;
    }

    @Override
    public Set<Class<? extends Node>> getNodeTypes() {
      return Set.of(TexNode.class, FencedCodeBlock.class, IndentedCodeBlock.class);
    }

    @Override
    public void render(Node node) {
      if (node instanceof TexNode tex) {
        out.raw(formula(tex));
      } else if (node instanceof FencedCodeBlock code) {
        out.raw(listing(code.getLiteral()));
      } else if (node instanceof IndentedCodeBlock code) {
        out.raw(listing(code.getLiteral()));
      }
    }
  }
}
