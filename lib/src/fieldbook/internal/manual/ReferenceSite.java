package fieldbook.internal.manual;

import fieldbook.internal.engine.files.Assets;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.output.files.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;

/** Writes the reference's pages as HTML, with a search box that needs no server. */
public final class ReferenceSite {
  private static final List<Extension> TABLES = List.of(TablesExtension.create());

  private ReferenceSite() {}

  /** The tutorial goes along, since the Processing IDE has no other part of the manual. */
  public static void write(Path target) throws IOException {
    FileTrees.remove(target);
    Path folder = ReferenceEntry.folder();
    for (Path picture : Folders.list(folder.resolve("pictures"))) {
      if (AtomicFile.extension(picture).equals("jpg")) {
        FileTrees.copy(picture, target.resolve(folder.relativize(picture)));
      }
    }
    List<Path> pages = new ArrayList<>(Folders.list(folder));
    pages.add(folder.resolveSibling("tutorial.md"));
    for (Path page : pages) {
      if (AtomicFile.extension(page).equals("md")) {
        write(target.resolve(address(page.getFileName().toString())), html(Assets.text(page)));
      }
    }
    List<List<String>> entries =
        ReferenceEntry.all().stream()
            .map(
                entry ->
                    List.of(
                        entry.name(), address(entry.page().getFileName() + "#" + entry.anchor())))
            .toList();
    write(target.resolve("entries.js"), "const ENTRIES = " + Json.text(entries) + ";\n");
  }

  /** Where a link of the Markdown leads among these pages. */
  private static String address(String link) {
    return link.replaceFirst("^(\\.\\.|reference)/", "")
        .replace(ReferencePages.INDEX, "index.md")
        .replace(".md", ".html");
  }

  private static String html(String markdown) {
    // The manual's other pages are not here, so links to them become plain words.
    String here = markdown.replaceAll("\\[([^]]*)]\\([a-z-]+\\.md[^)]*\\)", "$1");
    Node document = Parser.builder().extensions(TABLES).build().parse(here);
    String body =
        HtmlRenderer.builder()
            .extensions(TABLES)
            .escapeHtml(true)
            .attributeProviderFactory(context -> ReferenceSite::setAttributes)
            .build()
            .render(document);
    return Assets.text("page/reference.html")
        .replace("TITLE", text(document.getFirstChild()))
        .replace("BODY", body);
  }

  /**
   * One entry for a Swing pane, with its picture. The example's code is left out unless {@code
   * whole}.
   */
  public static String html(ReferenceEntry entry, boolean whole) {
    String markdown =
        ("### " + entry.name() + "\n\n" + entry.markdown())
            .replace("](pictures/", "](" + ReferenceEntry.folder().resolve("pictures").toUri())
            .replaceAll(whole ? "(?!)" : "(?s)```.*?```|On this page:[^\\n]*", "")
            .replaceAll(" · \\[All types.*", "")
            .replaceAll("(?<!!)\\[([^]]*)]\\([^)]*\\)", "$1");
    Node document = Parser.builder().extensions(TABLES).build().parse(markdown);
    return "<html>"
        + HtmlRenderer.builder()
            .extensions(TABLES)
            .escapeHtml(true)
            .build()
            .render(document)
            .replace(" />", ">");
  }

  private static void setAttributes(Node node, String tag, Map<String, String> attributes) {
    if (node instanceof Heading) {
      attributes.put("id", ReferencePages.anchor(text(node)));
    }
    attributes.replaceAll((name, value) -> name.matches("href|src") ? address(value) : value);
  }

  private static String text(Node node) {
    return TextContentRenderer.builder().build().render(node).strip();
  }

  private static void write(Path file, String text) {
    AtomicFile.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
  }
}
