package fieldbook.internal.manual;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.Assets;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the reference says of one type or member. It is read from the pages, so it needs no
 * compiler.
 *
 * @param name such as Solid, or Solid.twist
 * @param page the file that holds it
 * @param anchor where on that page it is; empty for the type itself
 */
public record ReferenceEntry(String name, Path page, String anchor, String markdown) {
  private static final int SUGGESTIONS = 4;

  public static Path folder() {
    return Folders.home().resolve("docs/reference");
  }

  public static List<ReferenceEntry> all() {
    return Folders.list(folder()).stream()
        .filter(
            file -> AtomicFile.extension(file).equals("md") && !file.endsWith(ReferencePages.INDEX))
        .flatMap(ReferenceEntry::on)
        .toList();
  }

  private static Stream<ReferenceEntry> on(Path page) {
    String type = AtomicFile.stem(page);
    String[] sections;
    try {
      sections = Assets.text(page).split("(?m)^##? ", -1);
    } catch (IOException e) {
      throw new Failure("cannot read " + Folders.brief(page) + ": " + AtomicFile.reason(e), e);
    }
    return IntStream.range(1, sections.length)
        .mapToObj(
            n -> {
              String[] parts = sections[n].split("\\R", 2);
              String member = parts[0].replaceAll("^new .*", "new").replace("()", "");
              return n == 1
                  ? new ReferenceEntry(type, page, "", parts[1].strip())
                  : new ReferenceEntry(
                      type + "." + member, page, ReferencePages.anchor(parts[0]), parts[1].strip());
            });
  }

  /**
   * The entries that a name means, with or without its type and its brackets. Letter case counts
   * only where it tells two apart, as in Palette and stage.palette.
   *
   * @throws BadInput with the nearest names, if there is none
   */
  public static List<ReferenceEntry> named(String typed, List<String> otherNames) {
    String wanted = typed.strip().replaceFirst("\\(.*", "").replace('#', '.');
    List<ReferenceEntry> all = all();
    List<ReferenceEntry> alike =
        all.stream()
            .filter(
                entry -> Words.find(wanted, List.of(entry.name(), entry.lastName())).isPresent())
            .toList();
    if (alike.isEmpty()) {
      Function<String, String> compared =
          name -> wanted.contains(".") ? name : name.replaceFirst(".*\\.", "");
      String nearest =
          Stream.concat(otherNames.stream(), all.stream().map(ReferenceEntry::name))
              .sorted(Comparator.comparingInt(name -> Words.distance(wanted, compared.apply(name))))
              .limit(SUGGESTIONS)
              .collect(Collectors.joining(", "));
      throw new BadInput(
          "there is no help on " + Words.quote(typed) + ". The nearest names are " + nearest);
    }
    String last = wanted.replaceFirst(".*\\.", "");
    List<ReferenceEntry> exact =
        alike.stream().filter(entry -> entry.lastName().equals(last)).toList();
    return exact.isEmpty() ? alike : exact;
  }

  /** The name without its owner's. */
  public String lastName() {
    return name.replaceFirst(".*\\.", "");
  }

  /** The entry for a terminal: no pictures and no marks, with examples and arguments indented. */
  public String plainText() {
    StringBuilder text = new StringBuilder(name + "\n\n");
    boolean inCode = false;
    for (String line : markdown.lines().toList()) {
      if (line.startsWith("```")) {
        inCode = !inCode;
        text.append(inCode ? "Example:\n\n" : "");
      } else if (inCode) {
        text.append(line.isEmpty() ? "" : "    " + line).append('\n');
      } else if (line.startsWith("| `")) {
        text.append(
            wrap(withoutMarks(line.replaceFirst("^\\| (.*?) \\| (.*) \\|$", "$1: $2")), "  "));
      } else if (!line.startsWith("|") && !line.startsWith("![")) {
        text.append(wrap(withoutMarks(line.replaceFirst(" · \\[All types.*", "")), ""));
      }
    }
    return text.toString().replaceAll("\n{3,}", "\n\n").stripTrailing();
  }

  private static String withoutMarks(String line) {
    return line.replaceAll("\\[([^]]*)]\\([^)]*\\)", "$1").replaceAll("\\*\\*|`|\\\\(?=[*_|])", "");
  }

  private static String wrap(String line, String indent) {
    return indent
        + line.replaceAll("(.{1,90})(?: |$)", "$1\n" + indent + indent).stripTrailing()
        + "\n";
  }
}
