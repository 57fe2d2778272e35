package fieldbook.stage;

import fieldbook.base.Computation;
import fieldbook.base.Internal;
import fieldbook.param.Clock;
import fieldbook.stage.camera.OrbitCamera;
import fieldbook.stage.panel.Cards;
import fieldbook.stage.panel.Layout;
import java.util.Map;
import processing.core.PConstants;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/**
 * A window's frame, around the sketch's draw(): the clock before it, and all the overlays after.
 */
@Internal
public final class Hud {
  /** A frame's computation is cut short after this long, so that the window stays alive. */
  private static final long PATIENCE_NANOS = 2_500_000_000L;

  /** After a stall the scene carries on from where it was. It does not leap. */
  private static final double LONGEST_FRAME = 0.25;

  private static final float STATUS_ROOM = 44;

  private final Act act;
  private final Backstage backstage;
  private final Prompt prompt = new Prompt();
  private final Console console;
  private final StatusLine status;
  private final MouseRouter pointer;
  private long lastFrame = System.nanoTime();
  private boolean filmFrameDue;
  private boolean helping;
  private Map<String, Object> drawnWith = Map.of();

  Hud(Act act) {
    this.act = act;
    backstage = act.backstage();
    console = new Console(act, prompt);
    status = new StatusLine(act);
    pointer = new MouseRouter(act);
    act.applet.windowResizable(true);
  }

  /** After a frame has thrown, tries the last settings that worked; false if these are they. */
  public static boolean retreat(Act act, String reason) {
    return act.backstage().history.retreat(act, reason);
  }

  void beforeFrame() {
    console.sync();
    Clock clock = backstage.clock;
    long now = System.nanoTime();
    double elapsed = Math.min(LONGEST_FRAME, (now - lastFrame) / 1e9);
    if (backstage.keepsakes.isRecording()) {
      // A film's frames are evenly spaced on the scene's clock, however long each takes to save.
      boolean due = !filmFrameDue && elapsed > 0.9 / Keepsakes.FILM_FPS;
      elapsed = due ? 1.0 / Keepsakes.FILM_FPS : 0;
      filmFrameDue |= due;
      lastFrame = due ? now : lastFrame;
    } else {
      lastFrame = now;
    }
    if (!clock.isPaused() && act.isCurrent()) {
      clock.seek(clock.time() + elapsed * backstage.speed);
    }
    // Events are handled after draw(), so by the frame's end the values may be untried ones.
    drawnWith = act.settings.values();
    backstage.workers.allow(PATIENCE_NANOS);
  }

  void afterFrame() {
    backstage.workers.allow(0);
    if (act.computations().stream().filter(Computation::takeGaveUp).count() > 0) {
      if (!retreat(act, "that takes too long for a window")) {
        backstage.notices.warn(
            "this takes too long for a window; 'fieldbook render' will wait for it");
      }
    } else {
      backstage.history.worked(drawnWith);
    }
    boolean filmFrame = filmFrameDue && act.isCurrent();
    filmFrameDue &= !filmFrame;
    backstage.notices.guard(() -> backstage.keepsakes.capture(act, filmFrame));
    status.measure();
    draw(backstage.cards(act.applet.g));
  }

  private void draw(Cards cards) {
    boolean shown = !backstage.panelHidden;
    float footer = (float) backstage.tools().stream().mapToDouble(tool -> tool.footer(cards)).sum();
    float bottom = cards.height() - footer - STATUS_ROOM;
    float left = shown ? Layout.WIDTH + 2 * Layout.MARGIN : Layout.MARGIN;
    Tool.Room room = new Tool.Room(left, Layout.MARGIN, cards.width() - Layout.MARGIN, bottom);
    backstage.tools().forEach(tool -> tool.draw(cards, room));
    Help.caption(cards, act.exhibit.caption, room);
    if (shown) {
      backstage.layout.arrange(backstage.venue.sketch(), console.settings(), bottom);
      act.controls.panel().draw(cards);
      backstage
          .layout
          .focused()
          .or(() -> pointer.hovered(cards.scale()))
          .ifPresent(row -> Help.hint(cards, row));
    }
    if (shown || backstage.keepsakes.isRecording() || cards.width() < 560) {
      status.draw(cards, bottom + 8, shown);
    }
    backstage.notices.drawRemark(cards, left, bottom);
    if (helping) {
      Help.draw(cards, act);
    }
    prompt.draw(cards);
    backstage.notices.drawProblem(cards);
  }

  void mouse(MouseEvent event) {
    backstage.notices.guard(() -> pointer.handle(event));
    act.applet.redraw();
  }

  void key(KeyEvent event) {
    if (act.controls.panel().key(event) || event.getAction() != KeyEvent.PRESS) {
      return;
    }
    backstage.history.mark(act);
    boolean escape = event.getKey() == PConstants.ESC;
    if (escape && (prompt.isOpen() || helping)) {
      act.applet.key = 0; // Or Processing would quit.
    }
    backstage.notices.guard(
        () -> {
          if (prompt.isOpen()) {
            prompt.key(event.getKey());
          } else if (escape || event.getKey() == '?') {
            helping = !escape && !helping;
          } else if (!steer(event)
              && backstage.tools().stream().noneMatch(tool -> tool.key(event))
              && !adjust(event)) {
            console.key(event);
          }
        });
    act.applet.redraw();
  }

  /** Shift and the arrows orbit. */
  private boolean steer(KeyEvent event) {
    int across = arrow(event, PConstants.LEFT, PConstants.RIGHT);
    int down = arrow(event, PConstants.UP, PConstants.DOWN);
    boolean steering = act.is3D() && event.isShiftDown() && (across != 0 || down != 0);
    if (steering) {
      act.controls.view(OrbitCamera.turned(act.controls.view(), 0.15f * across, 0.15f * down));
    }
    return steering;
  }

  /** The keyboard's way round the panel. */
  private boolean adjust(KeyEvent event) {
    Layout layout = backstage.layout;
    char key = event.getKey();
    int move =
        key == '\t' ? (event.isShiftDown() ? -1 : 1) : arrow(event, PConstants.UP, PConstants.DOWN);
    int nudge =
        key == '-'
            ? -1
            : key == '+' || key == '=' ? 1 : arrow(event, PConstants.LEFT, PConstants.RIGHT);
    if (backstage.panelHidden || (move == 0 && nudge == 0 && key != '\n' && key != '\r')) {
      return false;
    }
    if (move != 0) {
      layout.moveFocus(move);
    } else {
      layout.nudge(nudge);
    }
    return true;
  }

  private static int arrow(KeyEvent event, int less, int more) {
    return event.getKey() != PConstants.CODED
        ? 0
        : event.getKeyCode() == less ? -1 : event.getKeyCode() == more ? 1 : 0;
  }
}
