package fieldbook.internal.manual;

import fieldbook.internal.manual.ApiType.Member;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Writes the reference as Markdown: an index, and a page for each type. */
public final class ReferencePages {
  public static final String INDEX = "README.md";

  private static final String INTRODUCTION =
      """
      # Reference

      This lists everything that a sketch can call. If you are new here, start with [the
      tutorial](../tutorial.md), and then read [`Stage`](Stage.md). In a terminal, `fieldbook help
      Stage.show` prints one entry.

      Each example is a whole sketch. Paste it into a file whose name ends in `.pde`, and open that
      with `fieldbook run`. In a `.java` sketch, write `0.5f` for `0.5`.
      """;

  private final ApiReader api;
  private final Map<String, Example> examples;

  public ReferencePages(ApiReader api, List<Example> examples) {
    this.api = api;
    this.examples = examples.stream().collect(Collectors.toMap(Example::name, example -> example));
  }

  /** The text of each page, by its file's name. */
  public Map<String, String> all() {
    Map<String, String> pages = new TreeMap<>(Map.of(INDEX, index()));
    api.types().forEach(type -> pages.put(type.name() + ".md", page(type)));
    return pages;
  }

  /** What a link to a heading ends with. */
  static String anchor(String heading) {
    return heading.toLowerCase(Locale.ROOT).replace(' ', '-').replaceAll("[^\\w-]", "");
  }

  private String index() {
    StringBuilder page = new StringBuilder(INTRODUCTION);
    api.packages()
        .forEach(
            (name, purpose) -> {
              page.append(
                  "\n## " + name + "\n\n" + purpose + "\n\n| Type | What it is |\n|---|---|\n");
              for (ApiType type : api.types()) {
                if (type.packageName().equals(name)) {
                  page.append(
                      row(
                          "[" + type.name() + "](" + type.name() + ".md)",
                          type.doc().firstSentence()));
                }
              }
            });
    return page.toString();
  }

  private static String row(String first, String second) {
    return "| " + first + " | " + second.replace("|", "\\|") + " |\n";
  }

  private String page(ApiType type) {
    List<String> blocks = new ArrayList<>();
    blocks.add("# " + type.name());
    blocks.add("`import " + type.packageName() + ".*;` · [All types](" + INDEX + ")");
    blocks.add(type.doc().text());
    addExample(Example.nameFor(type.name()), type.name(), blocks);
    if (type.entries().size() > 6) {
      blocks.add(
          type.entries().keySet().stream()
              .map(heading -> "[`" + heading + "`](#" + anchor(heading) + ")")
              .collect(Collectors.joining(" · ", "On this page: ", "")));
    }
    type.entries().forEach((heading, overloads) -> addEntry(type, heading, overloads, blocks));
    return String.join("\n\n", blocks) + "\n";
  }

  private void addEntry(ApiType type, String heading, List<Member> overloads, List<String> blocks) {
    blocks.add("## " + heading);
    for (Member member : overloads) {
      blocks.add("**`" + member.signature() + "`**");
      blocks.add(member.doc().text());
    }
    // Neighbours that mean the same, such as x, y and z, share a row.
    Map<String, List<String>> byMeaning = new LinkedHashMap<>();
    ApiType.arguments(overloads)
        .forEach(
            (name, meaning) ->
                byMeaning.computeIfAbsent(meaning, key -> new ArrayList<>()).add("`" + name + "`"));
    if (!byMeaning.isEmpty()) {
      StringBuilder table = new StringBuilder("| Argument | Meaning |\n|---|---|\n");
      byMeaning.forEach((meaning, names) -> table.append(row(String.join(", ", names), meaning)));
      blocks.add(table.toString().strip());
    }
    String member = overloads.get(0).name();
    addExample(Example.nameFor(type.name(), member), type.name() + "." + member, blocks);
  }

  private void addExample(String name, String subject, List<String> blocks) {
    Example example = examples.get(name);
    if (example != null) {
      blocks.add("![An example of " + subject + "](" + example.picture() + ")");
      if (example.listed()) {
        blocks.add("```java\n" + example.code() + "```");
      }
    }
  }
}
