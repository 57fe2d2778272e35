package fieldbook.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.manual.ApiReader;
import fieldbook.internal.manual.Example;
import fieldbook.internal.manual.ReferenceEntry;
import fieldbook.internal.manual.ReferencePages;
import fieldbook.internal.manual.ReferenceSite;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** docs/reference is whole and up to date. To bring it up to date, run docs/reference/make. */
class ReferenceTest {
  private static final Path DOCS = Path.of("docs");
  private static final Path FOLDER = DOCS.resolve("reference");
  private static ApiReader api;
  private static List<Example> examples;

  @BeforeAll
  static void read() throws IOException {
    api = new ApiReader(Path.of("lib/src"));
    examples = Example.all(DOCS, api.types());
  }

  @Test
  void everyTypeMemberAndArgumentHasItsSentence() {
    assertThat(api.types().stream().flatMap(type -> type.undocumented().stream())).isEmpty();
  }

  @Test
  void thePagesAndPicturesAreThoseOfTheSource() throws IOException {
    Map<String, String> pages = new ReferencePages(api, examples).all();
    pages.forEach(
        (name, text) ->
            assertThat(FOLDER.resolve(name)).as("run docs/reference/make").hasContent(text));
    assertThat(FOLDER.toFile().list((in, name) -> name.endsWith(".md")))
        .hasSameElementsAs(pages.keySet());
    assertThat(Files.readAllLines(FOLDER.resolve(Reference.DRAWN_FROM)))
        .as("run docs/reference/make")
        .containsExactlyInAnyOrderElementsOf(examples.stream().map(Reference::line).toList());
    String shown = pages.values() + Files.readString(DOCS.resolve("tutorial.md"));
    assertThat(examples).allMatch(example -> shown.contains(example.picture()), "is on a page");
  }

  /** The pages come from the parser, and this list comes from the compiled classes. */
  @Test
  void noPublicMemberIsMissing() throws ClassNotFoundException {
    List<String> names = new ArrayList<>();
    for (Path file : FileTrees.files(Path.of("lib/src/fieldbook"))) {
      String name = Path.of("lib/src").relativize(file).toString().replace(File.separatorChar, '.');
      if (name.matches("fieldbook\\.(?!internal|cli).*\\.[A-Z]\\w*\\.java")) {
        for (Class<?> type : Class.forName(name.replace(".java", "")).getNestMembers()) {
          if (Modifier.isPublic(type.getModifiers())) {
            String owner = type.getName().replaceFirst(".*\\.", "").replace('$', '.');
            names.add(owner);
            written(type).forEach(member -> names.add(owner + "." + member));
          }
        }
      }
    }
    assertThat(names).hasSizeGreaterThan(400);
    assertThat(ReferenceEntry.all().stream().map(ReferenceEntry::name)).containsAll(names);
  }

  /** Without those that Java adds to each enum and record. */
  private static Stream<String> written(Class<?> type) {
    List<String> added =
        new ArrayList<>(List.of("values", "valueOf", "equals", "hashCode", "toString"));
    if (type.isRecord()) {
      Stream.of(type.getRecordComponents()).forEach(component -> added.add(component.getName()));
    }
    return Stream.<Member>concat(
            Stream.of(type.getDeclaredFields()), Stream.of(type.getDeclaredMethods()))
        .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
        .map(Member::getName)
        .filter(name -> !added.contains(name));
  }

  static Stream<Named<String>> listedExamples() {
    return examples.stream().filter(Example::listed).map(one -> Named.of(one.name(), one.code()));
  }

  /** Each brings its own imports, as a reader's copy of it must. */
  @ParameterizedTest
  @MethodSource("listedExamples")
  void anExampleCompilesAndRunsWithNoWarning(String code) {
    Sketch sketch = new Sketch(Terminal.HOME.resolve("target/Example.pde"), false);
    Build build =
        Builder.compile(
            sketch, List.of(new Source(sketch.main(), code.getBytes(StandardCharsets.UTF_8))));
    String said =
        Scenes.said(
            () -> {
              try (Offscreen host =
                  Scenes.open(build, new Scene("Example"), RunOptions.Mode.BLIND)) {
                host.drawAt(0.1);
                assertThat(host.loaded().drew()).isTrue();
              }
            });
    assertThat(said).isEmpty();
  }

