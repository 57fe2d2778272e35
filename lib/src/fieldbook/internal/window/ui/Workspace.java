package fieldbook.internal.window.ui;

import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.controls.panel.Layout;
import fieldbook.internal.output.files.SceneFile;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.scene.settings.Settings;
import fieldbook.internal.stage.run.Hosted;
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

/** What a window keeps from one load of the sketch to the next: its tools, undo and recording. */
public final class Workspace {
  final UndoHistory.Steps undoSteps = new UndoHistory.Steps();
  final Recorder recorder;
  final Prompt prompt = new Prompt();
  volatile boolean panelHidden;
  volatile boolean laidOut;
  double speed = 1;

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

  /** Has the tools draw over a frame that has no window, with all of it as their room. */
  public void drawTools(LoadContext context) {
    Cards cards = session.windowResources().cards(context.applet().g);
    Tool.Room room =
        new Tool.Room(
            Layout.MARGIN,
            Layout.MARGIN,
            cards.width() - Layout.MARGIN,
            cards.height() - 5 * Layout.MARGIN);
    tools().forEach(tool -> tool.draw(cards, room));
    Help.caption(cards, context.frame().caption(), room);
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
    if (context.timeline().hasTicks() && context.applet() instanceof Hosted) {
      runInNewLoad(fresh -> fresh.sceneController().load(scene));
    }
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
    return !tasks.isEmpty() || tools().stream().anyMatch(Tool::hasNews);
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
