package fieldbook.internal.teaching.course;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Photos;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.ChoiceSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.scene.settings.SwitchSetting;
import fieldbook.internal.teaching.lesson.Lesson;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.coobird.thumbnailator.Thumbnails;

/**
 * A step's pictures for a page: the one that it opens on, and a row of them for each live
 * parameter.
 */
final class Slides {
  /** One picture's file, and the parameter's value in it. */
  record Slide(String file, String value) {}

  /** A parameter's pictures, and which of them the step opens on. */
  record Slider(String name, List<Slide> slides, int opening) {}

  private static final int SLIDERS = 2;
  private static final int VALUES = 6;
  private static final int MOST_CHOICES = 8;
  private static final int WIDEST = 1280;

  /** A step that starts from nothing and runs is pictured so many seconds in. */
  private static final double UNDER_WAY = 1;

  final String first;
  final List<Slider> sliders = new ArrayList<>();
  private final Path folder;
  private final String stem;

  /** {@code open} starts a sketch on the step. */
  Slides(
      Lesson lesson,
      Lesson.Step step,
      Function<Lesson.Step, Offscreen> open,
      Path folder,
      String stem) {
    this.folder = folder;
    this.stem = stem;
    try (Offscreen host = open.apply(step)) {
      first = save(host, step, "");
      List<AbstractSetting<?>> live =
          host.loaded().context().stream()
              .flatMap(
                  context ->
                      step.live().stream()
                          .flatMap(dial -> context.settings().find(dial.name()).stream()))
              .filter(setting -> values(setting).size() > 1)
              .limit(SLIDERS)
              .toList();
      Map<AbstractSetting<?>, List<String>> values = new LinkedHashMap<>();
      live.forEach(setting -> values.put(setting, values(setting)));
      List<String> opening = live.stream().map(AbstractSetting::text).toList();
      Scene base = new Scene("");
      base.seed = host.session().sceneState().seed();
      for (int n = 0; n < live.size(); n++) {
        String name = live.get(n).name();
        List<String> row = Objects.requireNonNull(values.get(live.get(n)));
        List<Slide> slides = new ArrayList<>();
        for (String value : row) {
          String file = first;
          if (!value.equals(opening.get(n))) {
            Scene top = base.under(base);
            top.set(name, value);
            file = again(lesson, step, host, open, top, "-" + n + "-" + slides.size());
          }
          slides.add(new Slide(file, value));
        }
        sliders.add(new Slider(name, slides, row.indexOf(opening.get(n))));
      }
    }
  }

  /** A sketch whose picture may hold its earlier frames needs a new load for each. */
  private String again(
      Lesson lesson,
      Lesson.Step step,
      Offscreen host,
      Function<Lesson.Step, Offscreen> open,
      Scene top,
      String suffix) {
    try (Offscreen fresh = host.remembersFrames() ? open.apply(step) : null) {
      Offscreen used = fresh != null ? fresh : host;
      Figure.show(lesson, step, used, top);
      return save(used, step, suffix);
    }
  }

  /** Values across its slider, among them the one that it has. */
  private static List<String> values(AbstractSetting<?> setting) {
    if (setting instanceof NumberSetting param) {
      double now = param.getAsDouble();
      double gap = (param.high() - param.low()) / (VALUES - 1);
      DoubleStream spread =
          IntStream.range(0, VALUES)
              .mapToDouble(i -> param.low() + i * gap)
              .map(value -> param.isWhole() ? Math.rint(value) : Words.round(value, 3))
              .filter(value -> Math.abs(value - now) > gap / 3);
      return DoubleStream.concat(spread, DoubleStream.of(now))
          .sorted()
          .distinct()
          .mapToObj(Words::number)
          .toList();
    } else if (setting instanceof ChoiceSetting<?> choice) {
      return Stream.concat(choice.names().stream().limit(MOST_CHOICES), Stream.of(choice.text()))
          .distinct()
          .toList();
    }
    return setting instanceof SwitchSetting ? List.of("false", "true") : List.of();
  }

  private String save(Offscreen host, Lesson.Step step, String suffix) {
    boolean starting = host.start() == 0 && !step.names("clock").contains("paused");
    host.leadIn(30, false);
    Picture picture = host.pictureAt(host.start() + (starting ? UNDER_WAY : 0));
    String file = stem + suffix + ".jpg";
    AtomicFile.write(
        folder.resolve(file),
        out ->
            Thumbnails.of(Photos.view(picture))
                .width(Math.min(WIDEST, picture.width()))
                .outputFormat("jpg")
                .outputQuality(0.88)
                .toOutputStream(out));
    return file;
  }
}
