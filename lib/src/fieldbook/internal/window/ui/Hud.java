package fieldbook.internal.window.ui;

import fieldbook.internal.controls.camera.OrbitCamera;
import fieldbook.internal.controls.panel.Layout;
import fieldbook.internal.controls.panel.Row;
import fieldbook.internal.engine.base.Computation;
import fieldbook.internal.engine.base.FixedStep;
import fieldbook.internal.scene.settings.SceneClock;
import fieldbook.internal.stage.run.HostedSketch;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.Pace;
import fieldbook.internal.stage.run.ResizeBetweenFrames;
import fieldbook.internal.stage.run.Resizing;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.stage.run.WindowResources;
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

  private static final double LONGEST_STILL_FRAME = 5;

  private final LoadContext context;
  private final Session session;
  private final WindowResources windowResources;
  private final SceneClock clock;
  private final Workspace workspace;
  private final TextFieldFocus typing;
  private final Prompt prompt;
  private final UndoHistory history;
  private final StandardControls standardControls;
  private final StatusLine status;
  private final MouseRouter mouseRouter;
  private final Overlays overlays;
  private long lastFrame = System.nanoTime();
  private Pace lastPace = Pace.MOVING;
  private long frames;
  private boolean filmFrameDue;
  private SettingValues drawnWith = SettingValues.NONE;

  Hud(LoadContext context) {
    this.context = context;
    session = context.session();
    windowResources = session.windowResources();
    clock = session.sceneState().clock();
    workspace = Workspace.of(session);
    if (!workspace.laidOut) {
      workspace.laidOut = true;
      workspace.panelHidden = windowResources.cards(context.applet().g).width() < 560;
    }
    workspace.attach(context);
    prompt = workspace.prompt;
    typing = new TextFieldFocus(context.applet());
    history =
        new UndoHistory(
            workspace.undoSteps, context.settings(), context.effects(), session.notices());
    standardControls =
        new StandardControls(
            session,
            context.settings(),
            context.sceneController(),
            context.lighting(),
            context.frame(),
            history);
    status =
        new StatusLine(
            clock, workspace, context.statistics(), context.measures(), context.lighting());
    mouseRouter =
        new MouseRouter(
            session, context.viewport(), context.controls(), context.effects(), history);
    overlays = new Overlays(context, standardControls, status, mouseRouter);
    windowResources.layout().typeInto = standardControls::type;
    if (!(context.applet() instanceof HostedSketch)) {
      ResizeBetweenFrames.of(context.applet())
          .ifPresent(size -> context.applet().registerMethod("post", size));
    }
    Resizing.allow(context.applet().getSurface(), true);
  }

  void beforeFrame() {
    windowResources.cards(context.applet().g).clean.putBack();
    standardControls.sync();
    long now = System.nanoTime();
    // Nothing moves while a window refines or rests, so that time counts in full.
    boolean still = lastPace == Pace.REFINING || lastPace == Pace.RESTING;
    lastPace = windowResources.pace();
    double elapsed = Math.min(still ? LONGEST_STILL_FRAME : LONGEST_FRAME, (now - lastFrame) / 1e9);
    if (workspace.recorder.isRecording()) {
      // A film's frames are evenly spaced on the scene's clock, however long each takes to save.
      boolean due = !filmFrameDue && elapsed > 0.9 / Recorder.FILM_FPS;
      elapsed = due ? 1.0 / Recorder.FILM_FPS : 0;
      filmFrameDue |= due;
      lastFrame = due ? now : lastFrame;
    } else {
      lastFrame = now;
    }
    if (!clock.isPaused() && context.sceneController().isCurrent()) {
      clock.seek(clock.time() + elapsed * workspace.speed);
    }
    context.drives().glide().pass(elapsed);
    workspace.runQueuedTasks(context);
    workspace.tools().forEach(tool -> session.notices().guard(() -> tool.beforeFrame(context)));
    context.lighting().exporting =
        workspace.recorder.pictureWanted || workspace.recorder.isRecording();
    // Events are handled after draw(), so by the frame's end the values may be untried ones.
    drawnWith = new SettingValues(context.settings());
    session.workers().allow(frames++ == 0 ? FIRST_PATIENCE_NANOS : PATIENCE_NANOS);
  }

  /** Called once the steps are taken and the camera is aimed. */
  void beforeDraw() {
    workspace.recorder.noteScene(context.sceneController(), context.timeline());
  }

  void afterFrame() {
    session.workers().allow(0);
    if (context.statistics().computations().stream().filter(Computation::takeTimedOut).count()
        > 0) {
      if (!workspace.revertToWorkingSettings(
          context.settings(), "that takes too long for a window")) {
        session
            .notices()
            .warn(
                "this takes too long for a window; use smaller settings, or 'fieldbook render', which will wait for it");
      }
    } else {
      workspace.working = drawnWith;
    }
    boolean filmFrame =
        filmFrameDue && context.sceneController().isCurrent() && !context.lighting().isLowered();
    filmFrameDue &= !filmFrame;
    session
        .notices()
        .guard(
            () ->
                workspace.recorder.capture(
                    context.applet(), context.sceneController(), context.lighting(), filmFrame));
    context.measures().record((double) clock.stepsDone() / FixedStep.STEPS_A_SECOND);
    status.measure(windowResources.pace());
    overlays.draw(windowResources.cards(context.applet().g));
  }

  void mouse(MouseEvent inPicture) {
    MouseEvent event = PictureMouseEvent.inWindow(inPicture);
    float scale = windowResources.cards(context.applet().g).scale();
    if (event.getButton() == PConstants.RIGHT
        && !workspace.panelHidden
        && !mouseRouter.isHeld()
        && windowResources.layout().covers(event.getX() / scale, event.getY() / scale)) {
      if (event.getAction() == MouseEvent.PRESS) {
        workspace.chosen =
            windowResources
                .layout()
                .at(event.getX() / scale, event.getY() / scale)
                .flatMap(Row::setting);
        history.mark();
        workspace.tools().forEach(tool -> tool.key(new Key('d', 'D', false, false)));
      }
    } else {
      session.notices().guard(() -> mouseRouter.handle(inPicture));
    }
    context.applet().redraw();
  }

  /**
   * Plain keys belong to a text field that has the focus, and to a sketch that has claimed them.
   */
  void key(KeyEvent event) {
    // A host asks this too, but the key before this one may only just have opened the question.
    if (workspace.answerWith(event)) {
      context.applet().key = 0; // Or Processing would quit on Esc.
      typing.repeat(true);
      context.applet().redraw();
      return;
    }
    boolean inField = typing.isInField();
    Optional<Key> press = Key.of(event);
    if (inField && press.filter(Key::control).isEmpty()) {
      context.controls().panel().key(event);
    }
    if (event.getKey() == PConstants.ESC && event.getAction() == KeyEvent.PRESS) {
      if (workspace.helping) {
        context.applet().key = 0; // Or Processing would quit.
      }
      workspace.helping = false;
    }
    session
        .notices()
        .guard(
            () ->
                press
                    .filter(key -> !prompt.isOpen())
                    .filter(key -> key.control() || !(inField || context.isClaimed(event)))
                    .ifPresent(this::handleKey));
    typing.repeat(inField || prompt.isOpen());
    if (event.getAction() == KeyEvent.PRESS) {
      context.applet().redraw();
    }
  }

  private void handleKey(Key key) {
    workspace.chosen = overlays.chosenRow().flatMap(Row::setting);
    history.mark();
    if (key.letter() == '?') {
      workspace.helping = !workspace.helping;
    } else if (!steer(key)
        && workspace.tools().stream().noneMatch(tool -> tool.key(key))
        && !adjust(key)) {
      standardControls.key(key);
    }
  }

  /** Shift and the arrows orbit. */
  private boolean steer(Key key) {
    int across = key.arrow(PConstants.LEFT, PConstants.RIGHT);
    int down = key.arrow(PConstants.UP, PConstants.DOWN);
    boolean steering = context.is3D() && key.shift() && (across != 0 || down != 0);
    if (steering) {
      context
          .controls()
          .view(OrbitCamera.turned(context.controls().view(), 0.15f * across, 0.15f * down));
    }
    return steering;
  }

  /** The keyboard's way round the panel. */
  private boolean adjust(Key press) {
    Layout layout = windowResources.layout();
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
