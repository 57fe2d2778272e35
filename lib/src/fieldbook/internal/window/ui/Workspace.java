package fieldbook.internal.window.ui;

import fieldbook.internal.controls.panel.Card;
import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.controls.panel.Layout;
import fieldbook.internal.controls.panel.Room;
import fieldbook.internal.output.files.SceneFile;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.scene.settings.Settings;
import fieldbook.internal.stage.run.HostedSketch;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.event.Event;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/** What a window keeps from one load of the sketch to the next: its tools, undo and recording. */
public final class Workspace {
  final UndoHistory.Steps undoSteps = new UndoHistory.Steps();
  final Recorder recorder;
  final Prompt prompt = new Prompt();
  volatile boolean panelHidden;
  volatile boolean laidOut;
  double speed = 1;
  boolean helping;

  /** The stage's last frame. */
  @Nullable BoardPainter shown;

  /** The seconds that a change of preset takes. */
  public double glide;

  /** The control that the keyboard is on, or else the one under the pointer. */
  Optional<AbstractSetting<?>> chosen = Optional.empty();

  /** The settings of the last frame that was drawn with no trouble. */
  SettingValues working = SettingValues.NONE;

  private final Session session;
  private final List<Tool> tools = new ArrayList<>();
  private final Queue<Consumer<LoadContext>> tasks = new ConcurrentLinkedQueue<>();
  private final Queue<Consumer<LoadContext>> forNextLoad = new ConcurrentLinkedQueue<>();

  private long tasksDone;

  /** Whether the last key press went to a question, so that its release does too. */
  private boolean answering;

  private Workspace(Session session) {
    this.session = session;
    recorder = new Recorder(session);
  }

  public static Workspace of(Session session) {
    return session.sceneState().keep(Workspace.class, 1, () -> new Workspace(session));
  }

  public synchronized List<Tool> tools() {
    if (tools.isEmpty()) {
      ServiceLoader.load(Tool.class, Tool.class.getClassLoader()).forEach(tools::add);
    }
    return tools;
  }

  /** Adds a tool that only a host can offer. */
  public void add(Tool tool) {
    tools().add(tool);
  }

  public <T extends Tool> Optional<T> tool(Class<T> type) {
    return tools().stream().filter(type::isInstance).map(type::cast).findFirst();
  }

  /** Asks the user to type a line, which {@code answer} gets unless they cancel. */
  public void ask(String question, Consumer<String> answer) {
    prompt.ask(question, answer);
  }

  /** The same, with the start of an answer typed already. */
  public void ask(String question, String start, Consumer<String> answer) {
    prompt.ask(question, start, answer);
  }

  /** Hides the panel and the status line, or shows them. Returns whether they were hidden. */
  public boolean hidePanel(boolean hidden) {
    boolean was = panelHidden;
    panelHidden = hidden;
    laidOut = true;
    return was;
  }

  public Optional<AbstractSetting<?>> chosen() {
    return chosen;
  }

  /** Whether the clock keeps pace with the one on the wall. */
  public boolean isInRealTime() {
    return speed == 1 && !session.sceneState().clock().isPaused() && !recorder.isRecording();
  }

  /** Goes to a preset, or with "" to the sketch's own scene. Only the drawing thread may. */
  public void choosePreset(LoadContext context, String name) {
    Scene scene =
        name.isEmpty()
            ? new Scene(session.options().sketch())
            : SceneFile.read(session.options().presets().file(name), session.notices()::warn);
    if (glide > 0) {
      context.sceneController().glideTo(scene, glide);
    } else {
      load(context, scene);
    }
    session.sceneState().setPreset(name);
  }

  /** Puts the sketch's caption and all that the tools have to show on a board. */
  public Board plan(LoadContext context, Board board) {
    tools().forEach(tool -> tool.plan(board));
    if (board.substitute == null) {
      board.sides.add(0, Help.caption(context.frame().caption()));
      board.sides.remove(Card.NONE);
    }
    return board;
  }

  /** Draws the tools' cards beside the picture of a frame that has no window. */
  public void drawTools(LoadContext context) {
    Cards cards = session.windowResources().cards(context.applet().g);
    float aspect = cards.width() / cards.height();
    Board board = plan(context, new Board(cards.width(), cards.height(), aspect, true));
    if (board.sides.isEmpty()) {
      Room whole = new Room(0, 0, cards.width(), cards.height());
      cards.clear(
          "marks", 0, 0, whole.width(), whole.height(), ink -> board.paintMarks(ink, whole));
    } else {
      new BoardPainter(board, Arranger.arrange(board), any -> {}).draw(cards, true);
    }
  }

  /** Where things went in the stage's last frame. Empty until this load has drawn one. */
  public Optional<Arrangement> arrangement() {
    return Optional.ofNullable(shown).map(BoardPainter::arrangement);
  }

