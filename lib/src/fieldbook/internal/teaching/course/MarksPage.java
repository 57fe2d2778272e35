package fieldbook.internal.teaching.course;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.Assets;
import fieldbook.internal.engine.files.Photos;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.commonmark.renderer.html.HtmlWriter;

/**
 * A class's marks as one web page, with its pictures inside it. All text goes through an {@link
 * HtmlWriter}, so nothing that a student has written can become part of the page's code.
 */
public final class MarksPage {
  private static final int MOST_FAILURES = 5;

  /** Two students have made the same mistake even if it is on different lines. */
  private static final Pattern PLACE = Pattern.compile("[^\\s:]+\\.(pde|java)(:\\d+)?: ");

  private final Marking.Marks marks;
  private final StringBuilder body = new StringBuilder();
  private final HtmlWriter html = new HtmlWriter(body);

  private MarksPage(Marking.Marks marks) {
    this.marks = marks;
  }

  public static String of(Marking.Marks marks) {
    return new MarksPage(marks).page();
  }

  private String page() {
    String[] frame = Assets.text("page/marks.html").split("TITLE|BODY", 3);
    String title = "Marks: " + marks.lesson().title();
    html.raw(frame[0]);
    html.text(title);
    html.raw(frame[1]);
    element("h1", "", title);
    Map<Optional<Exercise>, List<Marking.Row>> groups =
        marks.rows().stream()
            .sorted(Comparator.comparing(row -> row.exercise().isEmpty()))
            .collect(
                Collectors.groupingBy(
                    Marking.Row::exercise, LinkedHashMap::new, Collectors.toList()));
    if (groups.size() > 1) {
      element("p", "summary", summary(marks.rows()));
    }
    groups.forEach(this::overview);
    groups.forEach((exercise, rows) -> exercise.ifPresent(known -> pictures(known, rows)));
    html.raw(frame[2]);
    return body.toString();
  }

  private static String summary(List<Marking.Row> rows) {
    Map<Verdict.Kind, Long> counts =
        rows.stream()
            .collect(
                Collectors.groupingBy(
                    row -> row.verdict().kind(), TreeMap::new, Collectors.counting()));
    return counts.entrySet().stream()
        .map(count -> count.getValue() + " " + words(count.getKey()))
        .map(text -> text.startsWith("1 ") ? text : text.replace("does", "do"))
        .collect(Collectors.joining(", ", rows.size() + " handed in: ", "."));
  }

  private static String words(Verdict.Kind kind) {
    return Words.of(kind).replace('-', ' ');
  }

  private void overview(Optional<Exercise> exercise, List<Marking.Row> rows) {
    element("h2", "", exercise.map(Exercise::name).orElse("Not matched to an exercise"));
    element("p", "summary", summary(rows));
    List<String> checks = exercise.map(Exercise::checkTexts).orElse(List.of());
    html.raw("<div class=\"wide\"><table><thead><tr><th>Hand-in</th><th>Verdict</th>");
    for (int i = 0; i < checks.size(); i++) {
      element("th", "mark", "Check " + (i + 1));
    }
    html.raw("<th>What went wrong</th></tr></thead>\n");
    rows.forEach(this::row);
    html.raw("</table></div>\n<ol class=\"checks\">");
    for (int i = 0; i < checks.size(); i++) {
      int check = i;
      long passed =
          rows.stream().filter(row -> row.verdict().findings().get(check).passed()).count();
      html.raw("<li>");
      element("code", "", checks.get(i));
      html.text(passed + " of " + rows.size() + " passed");
      html.raw("</li>");
    }
    html.raw("</ol>\n");
    commonestFailures(rows);
  }

  private void row(Marking.Row row) {
    html.raw("<tr><td class=\"file\">");
    if (row.verdict().picture().isPresent()) {
      html.tag("a", Map.of("href", "#" + anchor(row)));
      html.text(row.file());
      html.tag("/a");
    } else {
      html.text(row.file());
    }
    html.raw("</td><td>");
    verdict(row);
    html.raw("</td>");
    for (Verdict.Finding finding : row.verdict().findings()) {
      element("td", finding.passed() ? "mark passed" : "mark failed", finding.passed() ? "✓" : "✗");
    }
    element("td", "detail", row.detail());
    html.raw("</tr>\n");
  }

  private String anchor(Marking.Row row) {
    return "hand-in-" + (marks.rows().indexOf(row) + 1);
  }

  private void verdict(Marking.Row row) {
    element("span", "verdict " + Words.of(row.verdict().kind()), words(row.verdict().kind()));
  }

  private void commonestFailures(List<Marking.Row> rows) {
    Map<String, Long> counts =
        rows.stream()
            .flatMap(
                row ->
                    row.verdict().failures().stream()
                        .map(text -> PLACE.matcher(text).replaceAll(""))
                        .distinct())
            .collect(
                Collectors.groupingBy(text -> text, LinkedHashMap::new, Collectors.counting()));
    if (counts.isEmpty()) {
      return;
    }
    element("h3", "", "The commonest failures");
    html.raw("<table class=\"failures\">");
    counts.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .limit(MOST_FAILURES)
        .forEach(
            failure -> {
              html.raw("<tr>");
              element("th", "", failure.getValue() + " ×");
              element("td", "detail", failure.getKey());
              html.raw("</tr>");
            });
    html.raw("</table>\n");
  }

  /** The model's picture is in the page once, in a style, however often it is shown. */
  private void pictures(Exercise exercise, List<Marking.Row> rows) {
    List<Marking.Row> drawn =
        rows.stream().filter(row -> row.verdict().picture().isPresent()).toList();
    if (drawn.isEmpty()) {
      return;
    }
    element("h2", "", "Pictures of " + exercise.name());
    element("p", "summary", "Each student's picture is on the left, and the model's on the right.");
    Picture model = marks.modelPictures().get(exercise);
    String style = model == null ? "" : "--model: url(" + address(model) + ")";
    html.tag("div", Map.of("class", "pictures", "style", style));
    for (Marking.Row row : drawn) {
      html.tag("figure", Map.of("id", anchor(row)));
      html.tag(
          "img", Map.of("src", address(row.verdict().picture().orElseThrow()), "alt", row.file()));
      html.raw("<div class=\"model\" role=\"img\" aria-label=\"The model's picture\"></div>");
      html.raw("<figcaption>");
      verdict(row);
      html.text(row.file());
      html.raw("</figcaption></figure>\n");
    }
    html.raw("</div>\n");
  }

  private static String address(Picture picture) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(Photos.view(picture), "png", bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return "data:image/png;base64," + Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  private void element(String tag, String style, String text) {
    html.tag(tag, style.isEmpty() ? Map.of() : Map.of("class", style));
    html.text(text);
    html.tag("/" + tag);
    html.line();
  }
}
