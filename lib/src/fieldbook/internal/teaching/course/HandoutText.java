package fieldbook.internal.teaching.course;

import fieldbook.internal.teaching.lesson.Lesson;
import fieldbook.internal.teaching.lesson.LessonFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;

/**
 * A lesson's Markdown as students get it. The captions stay as they were typed. Every comment is
 * taken out, since it is for the teacher, and the settings that students need are written anew.
 */
final class HandoutText {
  private final Lesson lesson;
  private final BiFunction<Lesson.Step, Lesson.Directive, Optional<String>> setting;
  private final Function<String, Optional<String>> picture;
  private final StringBuilder text;

  private HandoutText(
      Lesson lesson,
      BiFunction<Lesson.Step, Lesson.Directive, Optional<String>> setting,
      Function<String, Optional<String>> picture) {
    this.lesson = lesson;
    this.setting = setting;
    this.picture = picture;
    text = new StringBuilder(LessonFile.text(lesson.file()));
  }

  /**
   * @param setting gives a setting's new value, or nothing to leave it out
   * @param picture gives a picture's new address
   */
  static String of(
      Lesson lesson,
      BiFunction<Lesson.Step, Lesson.Directive, Optional<String>> setting,
      Function<String, Optional<String>> picture) {
    HandoutText edited = new HandoutText(lesson, setting, picture);
    edited.edit(LessonFile.parse(edited.text.toString()));
    return edited.text.toString();
  }

  /** It goes from the end to the start, so that the places of the nodes yet to come stay true. */
  private void edit(Node node) {
    if (LessonFile.isComment(node)) {
      replace(node, node instanceof HtmlBlock ? settingsIn(node) : "");
    } else if (node instanceof Image image) {
      String words = LessonFile.plain(image).replaceAll("<!--.*-->|[\\[\\]\\\\]", "").strip();
      picture
          .apply(image.getDestination())
          .ifPresent(address -> replace(image, "![" + words + "](" + address + ")"));
    } else {
      for (Node child = node.getLastChild(); child != null; child = child.getPrevious()) {
        edit(child);
      }
    }
  }

  private void replace(Node node, String replacement) {
    List<SourceSpan> spans = node.getSourceSpans();
    SourceSpan last = spans.get(spans.size() - 1);
    text.replace(
        spans.get(0).getInputIndex(), last.getInputIndex() + last.getLength(), replacement);
  }

  /** A comment with those settings of this one that are kept; or nothing. */
  private String settingsIn(Node comment) {
    List<SourceSpan> spans = comment.getSourceSpans();
    int first = spans.get(0).getLineIndex() + 1;
    int last = spans.get(spans.size() - 1).getLineIndex() + 1;
    List<String> lines = new ArrayList<>();
    for (Lesson.Step step : lesson.steps()) {
      for (Lesson.Directive one : step.directives()) {
        if (one.line() >= first && one.line() <= last) {
          setting.apply(step, one).ifPresent(value -> lines.add(one.key() + ": " + value));
        }
      }
    }
    // Within a list or a quotation, each line starts as far in as the first.
    int start = spans.get(0).getInputIndex();
    String newLine =
        "\n"
            + text.substring(start - spans.get(0).getColumnIndex(), start)
                .replaceAll("[^>\\t]", " ");
    return lines.isEmpty() ? "" : "<!--" + newLine + String.join(newLine, lines) + newLine + "-->";
  }
}
