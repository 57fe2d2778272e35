package fieldbook.internal.window.ui;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.controls.panel.Card;
import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.controls.panel.Layout;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.load.RunConfig;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.teaching.course.Figure;
import fieldbook.internal.teaching.lesson.Classroom;
import fieldbook.internal.teaching.lesson.Lesson;
import fieldbook.internal.teaching.lesson.LessonFile;
import fieldbook.internal.teaching.lesson.LessonPlayer;
import fieldbook.support.Terminal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import processing.event.KeyEvent;

/** Plays every step of every bundled lesson with no window, and arranges it for many screens. */
class LessonLayoutTest {
  private static final List<Scene.Size> PROJECTORS =
      List.of(
          new Scene.Size(1024, 768),
          new Scene.Size(1280, 720),
          new Scene.Size(1280, 800),
          new Scene.Size(1920, 1080),
          new Scene.Size(3840, 2160));
  private static final List<Scene.Size> ODD =
      List.of(new Scene.Size(320, 240), new Scene.Size(600, 900), new Scene.Size(1500, 400));

  @TempDir Path folder;
  private final SoftAssertions softly = new SoftAssertions();

  static Stream<Path> lessons() {
    return LessonFile.in(List.of(Terminal.HOME));
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void nothingOverlapsAndAllIsReadableOnAProjector(Path file) {
    Lesson lesson = LessonFile.read(file);
    assertThat(lesson.formulaMistakes()).isEmpty();
    Map<Sketch, Offscreen> hosts = new HashMap<>();
    for (int index = 0; index < lesson.steps().size(); index++) {
      Lesson.Step step = lesson.steps().get(index);
      Sketch own = Sketchbook.named(AtomicFile.stem(file));
      boolean exercise = step.first("exercise").isPresent();
      Offscreen host =
          hosts.computeIfAbsent(exercise ? own : Figure.sketch(lesson, step, own), this::open);
      LoadContext context = host.loaded().context().orElseThrow();
      LessonPlayer player = play(lesson, index, host);
      if (player.takesText()) {
        arrange(step, context);
        "3\n"
            .chars()
            .forEach(key -> player.type(new KeyEvent(null, 0, KeyEvent.PRESS, 0, (char) key, 0)));
        assertThat(player.takesText()).isFalse();
        Workspace.of(context.session()).attach(context);
        frame(host);
      }
      step.values("hint").forEach(any -> player.key(new Key('n', 'N', false, false)));
      arrange(step, context);
    }
    hosts.values().forEach(Offscreen::close);
    softly.assertAll();
  }

  private Offscreen open(Sketch sketch) {
    RunOptions options =
        new RunOptions(sketch.name(), folder, new Workers(2), RunOptions.Mode.BLIND, true, true);
    Session session = new Session(options, new Scene(sketch.name()), Set.of());
    assertThat(options.ownFolder()).as("where progress goes").isEqualTo(folder);
    return new Offscreen(Builder.of(sketch), new RunConfig(session, null));
  }

  private static LessonPlayer play(Lesson lesson, int index, Offscreen host) {
    Workspace workspace = Workspace.of(host.session());
    LessonPlayer player = new LessonPlayer();
    workspace.tools().replaceAll(tool -> tool instanceof LessonPlayer ? player : tool);
    Lesson.Step played = lesson.steps().get(index);
    player.start(
        lesson,
        OptionalInt.of(index),
        host.session(),
        new Classroom() {
          @Override
          public boolean runs(Lesson any, Lesson.Step step) {
            return step.equals(played) && step.first("exercise").isEmpty();
          }
        });
    workspace.attach(host.loaded().context().orElseThrow());
    frame(host);
    return player;
  }

  private static void frame(Offscreen host) {
    Workspace.of(host.session()).runQueuedTasks(host.loaded().context().orElseThrow());
    host.drawAt(host.session().sceneState().clock().time());
  }

  private void arrange(Lesson.Step step, LoadContext context) {
    Workspace workspace = Workspace.of(context.session());
    Board planned = workspace.plan(context, new Board(1, 1, 1, true));
    List<AbstractSetting<?>> rows = new ArrayList<>(context.settings().all());
    workspace.tools().forEach(tool -> rows.addAll(tool.controls()));
    rows.removeIf(row -> workspace.tools().stream().anyMatch(tool -> !tool.offers(row)));
    for (Scene.Size size : Stream.concat(PROJECTORS.stream(), ODD.stream()).toList()) {
      for (boolean projector : List.of(true, false)) {
        float scale = Cards.scale(size.width(), size.height(), projector);
        float aspect = context.is3D() ? (float) size.width() / size.height() : 16 / 9f;
        Board board = new Board(size.width() / scale, size.height() / scale, aspect, true);
        planned.sides.forEach(board::addBeside);
        workspace.tool(LessonPlayer.class).orElseThrow().plan(board);
        board.panelHeight = new Layout().list("", rows);
        board.status = width -> new Card("status", width, Card.ONE_LINE, null, ink -> {});
        board.code = step.first("code").isPresent() && board.substitute == null;
        String what = step.title() + " at " + size + (projector ? " on a projector" : "");
        Arrangement arrangement = Arranger.arrange(board);
        ArrangerTest.assertApart(board, arrangement, what);
        if (PROJECTORS.contains(size)) {
          assertReadable(board, arrangement, what);
        }
        board.code = true;
        ArrangerTest.assertApart(board, Arranger.arrange(board), what + ", after L");
      }
    }
  }

  private void assertReadable(Board board, Arrangement arrangement, String what) {
    softly
        .assertThat(arrangement.cards())
        .as(what)
        .anyMatch(one -> one.card().name().equals("lesson"))
        .allMatch(one -> one.card().zoomIn(one.room()) > 0.95);
    softly.assertThat(arrangement.panel().height()).as(what).isGreaterThan(board.panelHeight - 1);
    softly
        .assertThat(arrangement.picture().width() / board.width)
        .as("%s: the picture's share", what)
        .isGreaterThan(board.code ? 0.24f : 0.5f);
    if (board.code) {
      softly.assertThat(arrangement.code().width()).as(what).isGreaterThan(450);
      softly.assertThat(arrangement.code().height()).as(what).isGreaterThan(300);
    }
  }
}
