package fieldbook.lesson;

import fieldbook.base.BadInput;
import fieldbook.base.Internal;
import fieldbook.base.Words;
import fieldbook.io.Assets;
import fieldbook.io.Folders;
import fieldbook.io.WholeFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a lesson. Each "##" heading starts a step, and its paragraphs are the caption. The settings
 * are in a comment, so that the same file reads as a handout.
 */
@Internal
public final class LessonFile {
  private static final List<String> KEYS =
      List.of(
          "preset", "set", "ball", "time", "clock", "camera", "point", "show", "live", "check",
          "answer");

  private LessonFile() {}

  public static Lesson read(Path file) {
    String text;
    try {
      text = Assets.text(file);
    } catch (IOException e) {
      throw new BadInput("cannot read the lesson " + file + ": " + WholeFile.reason(e), e);
    }
    Lesson lesson = new Lesson(file, new ArrayList<>());
    Node node =
        Parser.builder()
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .build()
            .parse(text)
            .getFirstChild();
    while (node != null) {
      node = isStep(node) ? readStep(node, lesson) : node.getNext();
    }
    if (lesson.steps().isEmpty()) {
      throw new BadInput(
          Folders.brief(file)
              + ":1: a lesson needs at least one step, under a heading such as '## A first look'");
    }
    return lesson;
  }

  private static boolean isStep(Node node) {
    return node instanceof Heading heading && heading.getLevel() == 2;
  }

  /** Returns the node after the step. */
  private static @Nullable Node readStep(Node heading, Lesson lesson) {
    StringJoiner caption = new StringJoiner("\n");
    List<Lesson.Directive> directives = new ArrayList<>();
    Node node = heading.getNext();
    for (; node != null && !isStep(node); node = node.getNext()) {
      if (node instanceof HtmlBlock comment && comment.getLiteral().strip().startsWith("<!--")) {
        readDirectives(comment, lesson, directives);
      } else {
        caption.add(plain(node).replaceAll(node instanceof Paragraph ? "\\s+" : " +", " "));
      }
    }
    Lesson.Step step = new Lesson.Step(plain(heading), caption.toString(), directives);
    Staging.scene(lesson, step, "");
    lesson.steps().add(step);
    return node;
  }

  private static String plain(Node node) {
    // The renderer would put code in quotes.
    node.accept(
        new AbstractVisitor() {
          @Override
          public void visit(Code code) {
            code.insertBefore(new org.commonmark.node.Text(code.getLiteral()));
            code.unlink();
          }
        });
    return TextContentRenderer.builder().build().render(node).strip();
  }

  private static void readDirectives(
      HtmlBlock comment, Lesson lesson, List<Lesson.Directive> directives) {
    int first = comment.getSourceSpans().get(0).getLineIndex() + 1;
    List<String> lines =
        comment.getLiteral().replace("<!--", "").replace("-->", "").lines().toList();
    lesson.at(
        first,
        () -> {
          if (!comment.getLiteral().contains("-->")) {
            throw new BadInput("this comment is never closed with -->");
          }
        });
    for (int i = 0; i < lines.size(); i++) {
      String[] parts = lines.get(i).split(":", 2);
      int line = first + i;
      lesson.at(
          line,
          () -> {
            if (parts.length == 2) {
              directives.add(
                  new Lesson.Directive(
                      Words.pick("setting", parts[0], KEYS), parts[1].strip(), line));
            } else if (!parts[0].isBlank()) {
              throw new BadInput(
                  "a step's settings are written 'key: value', not "
                      + Words.quote(parts[0].strip()));
            }
          });
    }
  }
}