  /** Draws a lesson's last cards again, round a picture that a tool has drawn. */
  public void redrawCards(Cards cards) {
    if (shown != null && shown.board().framesPicture) {
      shown.draw(cards, false);
    }
  }

  /** Draws the mistake's card, if there is one, over a frame that the stage has not finished. */
  public void drawProblem(Cards cards) {
    Room room =
        arrangement()
            .map(Arrangement::mistake)
            .orElse(Room.at(Layout.MARGIN, Layout.MARGIN, cards.width() - 2 * Layout.MARGIN, 0));
    Card card = session.notices().problemCard(room.width());
    cards.draw(
        card,
        room.isEmpty() ? Room.at(room.left(), room.top(), card.width(), card.height()) : room);
  }

  /** An event of the window's, as the sketch is to get it. */
  public Event forSketch(Event event, PApplet sketch) {
    if (event instanceof MouseEvent mouse && shown != null && shown.board().framesPicture) {
      float scale = session.windowResources().cards(sketch.g).scale();
      return new PictureMouseEvent(
          mouse, shown.arrangement().picture().times(scale), sketch.width, sketch.height);
    }
    return event;
  }

  /**
   * Gives a key to the question that is open, if there is one. Returns whether that has taken it,
   * so that neither a shortcut nor the sketch may act on it.
   */
  public boolean answerWith(KeyEvent event) {
    Optional<Tool> asking = tools().stream().filter(Tool::takesText).findFirst();
    if (event.getAction() != KeyEvent.PRESS) {
      return answering;
    } else if ((!prompt.isOpen() && asking.isEmpty())
        || Key.of(event).filter(Key::control).isPresent()) {
      answering = false;
    } else if (prompt.isOpen()) {
      answering = true;
      Key.of(event).ifPresent(any -> session.notices().guard(() -> prompt.key(event.getKey())));
    } else {
      answering = !helping && asking.orElseThrow().type(event);
    }
    return answering;
  }

  /** Has the drawing thread do something before its next frame. Any thread may ask. */
  public void runBeforeNextFrame(Consumer<LoadContext> task) {
    tasks.add(task);
  }

  /** The same, in a new load of the sketch, so that none of its own fields is left as it was. */
  public void runInNewLoad(Consumer<LoadContext> task) {
    forNextLoad.add(task);
    session.sceneState().setRestartWanted(true);
  }

  /** Switches to a scene. Fields that the sketch steps itself can go back only with a new load. */
  public void show(Scene scene) {
    runBeforeNextFrame(context -> load(context, scene));
  }

  private void load(LoadContext context, Scene scene) {
    context.sceneController().load(scene);
    if (context.timeline().hasTicks() && context.applet() instanceof HostedSketch) {
      runInNewLoad(fresh -> fresh.sceneController().load(scene));
    }
  }

  /** Tells the tools that a load is about to end. */
  public void detach() {
    tools().forEach(Tool::detach);
    shown = null;
  }

  /** Hands the tools a new load. */
  public void attach(LoadContext context) {
    Stream.generate(forNextLoad::poll).takeWhile(Objects::nonNull).forEach(tasks::add);
    tools().forEach(tool -> tool.attach(context));
  }

  void runQueuedTasks(LoadContext context) {
    Stream.generate(tasks::poll)
        .takeWhile(Objects::nonNull)
        .forEach(
            task -> {
              tasksDone++;
              session.notices().guard(() -> task.accept(context));
            });
  }

  /** How many tasks have been run. Any of them may have changed the picture. */
  public long tasksDone() {
    return tasksDone;
  }

  /** Whether a task or a tool is waiting for the next frame. */
  public boolean hasNews() {
    return hasTasks() || tools().stream().anyMatch(Tool::hasNews);
  }

  public boolean hasTasks() {
    return !tasks.isEmpty();
  }

  /** The values of the tools' own controls, which move while a tool plays something. */
  public List<Object> toolValues() {
    return tools().stream()
        .flatMap(tool -> tool.controls().stream())
        .map(AbstractSetting::value)
        .toList();
  }

  /** After a frame has thrown, tries the last settings that worked; false if these are they. */
  public boolean revertToWorkingSettings(Settings settings, String reason) {
    SettingValues failed = new SettingValues(settings);
    working.restore(settings);
    if (failed.equals(new SettingValues(settings))) {
      // Nothing has been touched, so if a setting is to blame, a drive has taken it there.
      settings.restoreDrives(Map.of());
    }
    boolean changed = !failed.equals(new SettingValues(settings));
    if (changed) {
      session.notices().warn(reason + "; back to the last settings that worked");
    }
    return changed;
  }

  /** Finishes any recording. */
  public void close() {
    session.notices().guard(recorder::stopRecording);
  }
}
