package fieldbook.internal.teaching.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.Assets;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.engine.files.ScratchFolder;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.output.files.Json;
import fieldbook.internal.teaching.lesson.Lesson;
import fieldbook.internal.teaching.lesson.PageWording;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A lesson as a web page that needs no server, and holds no exercise's answer. */
public final class LessonPage {
  private static final List<String> FONTS =
      List.of("Inter-Regular.otf", "Inter-SemiBold.otf", "JetBrainsMono-Regular.ttf");

  private static final Pattern FIGURE_FILE =
      Pattern.compile("formula-\\d+\\.png|step-\\d+(-loop)?(-\\d+)?\\.jpg");

  private final Lesson lesson;
  private final Sketch sketch;
  private final boolean withAnswers;
  private final Function<Lesson.Step, Offscreen> open;
  private final Consumer<String> warn;
  private final ScratchFolder draft = new ScratchFolder();
  private final PageText text;

  /** What the page's script needs of each step's figure. */
  private final Map<String, Object> figures = new LinkedHashMap<>();

  /**
   * @param withAnswers whether each prediction has its answer folded beneath it
   * @param open starts the sketch of a step, set up for it
   */
  public LessonPage(
      Lesson lesson,
      Sketch sketch,
      boolean withAnswers,
      Function<Lesson.Step, Offscreen> open,
      Consumer<String> warn) {
    this.lesson = lesson;
    this.sketch = sketch;
    this.withAnswers = withAnswers;
    this.open = open;
    this.warn = warn;
    text = new PageText(lesson, draft.folder);
  }

  /** Returns the page's file. Nothing reaches the folder until every picture has been drawn. */
  public Path write(Path folder, BiConsumer<Integer, Integer> progress) {
    Path index = folder.resolve("index.html");
    try (draft;
        AtomicFile page = new AtomicFile(index)) {
      if (Files.exists(index) && !Assets.text(index).contains("content=\"Fieldbook\"")) {
        throw new BadInput(
            index
                + " is there already and is not a lesson's page, so it has been left as it is; name another folder");
      }
      lesson.formulaMistakes().forEach(warn);
      StringBuilder body = new StringBuilder(opening());
      for (int n = 1; n <= lesson.steps().size(); n++) {
        progress.accept(n - 1, lesson.steps().size());
        body.append(section(n, lesson.steps().get(n - 1)));
      }
      progress.accept(lesson.steps().size(), lesson.steps().size());
      String[] frame = Assets.text("page/lesson.html").split("TITLE|BODY", 3);
      String title = PageText.escape(lesson.title());
      page.fill(out -> out.write((frame[0] + title + frame[1] + body + frame[2]).getBytes(UTF_8)));
      Files.writeString(
          draft.folder.resolve("figures.js"), "const figures = " + Json.text(figures) + ";\n");
      copyFonts();
      removeEarlierFigures(folder.resolve(PageText.FILES));
      FileTrees.copy(draft.folder, folder.resolve(PageText.FILES));
      page.finish();
    } catch (IOException e) {
      throw AtomicFile.failure(index, e);
    }
    return index;
  }

  /** The cards were measured in these fonts. Their licence asks to go with them. */
  private void copyFonts() {
    for (String font : FONTS) {
      FileTrees.copy(Folders.home().resolve("data/fonts/" + font), draft.folder.resolve(font));
    }
    FileTrees.copy(
        Folders.home().resolve("licenses/OFL-1.1.txt"), draft.folder.resolve("fonts-licence.txt"));
  }

  /** A formula that an earlier page left behind could be part of an answer. */
  private static void removeEarlierFigures(Path files) throws IOException {
    if (Files.exists(files.resolve("figures.js"))) {
      for (Path file : Folders.list(files)) {
        if (FIGURE_FILE.matcher(file.getFileName().toString()).matches()) {
          Files.delete(file);
        }
      }
    }
  }

  private String opening() {
    StringBuilder out = new StringBuilder("<h1>" + text.line(lesson.title()) + "</h1>\n");
    out.append(text.blocks(lesson.opening())).append("<ol class=\"contents\">");
    for (int n = 1; n <= lesson.steps().size(); n++) {
      String title = text.line(lesson.steps().get(n - 1).title());
      out.append("<li><a href=\"#step-" + n + "\">" + title + "</a></li>");
    }
    return out + "</ol>\n";
  }

