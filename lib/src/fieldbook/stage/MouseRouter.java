package fieldbook.stage;

import fieldbook.param.Scene;
import fieldbook.stage.panel.Panel;
import fieldbook.stage.panel.Row;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.event.MouseEvent;

/**
 * Decides whose each mouse event is. Whoever takes a press keeps the pointer until the release,
 * wherever it goes: the panel first, then tools and balls, and the camera only if none of them.
 */
final class MouseRouter {
  /** A press that strays less than this many pixels is still a click, and orbits nothing. */
  private static final int SLACK = 4;

  private static final int DOUBLE_CLICK_MILLIS = 400;

  private final Act act;
  private final Backstage backstage;
  private @Nullable Gesture holder;
  private boolean onPanel;
  private boolean pressed;
  private boolean dragged;
  private int pressX;
  private int pressY;
  private int x = -1;
  private int y = -1;
  private long lastClick;

  MouseRouter(Act act) {
    this.act = act;
    backstage = act.backstage();
  }

  private Stream<Gesture> gestures() {
    return Stream.concat(backstage.tools().stream(), act.gestures.stream());
  }

  /** The row that the pointer rests on. */
  Optional<Row> hovered(float scale) {
    return pressed ? Optional.empty() : backstage.layout.at(x / scale, y / scale);
  }

  void handle(MouseEvent event) {
    x = event.getAction() == MouseEvent.EXIT ? -1 : event.getX();
    y = event.getY();
    Panel panel = act.controls.panel();
    if (!pressed) {
      onPanel = !backstage.panelHidden && panel.covers(x, y);
    }
    boolean forCamera = false;
    switch (event.getAction()) {
      case MouseEvent.PRESS -> press(event);
      case MouseEvent.DRAG -> forCamera = drag(event);
      case MouseEvent.RELEASE -> release(event);
      case MouseEvent.WHEEL -> forCamera = wheel(event);
      default -> {}
    }
    if (act.is3D()) {
      act.controls.camera().mouse(event, !forCamera);
    }
    if (onPanel || !(pressed || event.getAction() == MouseEvent.RELEASE)) {
      panel.mouse(event);
    }
    if (!onPanel && x >= 0) {
      backstage.pointer =
          new Scene.Spot((float) x / act.applet.width, (float) y / act.applet.height);
    }
  }

  private void press(MouseEvent event) {
    letGo();
    backstage.history.mark(act);
    backstage.layout.unfocus();
    pressed = true;
    dragged = false;
    pressX = x;
    pressY = y;
    holder =
        onPanel
            ? null
            : gestures().filter(gesture -> gesture.press(event)).findFirst().orElse(null);
  }

  private boolean drag(MouseEvent event) {
    dragged |= Math.abs(x - pressX) > SLACK || Math.abs(y - pressY) > SLACK;
    if (holder != null && dragged) {
      holder.drag(event);
    }
    return pressed && dragged && !onPanel && holder == null;
  }

  private void release(MouseEvent event) {
    boolean click = pressed && !dragged && !onPanel;
    letGo();
    if (click && gestures().noneMatch(gesture -> gesture.click(event))) {
      if (event.getMillis() - lastClick < DOUBLE_CLICK_MILLIS) {
        act.controls.view(backstage.homeView);
      }
      lastClick = event.getMillis();
    }
  }

  private void letGo() {
    if (holder != null) {
      holder.release();
    }
    holder = null;
    pressed = false;
  }

  private boolean wheel(MouseEvent event) {
    if (onPanel) {
      backstage.layout.scroll(event.getCount());
      return false;
    }
    backstage.history.mark(act);
    return gestures().noneMatch(gesture -> gesture.wheel(event));
  }
}
