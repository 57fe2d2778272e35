package fieldbook.stage;

import fieldbook.param.View;
import fieldbook.stage.camera.Camera;
import fieldbook.stage.camera.OrbitCamera;
import fieldbook.stage.camera.PeasyCamera;
import fieldbook.stage.panel.BuiltinPanel;
import fieldbook.stage.panel.ControlP5Panel;
import fieldbook.stage.panel.Layout;
import fieldbook.stage.panel.Panel;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import processing.opengl.PGraphicsOpenGL;

/**
 * Picks a load's camera and panel: the user's library where it works, and else the built-in one.
 */
final class Controls {
  private static final float FIELD_OF_VIEW = (float) Math.PI / 4;

  private final Act act;
  private @Nullable Camera camera;
  private @Nullable Panel panel;

  Controls(Act act) {
    this.act = act;
  }

  Camera camera() {
    if (camera == null) {
      camera =
          make(Addon.PEASYCAM, act.is3D(), () -> new PeasyCamera(act.applet), OrbitCamera::new);
      camera.view(act.backstage().view);
    }
    return camera;
  }

  Panel panel() {
    if (panel == null) {
      Layout layout = act.backstage().layout;
      panel =
          make(
              Addon.CONTROLP5,
              true,
              () -> new ControlP5Panel(act.applet, layout),
              () -> new BuiltinPanel(layout));
    }
    return panel;
  }

  private <T> T make(Addon addon, boolean wanted, Supplier<T> real, Supplier<T> builtin) {
    if (act.applet.g == null) {
      throw new IllegalStateException(
          "ask for the camera or the panel in setup(), once there is a window");
    }
    return wanted && !act.backstage().venue.builtin() && addon.isUsable()
        ? real.get()
        : builtin.get();
  }

  View view() {
    return camera != null ? camera.view() : act.backstage().view;
  }

  void view(View view) {
    act.backstage().view = view;
    if (camera != null) {
      camera.view(view);
    }
  }

  void rememberView() {
    act.backstage().view = view();
  }

  /** Points the camera for a frame. */
  void aim() {
    if (act.is3D() && act.applet.g instanceof PGraphicsOpenGL g) {
      if (camera == null && !act.backstage().isWindow()) {
        // So that a picture is the same for users with and without PeasyCam.
        camera = new OrbitCamera();
        camera.view(act.backstage().view);
      }
      float distance = camera().view().distance();
      g.perspective(FIELD_OF_VIEW, (float) g.width / g.height, distance / 30, distance * 4 + 4000);
      camera().apply(g);
      act.lens.of(g);
    }
  }
}
