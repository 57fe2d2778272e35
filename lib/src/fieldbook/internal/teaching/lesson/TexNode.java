package fieldbook.internal.teaching.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.CustomNode;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;

/** A formula in a lesson's text: TeX between dollar signs, or between pairs of them. */
public final class TexNode extends CustomNode {
  private static final int LONGEST = 1000;

  /**
   * A formula touches both its dollar signs, and no digit follows the last. So "$5 or $10" is text.
   * So is "5$, or 6$". It holds no backtick, since that would start code.
   */
  private static final Pattern FORMULA =
      Pattern.compile(
          "\\$\\$(?:[^$`\\\\]++|\\\\[^`])++\\$\\$"
              + "|\\$(?![\\s,.;:)/])(?:[^$`\\\\]++|\\\\[^`])++(?<!\\s)\\$(?!\\d)");

  /** With its dollar signs. */
  public final String typed;

  private TexNode(String typed) {
    this.typed = typed;
  }

  /** Whether it stands on a line of its own. */
  public boolean isDisplayed() {
    return typed.startsWith("$$");
  }

  public String tex() {
    int signs = isDisplayed() ? 2 : 1;
    return typed.substring(signs, typed.length() - signs).strip();
  }

  /** A title or a setting, which is plain text but for its formulas. */
  public static Paragraph paragraph(String text) {
    Paragraph paragraph = new Paragraph();
    Matcher parts = Pattern.compile("`[^`]*`|\\\\\\$|" + FORMULA.pattern()).matcher(text);
    int end = 0;
    while (parts.find()) {
      paragraph.appendChild(new Text(text.substring(end, parts.start())));
      String found = parts.group();
      paragraph.appendChild(
          found.startsWith("$") ? new TexNode(found) : new Text(found.equals("\\$") ? "$" : found));
      end = parts.end();
    }
    paragraph.appendChild(new Text(text.substring(end)));
    return paragraph;
  }

  /** The formulas in a node, at any depth. */
  static List<TexNode> in(Node node) {
    List<TexNode> found = new ArrayList<>();
    if (node instanceof TexNode formula) {
      found.add(formula);
    }
    LessonFile.children(node).forEach(child -> found.addAll(in(child)));
    return found;
  }

  /** Finds formulas while Markdown is parsed, before a * or an _ in one is taken for emphasis. */
  static final class Syntax implements InlineContentParserFactory {
    @Override
    public Set<Character> getTriggerCharacters() {
      return Set.of('$');
    }

    @Override
    public InlineContentParser create() {
      return state -> {
        Scanner scanner = state.scanner();
        Position start = scanner.position();
        skip(scanner, LONGEST);
        Matcher formula =
            FORMULA.matcher(scanner.getSource(start, scanner.position()).getContent());
        scanner.setPosition(start);
        if (!formula.lookingAt()) {
          return ParsedInline.none();
        }
        skip(scanner, formula.end());
        return ParsedInline.of(new TexNode(formula.group()), scanner.position());
      };
    }

    private static void skip(Scanner scanner, int count) {
      for (int i = 0; i < count && scanner.hasNext(); i++) {
        scanner.next();
      }
    }
  }
}
