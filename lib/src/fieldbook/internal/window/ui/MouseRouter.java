package fieldbook.internal.window.ui;

import fieldbook.effect.Mouse;
import fieldbook.internal.controls.panel.PanelDriver;
import fieldbook.internal.controls.panel.Room;
import fieldbook.internal.controls.panel.Row;
import fieldbook.internal.stage.run.Controls;
import fieldbook.internal.stage.run.SceneState;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.stage.run.Stepper;
import fieldbook.internal.stage.run.Viewport;
import fieldbook.internal.stage.run.WindowResources;
import fieldbook.stage.Effect;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.event.MouseEvent;

/**
 * Decides whose each mouse event is. Whoever takes a press keeps the pointer until the release,
 * wherever it goes: the panel first, then tools and balls, and the camera only if none of them.
 */
final class MouseRouter {
  /** A press that strays less than this many pixels is still a click, and orbits nothing. */
  private static final int SLACK = 4;

  private static final int DOUBLE_CLICK_MILLIS = 400;

  private final Viewport viewport;
  private final Controls controls;
  private final Stepper effects;
  private final UndoHistory history;
  private final WindowResources windowResources;
  private final SceneState state;
  private final Workspace workspace;
  private final Wheel wheel = new Wheel();
  private @Nullable Effect holder;
  private boolean onPanel;
  private boolean pressed;
  private boolean dragged;
  private int pressX;
  private int pressY;
  private int x = -1;
  private int y = -1;
  private long lastClick;

  MouseRouter(
      Session session, Viewport viewport, Controls controls, Stepper effects, UndoHistory history) {
    this.viewport = viewport;
    this.controls = controls;
    this.effects = effects;
    this.history = history;
    windowResources = session.windowResources();
    state = session.sceneState();
    workspace = Workspace.of(session);
  }

  private Stream<Effect> effects() {
    return effects.all(Effect.class).stream();
  }

  /** The row that the pointer rests on. */
  Optional<Row> hovered(float scale) {
    return pressed ? Optional.empty() : windowResources.layout().at(x / scale, y / scale);
  }

  boolean isHeld() {
    return pressed;
  }

  void handle(MouseEvent event) {
    MouseEvent inWindow = PictureMouseEvent.inWindow(event);
    x = event.getAction() == MouseEvent.EXIT ? -1 : inWindow.getX();
    y = inWindow.getY();
    boolean inPicture =
        new Room(0, 0, viewport.width(), viewport.height()).contains(event.getX(), event.getY());
    PanelDriver panel = controls.panel();
    if (!pressed) {
      // What lies round a framed picture counts as the panel's, since it is not the sketch's.
      onPanel = (!workspace.panelHidden && panel.covers(x, y)) || !inPicture;
    }
    boolean forCamera = false;
    boolean macOpenGl = PApplet.platform == PConstants.MACOS && viewport.isOpenGl();
    float notches = event.getAction() == MouseEvent.WHEEL ? wheel.notches(event, macOpenGl) : 0;
    Mouse mouse = viewport.mouse(event);
    switch (event.getAction()) {
      case MouseEvent.PRESS -> press(mouse);
      case MouseEvent.DRAG -> forCamera = drag(mouse);
      case MouseEvent.RELEASE -> release(mouse, event.getMillis());
      case MouseEvent.WHEEL -> forCamera = wheel(mouse, notches);
      default -> {}
    }
    if (viewport.is3D()) {
      controls.camera().mouse(event, !forCamera, notches);
    }
    if (onPanel || !(pressed || event.getAction() == MouseEvent.RELEASE)) {
      panel.mouse(inWindow);
    }
    if (!onPanel && x >= 0) {
      viewport.notePointer(event.getX(), event.getY());
    }
  }

  private void press(Mouse mouse) {
    letGo(mouse);
    history.mark();
    windowResources.layout().unfocus();
    pressed = true;
    dragged = false;
    pressX = x;
    pressY = y;
    holder =
        onPanel ? null : effects().filter(effect -> effect.press(mouse)).findFirst().orElse(null);
  }

  private boolean drag(Mouse mouse) {
    dragged |= Math.abs(x - pressX) > SLACK || Math.abs(y - pressY) > SLACK;
    if (holder != null && dragged) {
      holder.drag(mouse);
    }
    return pressed && dragged && !onPanel && holder == null;
  }

  private void release(Mouse mouse, long millis) {
    boolean click = pressed && !dragged && !onPanel;
    letGo(mouse);
    if (click
        && workspace.tools().stream().noneMatch(tool -> tool.click(mouse))
        && effects().noneMatch(effect -> effect.click(mouse))) {
      if (millis - lastClick < DOUBLE_CLICK_MILLIS) {
        controls.view(state.homeView());
      }
      lastClick = millis;
    }
  }

  private void letGo(Mouse mouse) {
    if (holder != null) {
      holder.release(mouse);
    }
    holder = null;
    pressed = false;
  }

  private boolean wheel(Mouse mouse, float notches) {
    if (onPanel) {
      windowResources.layout().scroll(notches);
      return false;
    }
    history.mark();
    return effects().noneMatch(effect -> effect.wheel(mouse, notches));
  }
}