  private String section(int number, Lesson.Step step) {
    StringBuilder out = new StringBuilder("<section id=\"step-" + number + "\">\n");
    out.append("<h2><span>" + number + "</span> " + text.line(step.title()) + "</h2>\n");
    out.append(text.blocks(PageWording.caption(lesson, step)));
    if (step.first("page").isEmpty()) {
      for (String order : PageWording.orders(step.caption())) {
        warn.accept(
            "step %s says %s, which a reader of the page cannot do; word it anew with 'page:'"
                .formatted(String.valueOf(number), Words.quote(order)));
      }
    }
    step.values("predict").forEach(question -> out.append(prediction(question, step)));
    out.append(code(step));
    List<String> hints = step.values("hint");
    for (int i = 0; i < hints.size(); i++) {
      out.append(folded(i == 0 ? "A hint" : "Another hint", List.of(hints.get(i))));
    }
    if (!Figure.sketch(lesson, step, sketch).equals(Figure.blackboard())) {
      out.append(figure("step-" + number, step));
    }
    return out + "</section>\n";
  }

  private String prediction(String question, Lesson.Step step) {
    List<String> answer = withAnswers ? step.values("reveal") : List.of();
    return "<div class=\"predict\"><label><b>Predict.</b> %s<input></label>\n%s</div>\n"
        .formatted(text.line(question), answer.isEmpty() ? "" : folded("The answer", answer));
  }

  private String folded(String summary, List<String> lines) {
    return lines.stream()
        .map(line -> "<p>" + text.line(line) + "</p>")
        .collect(
            Collectors.joining("", "<details><summary>" + summary + "</summary>", "</details>\n"));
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
            .map(at -> PageText.listing(Excerpt.at(sources.get(at.source()), at.line())))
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
        .formatted(
            PageText.FILES,
            URLEncoder.encode(name, UTF_8).replace("+", "%20"),
            PageText.escape(name));
  }

  private String figure(String id, Lesson.Step step) {
    // The inspector would give away what is to be predicted.
    boolean asks = step.first("predict").isPresent();
    Lesson.Step shown =
        new Lesson.Step(
            step.title(),
            step.caption(),
            step.directives().stream().filter(one -> !(asks && one.key().equals("show"))).toList());
    StepFigure figure = new StepFigure(lesson, shown, open, draft.folder, id);
    Map<String, Object> facts = new LinkedHashMap<>();
    facts.put("values", figure.sliders.stream().map(StepFigure.Slider::values).toList());
    facts.put("stills", shots(figure.stills));
    facts.put("loop", shots(figure.loop));
    facts.put("fps", StepFigure.LOOP_FPS);
    figures.put(id, facts);

    StringBuilder out = new StringBuilder("<figure><div class=\"shot\"><div class=\"picture\">");
    out.append("<img src=\"" + PageText.FILES + "/" + figure.first.file() + "\"")
        .append(" width=\"" + figure.width + "\" height=\"" + figure.height + "\"")
        .append(" alt=\"" + PageText.escape(step.title()) + "\">")
        .append("<div class=\"tags\">" + figure.first.tags() + "</div>")
        .append(figure.loop.isEmpty() ? "" : "<button hidden></button>")
        .append("</div><div class=\"cards\">" + figure.first.cards() + "</div></div>\n");
    for (StepFigure.Slider slider : figure.sliders) {
      out.append("<label><span>" + PageText.escape(slider.name()) + "</span>")
          .append("<input type=\"range\" autocomplete=\"off\" min=\"0\"")
          .append(
              " max=\"" + (slider.values().size() - 1) + "\" value=\"" + slider.opening() + "\">")
          .append("<output>" + PageText.escape(slider.values().get(slider.opening())))
          .append("</output></label>\n");
    }
    if (step.first("exercise").isPresent()) {
      out.append("<figcaption>With every answer right.</figcaption>");
    }
    return out + "</figure>\n";
  }

  private static List<List<String>> shots(List<StepFigure.Saved> shots) {
    return shots.stream().map(shot -> List.of(shot.file(), shot.tags(), shot.cards())).toList();
  }
}
