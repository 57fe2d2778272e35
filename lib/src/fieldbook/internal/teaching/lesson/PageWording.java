package fieldbook.internal.teaching.lesson;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;

/**
 * A step as it reads on a web page, where nothing can be dragged. The setting "page: WORDS => NEW"
 * replaces the caption's text from those words to the end of their sentence.
 */
public final class PageWording {
  /** It ends at a stop, or else with its paragraph, its item of a list or its cell of a table. */
  private static final String REST_OF_SENTENCE =
      ".*?(?:[.!?][*_)\"”]*(?=\\s|$)|(?=\\R\\s*(?:[-*+]|\\d+[.)])\\s|\\R\\s*\\R|\\s\\|)|$)";

  /** An order that only a window can obey, at the start of a sentence or a clause. */
  private static final Pattern ORDER =
      Pattern.compile(
          "(?:^|[.!?:;,]\\s+|\\b(?:and|or|then|now)\\s+)"
              + "((?:drag|click|press|scrub|point at|(?:move|put) the (?:pointer|mouse))\\b[^.,:;]*)",
          Pattern.CASE_INSENSITIVE);

  private PageWording() {}

  /** The step's caption for the page. Words that it does not hold are refused, with their line. */
  public static List<Node> caption(Lesson lesson, Lesson.Step step) {
    if (step.first("page").isEmpty()) {
      return step.caption();
    }
    String file = LessonFile.text(lesson.file());
    List<String> blocks =
        new ArrayList<>(step.caption().stream().map(block -> typed(block, file)).toList());
    step.all("page").forEach(page -> lesson.at(page.line(), () -> reword(blocks, page.value())));
    Node reworded = LessonFile.parse(String.join("\n\n", blocks) + definitions(file));
    return LessonFile.children(LessonFile.withoutComments(reworded));
  }

  private static String typed(Node block, String file) {
    List<SourceSpan> spans = block.getSourceSpans();
    SourceSpan last = spans.get(spans.size() - 1);
    return file.substring(spans.get(0).getInputIndex(), last.getInputIndex() + last.getLength());
  }

  /** A link such as [text][1] may have its address anywhere in the file. */
  private static String definitions(String file) {
    return file.lines()
        .filter(line -> line.matches(" {0,3}\\[[^]]+]: +\\S+( +\".*\")? *"))
        .collect(Collectors.joining("\n", "\n\n", ""));
  }

  private static void reword(List<String> blocks, String setting) {
    String[] sides = setting.split("=>", 2);
    if (sides.length < 2 || sides[0].isBlank()) {
      throw new BadInput(
          "this is written 'page: FIRST WORDS OF A SENTENCE => THE SENTENCE FOR THE PAGE', not "
              + Words.quote(setting));
    }
    String words =
        Arrays.stream(sides[0].strip().replaceFirst("[.!?]$", "").split("\\s+", -1))
            .map(Pattern::quote)
            .collect(Collectors.joining("\\s+"));
    Pattern sentence = Pattern.compile(words + REST_OF_SENTENCE, Pattern.DOTALL);
    for (int i = 0; i < blocks.size(); i++) {
      Matcher found = sentence.matcher(blocks.get(i));
      if (found.find()) {
        String before = blocks.get(i).substring(0, found.start());
        String after = blocks.get(i).substring(found.end());
        // A line that is left empty would split its paragraph in two.
        blocks.set(
            i, before + sides[1].strip() + (sides[1].isBlank() ? after.stripLeading() : after));
        return;
      }
    }
    throw new BadInput("this step's caption does not hold " + Words.quote(sides[0].strip()));
  }

  /** Some plain text, less the sentences that ask for the mouse or the keys. */
  static String withoutOrders(String text) {
    return Arrays.stream(text.split("(?<=[.!?]) ", -1))
        .filter(sentence -> !ORDER.matcher(sentence).find())
        .collect(Collectors.joining(" "));
  }

  /** What a caption tells its reader to do with the mouse or the keys. */
  public static List<String> orders(List<Node> caption) {
    return caption.stream()
        .flatMap(block -> ORDER.matcher(LessonFile.plain(block)).results())
        .map(found -> found.group(1).strip())
        .toList();
  }
}
