package fieldbook.lesson;

import fieldbook.base.BadInput;
import fieldbook.base.Internal;
import fieldbook.base.Words;
import fieldbook.io.Folders;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A lesson, as read from its Markdown file. */
@Internal
public record Lesson(Path file, List<Step> steps) {
  /** One line of a step's settings, as "key: value". */
  public record Directive(String key, String value, int line) {}

  /** A heading, its caption, and what it sets up. */
  public record Step(String title, String caption, List<Directive> directives) {
    public Stream<Directive> all(String key) {
      return directives.stream().filter(directive -> directive.key().equals(key));
    }

    /** The names that its directives of one kind list, with commas between. */
    public Set<String> names(String key) {
      return all(key)
          .flatMap(directive -> items(directive.value()))
          .map(Words::key)
          .collect(Collectors.toSet());
    }
  }

  static Stream<String> items(String list) {
    return Arrays.stream(list.split(",", -1)).map(String::strip).filter(item -> !item.isEmpty());
  }

  /** Runs something that rests on a directive, and blames its line for any refusal. */
  void at(int line, Runnable work) {
    try {
      work.run();
    } catch (BadInput e) {
      throw new BadInput(Folders.brief(file) + ":" + line + ": " + e.getMessage(), e);
    }
  }
}
