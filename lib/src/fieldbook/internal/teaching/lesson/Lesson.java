package fieldbook.internal.teaching.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.Folders;
import java.io.Serializable;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.Node;

/**
 * A lesson, as read from its Markdown file.
 *
 * @param opening what stands between the title and the first step
 */
public record Lesson(Path file, String title, List<Node> opening, List<Step> steps) {
  /** One line of a step's settings, as "key: value". */
  public record Directive(String key, String value, int line) implements Serializable {}

  /** A heading, the blocks of its caption, and what it sets up. */
  public record Step(String title, List<Node> caption, List<Directive> directives) {
    public Stream<Directive> all(String key) {
      return directives.stream().filter(directive -> directive.key().equals(key));
    }

    public Optional<Directive> first(String key) {
      return all(key).findFirst();
    }

    public List<String> values(String key) {
      return all(key).map(Directive::value).toList();
    }

    /** The names that its directives of one kind list, with commas between. */
    public Set<String> names(String key) {
      return all(key)
          .flatMap(directive -> items(directive.value()))
          .map(Words::key)
          .collect(Collectors.toSet());
    }

    /** The parameters that stay in the panel, in their order. */
    public List<Dial> live() {
      return all("live").flatMap(directive -> items(directive.value())).map(Dial::parse).toList();
    }

    /** The directive that names a sketch other than the lesson's own. */
    public Optional<Directive> otherSketch() {
      return first("exercise").or(() -> first("sketch"));
    }
  }

  /** A live parameter. With {@code low} below {@code high}, those are its slider's ends. */
  public record Dial(String name, double low, double high) {
    private static final Pattern RANGED =
        Pattern.compile("(.*?\\S)\\s++(\\S+?)\\s*+\\.\\.\\s*+(\\S+)");

    static Dial parse(String text) {
      Matcher parts = RANGED.matcher(text);
      if (!parts.matches()) {
        return new Dial(text, 0, 0);
      }
      double low = Words.parse("a slider's low end", parts.group(2));
      double high = Words.parse("a slider's high end", parts.group(3));
      if (low >= high) {
        throw new BadInput(
            "a range runs from low to high, and this one does not: " + Words.quote(text));
      }
      return new Dial(parts.group(1), low, high);
    }
  }

  /** A comma between two colours is part of a palette. */
  static Stream<String> items(String list) {
    return Arrays.stream(list.split(",(?!\\s*#\\p{XDigit})", -1))
        .map(String::strip)
        .filter(item -> !item.isEmpty());
  }

  /** A path as the lesson gives it, from its own folder. */
  public Path resolve(String path) {
    try {
      return Folders.of(file).resolve(path.replace('\\', '/')).normalize();
    } catch (InvalidPathException e) {
      throw new BadInput(Words.quote(path) + " cannot be a file's name", e);
    }
  }

  /** The file of a picture in a caption, if it is one and is there. */
  public Optional<Path> picture(String address) {
    try {
      return Optional.of(resolve(URLDecoder.decode(address.replace("+", "%2B"), UTF_8)))
          .filter(Files::isRegularFile);
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  /** A warning for each formula that cannot be typeset. Such a lesson still plays. */
  public List<String> formulaMistakes() {
    List<Node> texts = new ArrayList<>(opening);
    for (Step step : steps) {
      texts.add(TexNode.paragraph(step.title()));
      texts.addAll(step.caption());
      Stream.of("predict", "reveal", "hint")
          .flatMap(step::all)
          .forEach(directive -> texts.add(TexNode.paragraph(directive.value())));
    }
    return texts.stream()
        .flatMap(text -> TexNode.in(text).stream())
        .flatMap(formula -> TypesetFormula.mistake(formula).stream())
        .map(mistake -> Folders.brief(file) + ": " + mistake)
        .toList();
  }

  /** The file and a line of it, for a message. */
  public String place(int line) {
    return Folders.brief(file) + ":" + line;
  }

  /** Runs something that rests on a directive, and blames its line for any refusal. */
  public void at(int line, Runnable work) {
    try {
      work.run();
    } catch (BadInput e) {
      throw new BadInput(place(line) + ": " + e.getMessage(), e);
    }
  }

  /** The same for reading a directive's value. */
  public <T> T read(Directive directive, Function<String, T> reader) {
    List<T> answer = new ArrayList<>();
    at(directive.line(), () -> answer.add(reader.apply(directive.value())));
    return answer.get(0);
  }
}
