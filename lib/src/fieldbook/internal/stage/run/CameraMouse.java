package fieldbook.internal.stage.run;

import fieldbook.effect.Mouse;
import fieldbook.internal.scene.settings.Scene;
import java.util.Objects;
import processing.core.PApplet;
import processing.core.PVector;
import processing.event.MouseEvent;

/** The mouse at one moment, seen through the sketch's camera. */
public record CameraMouse(LoadContext context, MouseEvent event) implements Mouse {
  /** Where the pointer rests; before it has been seen, the middle. */
  public static CameraMouse resting(LoadContext context) {
    Scene.Spot spot =
        Objects.requireNonNullElse(context.sceneState().pointer(), new Scene.Spot(0.5f, 0.5f));
    PApplet applet = context.applet();
    int x = PApplet.constrain(Math.round(spot.x() * applet.width), 0, applet.width - 1);
    int y = PApplet.constrain(Math.round(spot.y() * applet.height), 0, applet.height - 1);
    return new CameraMouse(context, new MouseEvent(null, 0, MouseEvent.MOVE, 0, x, y, 0, 0));
  }

  @Override
  public PVector pixel() {
    return new PVector(event.getX(), event.getY());
  }

  @Override
  public PVector point() {
    if (!context.is3D()) {
      return pixel();
    }
    PVector eye = atDepth(0);
    PVector ray = atDepth(1).sub(eye);
    float depth = -eye.z / ray.z;
    PVector hit = eye.add(ray.mult(depth > 0 ? depth : Float.NaN));
    return hit.set(hit.x, hit.y, 0);
  }

  @Override
  public PVector atDepth(float depth) {
    return context.is3D() ? context.lens().toSpace(event.getX(), event.getY(), depth) : pixel();
  }

  @Override
  public int button() {
    return event.getButton();
  }

  @Override
  public boolean isShiftDown() {
    return event.isShiftDown();
  }

  @Override
  public boolean isControlDown() {
    return event.isControlDown();
  }
}
