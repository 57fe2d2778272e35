package fieldbook.internal.stage.run;

import fieldbook.internal.controls.camera.OrbitCamera;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.scene.settings.Settings;
import fieldbook.param.View;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import processing.core.PVector;

/**
 * The camera's yaw, pitch and distance as parameters, which show where it is and move it when they
 * change.
 */
final class CameraSliders {
  private static final String GROUP = "camera";

  /** The ends of the distance slider, for things that fit the cube from -1 to 1. */
  private static final float NEAREST = 100;

  private static final float FARTHEST = 1200;

  private final Controls controls;
  private final List<NumberSetting> sliders;
  private final double[] shown = new double[3];
  private View seen = View.FRONT;

  CameraSliders(Settings settings, Controls controls) {
    this.controls = controls;
    sliders =
        List.of(
            new NumberSetting(settings.freeName(GROUP, "yaw"), 0)
                .range(-3.14f, 3.14f)
                .help("round the scene, in radians"),
            new NumberSetting(settings.freeName(GROUP, "pitch"), 0)
                .range(-1.57f, 1.57f)
                .help("above it, in radians"),
            new NumberSetting(settings.freeName(GROUP, "distance"), View.FRONT.distance())
                .range(NEAREST, FARTHEST)
                .limit(1, Limits.CAMERA_DISTANCE)
                .help("from what it looks at"));
    sliders.forEach(slider -> settings.offer(slider.group(GROUP).unsaved()));
  }

  private static double[] readings(View view) {
    PVector eye = OrbitCamera.toEye(view);
    // The view is in floats, whose last digits would only clutter a list.
    return DoubleStream.of(
            Math.atan2(-eye.x, eye.z),
            Math.asin(Math.max(-1, Math.min(1, -eye.y))),
            view.distance())
        .map(reading -> Math.rint(reading * 1e5) / 1e5)
        .toArray();
  }

  /** Shows the view as it stands, but for what a scene says of the sliders themselves. */
  void open(Scene scene) {
    seen = controls.view();
    double[] now = readings(seen);
    for (int i = 0; i < shown.length; i++) {
      NumberSetting slider = sliders.get(i);
      slider.assign(now[i]);
      shown[i] = slider.getAsDouble();
      scene.valueOf(slider.name()).ifPresent(slider::assign);
    }
  }

  /** Sets the sliders for a view, the short way round. */
  void aimAt(View view) {
    double[] goal = readings(view);
    goal[0] = shown[0] + Math.IEEEremainder(goal[0] - shown[0], 2 * Math.PI);
    IntStream.range(0, goal.length).forEach(i -> sliders.get(i).assign(goal[i]));
  }

  /** Stretches the distance slider, so that a far view of a large solid is near its middle. */
  void reachAround(View home) {
    double stretch =
        home.distance() > FARTHEST ? Words.round(2 * home.distance() / FARTHEST, 2) : 1;
    sliders.get(2).range((float) (NEAREST * stretch), (float) (FARTHEST * stretch));
  }

  void sync() {
    View view = controls.view();
    if (!view.equals(seen)) {
      double[] now = readings(view);
      for (int i = 0; i < shown.length; i++) {
        NumberSetting slider = sliders.get(i);
        if (slider.currentDrive() == null && slider.getAsDouble() == shown[i]) {
          slider.follow(now[i]);
        }
        shown[i] = now[i];
      }
    }
    boolean turned =
        shown[0] != sliders.get(0).getAsDouble() || shown[1] != sliders.get(1).getAsDouble();
    if (turned || shown[2] != sliders.get(2).getAsDouble()) {
      Arrays.setAll(shown, i -> sliders.get(i).getAsDouble());
      View level = new View(view.x(), view.y(), view.z(), 0, 0, 0, (float) shown[2]);
      controls.view(
          turned
              ? OrbitCamera.turned(level, (float) shown[0], (float) shown[1])
              : new View(
                  view.x(),
                  view.y(),
                  view.z(),
                  view.pitch(),
                  view.yaw(),
                  view.roll(),
                  (float) shown[2]));
    }
    seen = controls.view();
  }
}
