package fieldbook.internal.teaching.course;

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
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.coobird.thumbnailator.Thumbnails;

/**
 * A step's pictures for a page: one for each pair of values of its two sliders, and a short loop if
 * the step moves.
 */
final class StepFigure {
  /** A {@link StepSnapshot} whose picture has been written to a file. */
  record Saved(String file, String tags, String cards) {}

  /** A parameter's values, and which of them the step opens on. */
  record Slider(String name, List<String> values, int opening) {}

  static final int LOOP_FPS = 15;

  private static final int LOOP_FRAMES = 3 * LOOP_FPS;

  private static final int SLIDERS = 2;
  private static final int MOST_CHOICES = 8;
  private static final int STILL_WIDTH = 1280;
  private static final int LOOP_WIDTH = 800;

  /** A step that starts from nothing and runs is pictured so many seconds in. */
  private static final double UNDER_WAY = 1;

  final List<Slider> sliders;
  final Saved first;
  final int width;
  final int height;

  /** For each pair of values, with the last slider's changing fastest. */
  final List<Saved> stills = new ArrayList<>();

  /** Empty if the step does not move. */
  final List<Saved> loop = new ArrayList<>();

  private final Lesson.Step step;
  private final Path folder;
  private final String stem;

  /** {@code open} starts a sketch on the step. */
  StepFigure(
      Lesson lesson,
      Lesson.Step step,
      Function<Lesson.Step, Offscreen> open,
      Path folder,
      String stem) {
    this.step = step;
    this.folder = folder;
    this.stem = stem;
    boolean moving;
    try (Offscreen host = open.apply(step)) {
      StepSnapshot opening = still(host);
      width = opening.picture().width();
      height = opening.picture().height();
      first = save(opening, "", STILL_WIDTH);
      sliders = sliders(host);
      moving = !isPaused() && moves(host, opening);
      for (Map<String, String> values : combinations(sliders)) {
        if (sliders.stream()
            .allMatch(one -> one.values.get(one.opening).equals(values.get(one.name)))) {
          stills.add(first);
          continue;
        }
        Scene top = new Scene("");
        top.seed = host.session().sceneState().seed();
        values.forEach(top::set);
        // A sketch whose picture may hold its earlier frames needs a new load for each.
        try (Offscreen fresh = host.remembersFrames() ? open.apply(step) : null) {
          Offscreen used = fresh != null ? fresh : host;
          Figure.show(lesson, step, used, top);
          stills.add(save(still(used), "-" + stills.size(), STILL_WIDTH));
        }
      }
    }
    if (moving) {
      try (Offscreen host = open.apply(step)) {
        filmLoop(host);
      }
    }
  }

  private boolean isPaused() {
    return step.names("clock").contains("paused");
  }

  private double stillTime(Offscreen host) {
    return host.start() + (host.start() == 0 && !isPaused() ? UNDER_WAY : 0);
  }

  private StepSnapshot still(Offscreen host) {
    host.leadIn(30, false);
    return shotAfter(host, host.start(), stillTime(host));
  }

  /** A sketch that moves by counting its frames gets those between the two times too. */
  private static StepSnapshot shotAfter(Offscreen host, double last, double time) {
    if (host.remembersFrames() && host.loaded().code.countsItsFrames()) {
      long frames = Math.round((time - last) * Math.min(120, host.loaded().frameRate()));
      for (int frame = 1; frame < frames; frame++) {
        host.drawAt(last + (time - last) * frame / frames);
      }
    }
    return StepSnapshot.of(host, time);
  }

  /** Whether any of a few later frames differs from the one that the host has just drawn. */
  private boolean moves(Offscreen host, StepSnapshot opening) {
    double last = stillTime(host);
    for (int frame : List.of(1, LOOP_FRAMES / 2, LOOP_FRAMES)) {
      double time = stillTime(host) + (double) frame / LOOP_FPS;
      int[] later = shotAfter(host, last, time).picture().pixels();
      if (!Arrays.equals(later, opening.picture().pixels())) {
        return true;
      }
      last = time;
    }
    return false;
  }

  private void filmLoop(Offscreen host) {
    still(host);
    loop.add(first);
    for (int frame = 1; frame < LOOP_FRAMES; frame++) {
      double time = stillTime(host) + (double) frame / LOOP_FPS;
      loop.add(save(shotAfter(host, time - 1.0 / LOOP_FPS, time), "-loop-" + frame, LOOP_WIDTH));
    }
  }

  private List<Slider> sliders(Offscreen host) {
    List<AbstractSetting<?>> live =
        host.loaded().context().stream()
            .flatMap(
                context ->
                    step.live().stream()
                        .flatMap(dial -> context.settings().find(dial.name()).stream()))
            .distinct()
            .filter(setting -> values(setting, 2).size() > 1)
            .limit(SLIDERS)
            .toList();
    // Each pair of values costs a picture, so two sliders get fewer stops than one.
    int stops = live.size() == 1 ? 9 : 5;
    List<Slider> found = new ArrayList<>();
    for (AbstractSetting<?> setting : live) {
      List<String> values = values(setting, stops);
      found.add(new Slider(setting.name(), values, Math.max(0, values.indexOf(text(setting)))));
    }
    return found;
  }

  private static String text(AbstractSetting<?> setting) {
    return setting instanceof SwitchSetting onOff ? (onOff.get() ? "on" : "off") : setting.text();
  }

  private static List<Map<String, String>> combinations(List<Slider> sliders) {
    List<Map<String, String>> all = List.of(Map.of());
    for (Slider slider : sliders) {
      List<Map<String, String>> longer = new ArrayList<>();
      for (Map<String, String> before : all) {
        for (String value : slider.values) {
          Map<String, String> one = new LinkedHashMap<>(before);
          one.put(slider.name, value);
          longer.add(one);
        }
      }
      all = longer;
    }
    return all;
  }

  /** Values across its slider, among them the one that it has. */
  private static List<String> values(AbstractSetting<?> setting, int stops) {
    if (setting instanceof NumberSetting param) {
      double now = param.getAsDouble();
      double gap = (param.high() - param.low()) / (stops - 1);
      DoubleStream spread =
          IntStream.range(0, stops)
              .mapToDouble(i -> param.low() + i * gap)
              .map(value -> param.isWhole() ? Math.rint(value) : Words.round(value, 3))
              .filter(value -> Math.abs(value - now) > gap / 3);
      return DoubleStream.concat(spread, DoubleStream.of(now))
          .sorted()
          .distinct()
          .mapToObj(value -> value == now ? param.text() : Words.number(value))
          .toList();
    } else if (setting instanceof ChoiceSetting<?> choice) {
      return Stream.concat(choice.names().stream().limit(MOST_CHOICES), Stream.of(choice.text()))
          .distinct()
          .toList();
    }
    return setting instanceof SwitchSetting ? List.of("off", "on") : List.of();
  }

  private Saved save(StepSnapshot shot, String suffix, int widest) {
    String file = stem + suffix + ".jpg";
    AtomicFile.write(
        folder.resolve(file),
        out ->
            Thumbnails.of(Photos.view(shot.picture()))
                .width(Math.min(widest, shot.picture().width()))
                .outputFormat("jpg")
                .outputQuality(0.85)
                .toOutputStream(out));
    return new Saved(file, shot.tags(), shot.cards());
  }
}