  @Test
  void everyLinkOfTheManualLeadsSomewhere() throws IOException {
    List<Path> pages = new ArrayList<>(List.of(Path.of("README.md"), Path.of("CHANGELOG.md")));
    FileTrees.files(DOCS).stream()
        .filter(file -> file.toString().endsWith(".md"))
        .forEach(pages::add);
    List<String> broken = new ArrayList<>();
    for (Path page : pages) {
      String prose = Files.readString(page).replaceAll("(?s)```.*?```|`[^`\n]*`", "");
      for (MatchResult link :
          Pattern.compile("]\\((?!http)([^)#]*)#?([^)]*)\\)").matcher(prose).results().toList()) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        if (!Files.exists(target)
            || !(link.group(2).isEmpty() || anchors(target).contains(link.group(2)))) {
          broken.add(page + ": " + link.group());
        }
      }
    }
    assertThat(broken).isEmpty();
  }

  private static List<String> anchors(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(line -> line.replaceFirst("#+ ", "").toLowerCase(Locale.ROOT).replace(' ', '-'))
        .map(heading -> heading.replaceAll("[^\\w-]", ""))
        .toList();
  }

  @Test
  void theSiteHasNoBrokenLinkAndItsSearchKnowsEveryEntry(@TempDir Path site) throws IOException {
    ReferenceSite.write(site);
    Pattern link = Pattern.compile("(?:href|src)=\"([^\"#]+)");
    for (Path page : Folders.list(site)) {
      if (page.toString().endsWith(".html")) {
        assertThat(link.matcher(Files.readString(page)).results())
            .allMatch(found -> Files.exists(site.resolve(found.group(1))));
      }
    }
    String script = Files.readString(site.resolve("entries.js"));
    String[][] entries =
        new ObjectMapper().readValue(script.substring(script.indexOf('[')), String[][].class);
    assertThat(List.of(entries)).hasSameSizeAs(ReferenceEntry.all());
    for (String[] entry : entries) {
      String[] address = entry[1].split("#", -1);
      assertThat(site.resolve(address[0]))
          .content(StandardCharsets.UTF_8)
          .contains(address[1].isEmpty() ? "<h1" : "id=\"" + address[1] + "\"");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Solid.twist, Solid.twist",
    "solid.twist(), Solid.twist",
    "extract, MarchingCubes.extract",
    "Palette, Palette",
    "stage.palette, Stage.palette",
    "Tint, Field.Tint",
    "jelly, Material.JELLY"
  })
  void aNameFindsItsEntry(String typed, String name) {
    assertThat(ReferenceEntry.named(typed, List.of()))
        .map(ReferenceEntry::name)
        .containsExactly(name);
  }

  @Test
  void aMisspellingGetsTheNearestNames() {
    assertThatThrownBy(() -> ReferenceEntry.named("extrakt", List.of("render")))
        .hasMessageContaining("nearest names are MarchingCubes.extract");
    assertThatThrownBy(() -> ReferenceEntry.named("rendr", List.of("render")))
        .hasMessageContaining("nearest names are render");
  }

  @Test
  @Tag("process")
  void helpAndLessonAnswerInATerminal(@TempDir Path folder) throws Exception {
    Terminal terminal = new Terminal(folder);
    assertThat(terminal.fieldbook("help").ok().out()).contains("  render ", "  lesson ", "  mesh ");
    assertThat(terminal.fieldbook("help render").ok().out())
        .contains("--duration")
        .doesNotContain("doctor");
    assertThat(terminal.fieldbook("help backdrop").ok().out())
        .contains("void backdrop(int color)", "color: the colour", "    void draw() {")
        .doesNotContain("`", "![", "**");
    terminal.fieldbook("help Stage.backdorp").refused(2, "Stage.backdrop");
    terminal.write("data/lessons/Mine.md", "# My unit\n## One\nText.\n## Two\nText.");
    assertThat(terminal.fieldbook("lesson").ok().out())
        .contains("Metaballs", "My unit, in 2 steps");
    terminal.fieldbook("run").refused(2, "name a sketch");
    terminal.fieldbook("new Hello --blank").ok();
    terminal.fieldbook("render Hello -o a.png").ok();
    assertThat(terminal.pixels("a.png")).hasSize(640 * 360).containsOnly(0xff141414);
  }
}
