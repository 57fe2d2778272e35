package fieldbook.internal.teaching.lesson;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.Assets;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * Reads a lesson. Each "##" heading starts a step, and what follows is its caption. The settings
 * are in a comment, so that the same file reads as a handout.
 */
public final class LessonFile {
  private static final List<String> KEYS =
      List.of(
          "preset",
          "set",
          "ball",
          "time",
          "clock",
          "camera",
          "point",
          "show",
          "live",
          "check",
          "answer",
          "sketch",
          "code",
          "exercise",
          "hint",
          "predict",
          "reveal",
          "page");

  /** A step has one of each of these at most. */
  private static final List<String> SINGLE = List.of("sketch", "code", "exercise", "predict");

  /** On a Mac, Option makes both a # and a no-break space, which would hide the whole step. */
  private static final Pattern NO_BREAK_AFTER_MARK = Pattern.compile("(?m)^(#+|\\w+:)\u00a0");

  private LessonFile() {}

  /** The lesson of a name, in data/lessons/ under the first of some folders that has one. */
  public static Optional<Path> find(String name, List<Path> roots) {
    return in(roots)
        .filter(file -> Words.key(AtomicFile.stem(file)).equals(Words.key(name)))
        .findFirst();
  }

  public static Stream<Path> in(List<Path> roots) {
    return roots.stream()
        .flatMap(root -> Folders.list(root.resolve("data/lessons")).stream())
        .filter(file -> AtomicFile.extension(file).equals("md"));
  }

  public static String text(Path file) {
    try {
      return NO_BREAK_AFTER_MARK.matcher(Assets.text(file)).replaceAll("$1 ");
    } catch (IOException e) {
      throw new BadInput("cannot read the lesson " + file + ": " + AtomicFile.reason(e), e);
    }
  }

  /** Each node knows its place in the text. */
  public static Node parse(String text) {
    return Parser.builder()
        .extensions(List.of(TablesExtension.create()))
        .customInlineContentParserFactory(new TexNode.Syntax())
        .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
        .build()
        .parse(text);
  }

  public static Lesson read(Path file) {
    Node node = parse(text(file)).getFirstChild();
    String title = AtomicFile.stem(file);
    if (node instanceof Heading heading && heading.getLevel() == 1) {
      title = plain(heading);
      node = heading.getNext();
    }
    Lesson lesson = new Lesson(file, title, new ArrayList<>(), new ArrayList<>());
    for (; node != null && !isStep(node); node = node.getNext()) {
      if (!isComment(node)) {
        lesson.opening().add(withoutComments(node));
      }
    }
    while (node != null) {
      node = readStep(node, lesson);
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
    List<Node> caption = new ArrayList<>();
    List<Lesson.Directive> directives = new ArrayList<>();
    Node node = heading.getNext();
    for (; node != null && !isStep(node); node = node.getNext()) {
      if (node instanceof HtmlBlock comment && isComment(comment)) {
        readDirectives(comment, lesson, directives);
      } else {
        nestedComments(node).forEach(comment -> directives.addAll(settingsOrNone(comment, lesson)));
        caption.add(withoutComments(node));
      }
    }
    Lesson.Step step = new Lesson.Step(plain(withoutComments(heading)), caption, directives);
    StepSetup.scene(lesson, step, "");
    directives.forEach(directive -> lesson.at(directive.line(), () -> checkFits(directive, step)));
    lesson.steps().add(step);
    return node;
  }

  /** Markdown takes an indented comment after a list for a part of the list's last item. */
  private static Stream<HtmlBlock> nestedComments(Node node) {
    return node instanceof HtmlBlock block && isComment(block)
        ? Stream.of(block)
        : children(node).stream().flatMap(LessonFile::nestedComments);
  }

  /** Within a list, a comment that does not read as settings is a note, such as "time: short". */
  private static List<Lesson.Directive> settingsOrNone(HtmlBlock comment, Lesson lesson) {
    List<Lesson.Directive> directives = new ArrayList<>();
    try {
      readDirectives(comment, lesson, directives);
      StepSetup.scene(lesson, new Lesson.Step("", List.of(), directives), "");
      return directives;
    } catch (BadInput e) {
      return List.of();
    }
  }

  private static void checkFits(Lesson.Directive directive, Lesson.Step step) {
    String key = directive.key();
    boolean exercise = step.first("exercise").isPresent();
    if (SINGLE.contains(key) && !step.first(key).orElseThrow().equals(directive)) {
      throw new BadInput("a step has only one '" + key + "'; start another step with ##");
    } else if (key.equals("check") && Check.isMatch(directive.value()) && !exercise) {
      throw new BadInput("'matches' compares with your own sketch; name it with 'exercise: FILE'");
    } else if (key.equals("exercise") && step.first("check").isEmpty()) {
      throw new BadInput("an exercise needs a check, such as 'check: picture matches'");
    } else if (key.equals("sketch") && exercise) {
      throw new BadInput("a step has a 'sketch' or an 'exercise', not both");
    } else if (key.equals("reveal") && step.first("predict").isEmpty()) {
      throw new BadInput("'reveal' follows a question; ask it with 'predict: QUESTION'");
    }
  }

  public static boolean isComment(Node node) {
    return (node instanceof HtmlBlock block && block.getLiteral().strip().startsWith("<!--"))
        || (node instanceof HtmlInline inline && inline.getLiteral().startsWith("<!--"));
  }

  /** A comment is for the teacher, wherever it stands. */
  static Node withoutComments(Node node) {
    for (Node child : children(node)) {
      if (isComment(child)) {
        child.unlink();
      } else {
        withoutComments(child);
      }
    }
    return node;
  }

  static List<Node> children(Node node) {
    return Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext).toList();
  }

  /** A node's words, with no marks. */
  public static String plain(Node node) {
    if (node instanceof org.commonmark.node.Text text) {
      return text.getLiteral();
    } else if (node instanceof Code code) {
      return code.getLiteral();
    } else if (node instanceof TexNode formula) {
      return formula.typed;
    } else if (node instanceof HtmlInline html) {
      return html.getLiteral();
    }
    return node.getFirstChild() == null
        ? " "
        : children(node).stream().map(LessonFile::plain).collect(Collectors.joining());
  }

  private static void readDirectives(
      HtmlBlock comment, Lesson lesson, List<Lesson.Directive> directives) {
    int first = comment.getSourceSpans().get(0).getLineIndex() + 1;
    List<String> lines =
        comment.getLiteral().replace("<!--", "").replace("-->", "").lines().toList();
    lesson.at(
        first,
        () -> {
          String text = comment.getLiteral();
          int next = text.indexOf("\n## ");
          if (!text.substring(0, next < 0 ? text.length() : next).contains("-->")) {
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
