package fieldbook.internal.stage.run;

import fieldbook.internal.controls.camera.CameraDriver;
import fieldbook.internal.controls.camera.OrbitCamera;
import fieldbook.internal.controls.camera.PeasyCamera;
import fieldbook.internal.controls.panel.BuiltinPanel;
import fieldbook.internal.controls.panel.ControlP5Panel;
import fieldbook.internal.controls.panel.Layout;
import fieldbook.internal.controls.panel.PanelDriver;
import fieldbook.internal.output.gl.Projection;
import fieldbook.param.View;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PMatrix3D;
import processing.opengl.PGraphicsOpenGL;

/**
 * Picks a load's camera and panel: the user's library where it works, and else the built-in one.
 */
public final class Controls {
  private static final float FIELD_OF_VIEW = (float) Math.PI / 4;

  /** Whether the sketch's draw() is under way, so that its transforms count. */
  public boolean drawing;

  private final PApplet applet;
  private final RunOptions options;
  private final SceneState state;
  private final Layout layout;
  private final Projection projection;
  private final PMatrix3D ownProjection = new PMatrix3D();
  private View aimedAt = View.FRONT;
  private @Nullable CameraDriver camera;
  private @Nullable PanelDriver panel;

  Controls(
      PApplet applet, RunOptions options, SceneState state, Layout layout, Projection projection) {
    this.applet = applet;
    this.options = options;
    this.state = state;
    this.layout = layout;
    this.projection = projection;
  }

  public boolean is3D() {
    return applet.sketchRenderer().equals(PConstants.P3D);
  }

  public CameraDriver camera() {
    if (camera == null) {
      camera =
          make(
              OptionalLibrary.PEASYCAM,
              is3D(),
              () -> new PeasyCamera(applet, this::moving),
              () -> new OrbitCamera(this::moving));
      camera.view(state.view());
    }
    return camera;
  }

  public PanelDriver panel() {
    if (panel == null) {
      panel =
          make(
              OptionalLibrary.CONTROLP5,
              true,
              () -> new ControlP5Panel(applet, layout),
              () -> new BuiltinPanel(layout));
    }
    return panel;
  }

  private <T> T make(
      OptionalLibrary library, boolean wanted, Supplier<T> real, Supplier<T> builtin) {
    if (applet.g == null) {
      throw new IllegalStateException(
          "ask for the camera or the panel in setup(), once there is a window");
    }
    return wanted && !options.builtin() && library.isUsable() ? real.get() : builtin.get();
  }

  public View view() {
    return camera != null ? camera.view() : state.view();
  }

  public void view(View view) {
    state.setView(view);
    if (camera != null) {
      camera.view(view);
    }
  }

  void rememberView() {
    state.setView(view());
  }

  /** Points the camera for a frame. */
  public void aim() {
    if (is3D() && applet.g instanceof PGraphicsOpenGL g) {
      if (camera == null && options.mode() != RunOptions.Mode.WINDOW) {
        // So that a picture is the same for users with and without PeasyCam.
        camera = new OrbitCamera(this::moving);
        camera.view(state.view());
      }
      point(g, true);
    }
  }

  private void point(PGraphicsOpenGL g, boolean withLens) {
    aimedAt = camera().view();
    if (withLens) {
      float distance = aimedAt.distance();
      g.perspective(FIELD_OF_VIEW, (float) g.width / g.height, distance / 30, distance * 4 + 4000);
      ownProjection.set(g.projection);
    }
    camera().apply(g);
    projection.of(g);
  }

  /** Catches up with a PeasyCam that draw() has moved behind our back. */
  public void follow() {
    if (drawing && !view().equals(aimedAt)) {
      moving(() -> {});
    }
  }

  /** Within draw(), a move acts at once, and leaves the sketch's transform and lens in force. */
  private void moving(Runnable move) {
    if (!drawing || !is3D() || !(applet.g instanceof PGraphicsOpenGL g)) {
      move.run();
      return;
    }
    PMatrix3D transform = g.cameraInv.get();
    transform.apply(g.modelview);
    boolean transformed = !Arrays.equals(g.camera.get(null), g.modelview.get(null));
    move.run();
    point(g, Arrays.equals(g.projection.get(null), ownProjection.get(null)));
    if (transformed) {
      g.applyMatrix(transform);
    }
  }
}
