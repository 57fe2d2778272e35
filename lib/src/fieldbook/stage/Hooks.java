package fieldbook.stage;

import fieldbook.base.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/** The methods that Processing calls on a library, which it finds by name. */
@Internal
public final class Hooks {
  private final Act act;
  private @Nullable Hud hud;

  private Hooks(Act act) {
    this.act = act;
  }

  static void register(Act act) {
    Hooks hooks = new Hooks(act);
    for (String method : List.of("resume", "pre", "draw", "mouseEvent", "keyEvent", "dispose")) {
      act.applet.registerMethod(method, hooks);
    }
  }

  /** The one call that Processing makes between settings() and setup(). */
  public void resume() {
    act.prepare();
  }

  public void pre() {
    act.open();
    if (hud == null && act.backstage().isWindow()) {
      hud = new Hud(act);
    }
    if (hud != null) {
      hud.beforeFrame();
    }
    act.advance();
    act.controls.aim();
  }

  public void draw() {
    act.exhibit.end();
    if (hud != null) {
      hud.afterFrame();
    }
  }

  public void mouseEvent(MouseEvent event) {
    if (hud != null) {
      hud.mouse(event);
    }
  }

  public void keyEvent(KeyEvent event) {
    if (hud != null) {
      hud.key(event);
    }
  }

  public void dispose() {
    if (!(act.applet instanceof Hosted)) {
      act.backstage().close();
    }
  }
}
