package fieldbook.stage.ui;

import fieldbook.base.Computation;
import fieldbook.base.Simulation;
import fieldbook.param.SceneClock;
import fieldbook.stage.camera.OrbitCamera;
import fieldbook.stage.panel.Cards;
import fieldbook.stage.panel.Layout;
import fieldbook.stage.panel.Row;
import fieldbook.stage.run.Declarations;
import fieldbook.stage.run.Hosted;
import fieldbook.stage.run.Resizing;
import fieldbook.stage.run.Session;
import fieldbook.stage.run.SteadySize;
import java.util.Optional;
import processing.core.PConstants;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/**
 * A window's frame, around the sketch's draw(): the clock before it, and all the overlays after.
 */
final class Hud {
  /** A frame's computation is cut short after this long, so that the window stays alive. */
  private static final long PATIENCE_NANOS = 2_500_000_000L;

  /** A load's first frame also runs its code for the first time, before Java has compiled it. */
  private static final long FIRST_PATIENCE_NANOS = 3 * PATIENCE_NANOS;

  /** After a stall the scene carries on from where it was. It does not leap. */
  private static final double LONGEST_FRAME = 0.25;

  private static final float STATUS_ROOM = 44;

  private final Declarations declared;
  private final Session session;
  private final Workspace workspace;
  private final Typing typing;
  private final Prompt prompt;
  private final StandardControls console;
  private final StatusLine status;
  private final MouseRouter pointer;
  private long lastFrame = System.nanoTime();
  private long frames;
  private boolean filmFrameDue;
  private boolean helping;
  private History.Values drawnWith = History.Values.NONE;

  Hud(Declarations declared) {
    this.declared = declared;
    session = declared.session;
    workspace = Workspace.of(session);
    if (!workspace.laidOut) {
      workspace.laidOut = true;
      workspace.panelHidden = declared.applet.width < 560;
    }
    workspace.attach(declared);
    prompt = workspace.prompt;
    typing = new Typing(declared.applet);
    console = new StandardControls(declared, prompt);
    status = new StatusLine(declared);
    pointer = new MouseRouter(declared);
    session.layout.typeInto = console::type;
    if (!(declared.applet instanceof Hosted)) {
      SteadySize.of(declared.applet)
          .ifPresent(size -> declared.applet.registerMethod("post", size));
    }
    Resizing.allow(declared.applet.getSurface(), true);
  }

  void beforeFrame() {
    session.cards(declared.applet.g).clean.putBack();
    console.sync();
    SceneClock clock = session.clock;
    long now = System.nanoTime();
    double elapsed = Math.min(LONGEST_FRAME, (now - lastFrame) / 1e9);
    if (workspace.recorder.isRecording()) {
      // A film's frames are evenly spaced on the scene's clock, however long each takes to save.
      boolean due = !filmFrameDue && elapsed > 0.9 / Recorder.FILM_FPS;
      elapsed = due ? 1.0 / Recorder.FILM_FPS : 0;
      filmFrameDue |= due;
      lastFrame = due ? now : lastFrame;
    } else {
      lastFrame = now;
    }
    if (!clock.isPaused() && declared.isCurrent()) {
      clock.seek(clock.time() + elapsed * workspace.speed);
    }
    declared.drives.glide().pass(elapsed);
    workspace.runQueuedTasks(declared);
    workspace.tools().forEach(tool -> session.notices.guard(() -> tool.beforeFrame(declared)));
    declared.lighting.exporting =
        workspace.recorder.pictureWanted || workspace.recorder.isRecording();
    // Events are handled after draw(), so by the frame's end the values may be untried ones.
    drawnWith = new History.Values(declared.settings);
    session.workers.allow(frames++ == 0 ? FIRST_PATIENCE_NANOS : PATIENCE_NANOS);
  }

  /** Called once the steps are taken and the camera is aimed. */
  void beforeDraw() {
    workspace.recorder.noteScene(declared);
  }

  void afterFrame() {
    session.workers.allow(0);
    if (declared.computations().stream().filter(Computation::takeTimedOut).count() > 0) {
      if (!workspace.revertToWorkingSettings(declared, "that takes too long for a window")) {
        session.notices.warn(
            "this takes too long for a window; 'fieldbook render' will wait for it");
      }
    } else {
      workspace.history.noteWorking(drawnWith);
    }
    boolean filmFrame = filmFrameDue && declared.isCurrent() && !declared.lighting.isLowered();
    filmFrameDue &= !filmFrame;
    session.notices.guard(() -> workspace.recorder.capture(declared, filmFrame));
    declared.measures.record((double) session.clock.stepsDone() / Simulation.STEPS_A_SECOND);
    status.measure();
    draw(session.cards(declared.applet.g));
  }

