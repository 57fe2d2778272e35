package fieldbook.lesson;

import fieldbook.mesh.MarchingCubes;
import fieldbook.paint.Lights;
import fieldbook.paint.Painter;
import fieldbook.param.Scene;
import fieldbook.param.Setting;
import fieldbook.param.Switch;
import fieldbook.particles.Swarm;
import fieldbook.stage.Act;
import fieldbook.stage.panel.Layout;
import fieldbook.wave.Sheet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import processing.core.PApplet;
import processing.core.PVector;

/**
 * The inspector's view into one kind of computation. All that it shows is read from the real run.
 */
interface Probe {
  /** Marks the scene, and says what goes on the card. */
  void draw(Marks marks, Readout card);

  default List<Setting<?>> controls() {
    return List.of();
  }

  /** Returns whether there was something to pick at this place in the window. */
  default boolean pick(float x, float y) {
    return false;
  }

  /** Turns on the overlays that a lesson names, and the others off. */
  default void show(Set<String> overlays) {
    for (Setting<?> control : controls()) {
      if (control instanceof Switch overlay) {
        overlay.set(overlays.contains(overlay.name()));
      }
    }
  }

  static Switch overlay(String name, String help) {
    return new Switch(name, false).group(Layout.TOOL_GROUP).help(help);
  }

  /** The pixel under the pointer; before it has been seen, the middle. */
  static PVector pointer(Act act) {
    Scene.Spot spot =
        Objects.requireNonNullElse(act.backstage().pointer, new Scene.Spot(0.5f, 0.5f));
    return new PVector(
        PApplet.constrain(Math.round(spot.x() * act.applet.width), 0, act.applet.width - 1),
        PApplet.constrain(Math.round(spot.y() * act.applet.height), 0, act.applet.height - 1));
  }

  static Optional<Probe> of(Act act) {
    return act.computation(MarchingCubes.class)
        .<Probe>map(cubes -> new CellProbe(act, cubes))
        .or(() -> act.computation(Painter.class).map(painter -> new PixelProbe(act, painter)))
        .or(() -> act.computation(Lights.class).map(lights -> new LightProbe(act, lights)))
        .or(() -> act.computation(Swarm.class).map(swarm -> new ParticleProbe(act, swarm)))
        .or(() -> act.computation(Sheet.class).map(sheet -> new RippleProbe(act, sheet)));
  }
}
