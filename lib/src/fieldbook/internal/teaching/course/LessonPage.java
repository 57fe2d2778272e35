package fieldbook.internal.teaching.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.files.Assets;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.ScratchFolder;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.output.files.Json;
import fieldbook.internal.teaching.lesson.Lesson;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.renderer.html.HtmlRenderer;

/** A lesson as a web page that needs no server, and holds no answers. */
public final class LessonPage {
  private static final String FILES = "files";

  private final Lesson lesson;
  private final Sketch sketch;
  private final Path folder;
  private final Function<Lesson.Step, Offscreen> open;
  private final ScratchFolder draft = new ScratchFolder();
  private final Map<Path, String> copied = new HashMap<>();
  private final HtmlRenderer markdown =
      HtmlRenderer.builder()
          .extensions(List.of(TablesExtension.create()))
          .escapeHtml(true)
          .sanitizeUrls(true)
          .attributeProviderFactory(context -> this::bringPicture)
          .build();

  /** {@code open} starts the sketch of a step, set up for it. */
  public LessonPage(
      Lesson lesson, Sketch sketch, Path folder, Function<Lesson.Step, Offscreen> open) {
    this.lesson = lesson;
    this.sketch = sketch;
    this.folder = folder;
    this.open = open;
  }

  /** Returns the page's file. Nothing reaches the folder until every picture has been drawn. */
  public Path write(BiConsumer<Integer, Integer> progress) {
    Path index = folder.resolve("index.html");
    try (draft;
        AtomicFile page = new AtomicFile(index)) {
      if (Files.exists(index) && !Assets.text(index).contains("content=\"Fieldbook\"")) {
        throw new BadInput(
            index
                + " is there already and is not a lesson's page, so it has been left as it is; name another folder");
      }
      StringBuilder body =
          new StringBuilder(
              "<h1>"
                  + text(lesson.title())
                  + "</h1>\n"
                  + html(lesson.opening())
                  + "<ol class=\"contents\">");
      for (int n = 1; n <= lesson.steps().size(); n++) {
        body.append(
            "<li><a href=\"#step-%d\">%s</a></li>"
                .formatted(n, text(lesson.steps().get(n - 1).title())));
      }
      body.append("</ol>\n");
      for (int n = 1; n <= lesson.steps().size(); n++) {
        progress.accept(n - 1, lesson.steps().size());
        body.append(section(n, lesson.steps().get(n - 1)));
      }
      progress.accept(lesson.steps().size(), lesson.steps().size());
      String[] frame = Assets.text("page/lesson.html").split("TITLE|BODY", 3);
      page.fill(
          out ->
              out.write(
                  (frame[0] + text(lesson.title()) + frame[1] + body + frame[2]).getBytes(UTF_8)));
      FileTrees.copy(draft.folder, folder.resolve(FILES));
      page.finish();
    } catch (IOException e) {
      throw AtomicFile.failure(index, e);
    }
    return index;
  }

  private static String text(String plain) {
    return plain
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  private String html(List<Node> nodes) {
    return nodes.stream().map(markdown::render).collect(Collectors.joining());
  }

  private void bringPicture(Node node, String tag, Map<String, String> attributes) {
    if (node instanceof Image image) {
      lesson
          .picture(image.getDestination())
          .filter(file -> AtomicFile.extension(file).matches("png|jpe?g|gif|webp|svg"))
          .ifPresent(
              file -> {
                copied.putIfAbsent(
                    file, "picture-" + (copied.size() + 1) + "." + AtomicFile.extension(file));
                FileTrees.copy(file, draft.folder.resolve(copied.get(file)));
                attributes.put("src", FILES + "/" + copied.get(file));
              });
    }
  }

  private String section(int number, Lesson.Step step) {
    StringBuilder out =
        new StringBuilder(
            "<section id=\"step-%d\">\n<h2><span>%d</span> %s</h2>\n"
                .formatted(number, number, text(step.title())));
    out.append(html(step.caption()));
    for (String question : step.values("predict")) {
      out.append(
          "<label class=\"predict\"><b>Predict.</b> " + text(question) + "<input></label>\n");
    }
    out.append(code(step));
    for (String hint : step.values("hint")) {
      out.append("<details><summary>A hint</summary>" + text(hint) + "</details>\n");
    }
    if (!Figure.sketch(lesson, step, sketch).equals(Figure.blackboard())) {
      out.append(figure(number, step));
    }
    return out + "</section>\n";
  }

  private String code(Lesson.Step step) {
    Sketch shown = Figure.sketch(lesson, step, sketch);
    List<Source> sources = Source.of(shown);
    boolean exercise = step.first("exercise").isPresent();
    Optional<StepSketch.Place> place =
        StepSketch.code(lesson, step, sources)
            .or(
                () ->
                    exercise
                        ? StepSketch.gap(new Exercise(lesson, List.of(step)).methods(), sources)
                        : Optional.empty());
    String lines =
        place
            .map(
                at ->
                    "<pre><code>"
                        + text(Excerpt.at(sources.get(at.source()), at.line()))
                        + "</code></pre>\n")
            .orElse("");
    return exercise ? lines + starter(shown) : lines;
  }

  /** A sketch that has a folder of its own comes as a zip. */
  private String starter(Sketch teachers) {
    String name;
    try (ScratchFolder scratch = new ScratchFolder()) {
      Path made = Starter.write(Builder.of(teachers), teachers.name(), scratch.folder);
      name = made.getFileName() + (Files.isDirectory(made) ? ".zip" : "");
      if (Files.isDirectory(made)) {
        FileTrees.zip(scratch.folder, any -> true, draft.folder.resolve(name));
      } else {
        FileTrees.copy(made, draft.folder.resolve(name));
      }
    }
    return "<p class=\"starter\">Start from <a download href=\"%s/%s\">%s</a>.</p>\n"
        .formatted(FILES, URLEncoder.encode(name, UTF_8).replace("+", "%20"), text(name));
  }

  private String figure(int number, Lesson.Step step) {
    // The inspector would give away what is to be predicted, and a slider what is to be found.
    boolean asks = step.first("predict").isPresent();
    Lesson.Step shown =
        new Lesson.Step(
            step.title(),
            step.caption(),
            step.directives().stream()
                .filter(one -> !(asks && one.key().matches("show|live")))
                .toList());
    Slides slides = new Slides(lesson, shown, open, draft.folder, "step-" + number);
    StringBuilder out =
        new StringBuilder(
            "<figure><img src=\"%s/%s\" alt=\"%s\">\n"
                .formatted(FILES, slides.first, text(step.title())));
    for (Slides.Slider slider : slides.sliders) {
      String data =
          Json.text(
              slider.slides().stream()
                  .map(slide -> List.of(FILES + "/" + slide.file(), slide.value()))
                  .toList());
      out.append(
          "<label><span>%s</span><input type=\"range\" min=\"0\" max=\"%d\" value=\"%d\" autocomplete=\"off\" data-slides=\"%s\"><output>%s</output></label>\n"
              .formatted(
                  text(slider.name()),
                  slider.slides().size() - 1,
                  slider.opening(),
                  text(data),
                  text(slider.slides().get(slider.opening()).value())));
    }
    return out
        + (step.first("exercise").isPresent()
            ? "<figcaption>With every answer right.</figcaption>"
            : "")
        + "</figure>\n";
  }
}