  private void draw(Cards cards) {
    cards.clean.keep();
    boolean shown = !workspace.panelHidden;
    float footer = (float) workspace.tools().stream().mapToDouble(tool -> tool.footer(cards)).sum();
    float bottom = cards.height() - footer - STATUS_ROOM;
    if (shown) {
      session.layout.arrange(session.options.sketch(), console.settings(), bottom);
    }
    float left =
        shown && !session.layout.rows().isEmpty()
            ? Layout.WIDTH + 2 * Layout.MARGIN
            : Layout.MARGIN;
    Tool.Room room = new Tool.Room(left, Layout.MARGIN, cards.width() - Layout.MARGIN, bottom);
    workspace.tools().forEach(tool -> tool.draw(cards, room));
    boolean seen = workspace.tools().stream().noneMatch(Tool::hidesSketch);
    Help.caption(cards, seen ? declared.caption : "", room);
    if (shown) {
      declared.controls.panel().draw(cards);
      session
          .layout
          .focused()
          .or(() -> pointer.hovered(cards.scale()))
          .ifPresent(row -> Help.hint(cards, row));
    }
    if ((shown && seen) || workspace.recorder.isRecording() || cards.width() < 560) {
      status.draw(
          cards, bottom + 8, shown, declared.claimed.test(typed(shown ? '?' : 'h')) ? "Ctrl+" : "");
    }
    session.notices.drawRemark(cards, left, bottom);
    if (helping) {
      Help.draw(cards, declared, workspace.tools());
    }
    prompt.draw(cards);
    session.notices.drawProblem(cards);
  }

  void mouse(MouseEvent event) {
    float scale = session.cards(declared.applet.g).scale();
    if (event.getButton() == PConstants.RIGHT
        && !workspace.panelHidden
        && !pointer.isHeld()
        && session.layout.covers(event.getX() / scale, event.getY() / scale)) {
      if (event.getAction() == MouseEvent.PRESS) {
        workspace.chosen =
            session.layout.at(event.getX() / scale, event.getY() / scale).flatMap(Row::setting);
        workspace.history.mark(declared);
        workspace.tools().forEach(tool -> tool.key(new Key('d', 'D', false, false)));
      }
    } else {
      session.notices.guard(() -> pointer.handle(event));
    }
    declared.applet.redraw();
  }

  private static KeyEvent typed(char letter) {
    return new KeyEvent(null, 0, KeyEvent.PRESS, 0, letter, 0);
  }

  /**
   * Plain keys belong to a text field that has the focus, and to a sketch that has claimed them.
   */
  void key(KeyEvent event) {
    boolean inField = typing.isInField();
    Optional<Key> press = Key.of(event);
    if (inField && press.filter(Key::control).isEmpty() && !prompt.isOpen()) {
      declared.controls.panel().key(event);
    }
    if (event.getKey() == PConstants.ESC && event.getAction() == KeyEvent.PRESS) {
      if (prompt.isOpen() || helping) {
        declared.applet.key = 0; // Or Processing would quit.
      }
      helping = false;
    }
    session.notices.guard(
        () -> {
          if (prompt.isOpen()) {
            press.filter(key -> !key.control()).ifPresent(key -> prompt.key(event.getKey()));
          } else {
            press
                .filter(key -> key.control() || !(inField || declared.claimed.test(event)))
                .ifPresent(this::handleKey);
          }
        });
    typing.repeat(inField || prompt.isOpen());
    if (event.getAction() == KeyEvent.PRESS) {
      declared.applet.redraw();
    }
  }

  private void handleKey(Key key) {
    workspace.chosen =
        session
            .layout
            .focused()
            .or(() -> pointer.hovered(session.cards(declared.applet.g).scale()))
            .flatMap(Row::setting);
    workspace.history.mark(declared);
    if (key.letter() == '?') {
      helping = !helping;
    } else if (!steer(key)
        && workspace.tools().stream().noneMatch(tool -> tool.key(key))
        && !adjust(key)) {
      console.key(key);
    }
  }

  /** Shift and the arrows orbit. */
  private boolean steer(Key key) {
    int across = key.arrow(PConstants.LEFT, PConstants.RIGHT);
    int down = key.arrow(PConstants.UP, PConstants.DOWN);
    boolean steering = declared.is3D() && key.shift() && (across != 0 || down != 0);
    if (steering) {
      declared.controls.view(
          OrbitCamera.turned(declared.controls.view(), 0.15f * across, 0.15f * down));
    }
    return steering;
  }

  /** The keyboard's way round the panel. */
  private boolean adjust(Key press) {
    Layout layout = session.layout;
    char key = press.letter();
    int move = key == '\t' ? (press.shift() ? -1 : 1) : press.arrow(PConstants.UP, PConstants.DOWN);
    int nudge =
        key == '-'
            ? -1
            : key == '+' || key == '=' ? 1 : press.arrow(PConstants.LEFT, PConstants.RIGHT);
    if (workspace.panelHidden || (move == 0 && nudge == 0 && key != '\n' && key != '\r')) {
      return false;
    }
    if (move != 0) {
      layout.moveFocus(move);
    } else {
      layout.nudge(nudge);
    }
    return true;
  }
}
