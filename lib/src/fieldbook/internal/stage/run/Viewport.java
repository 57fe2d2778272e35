package fieldbook.internal.stage.run;

import fieldbook.effect.Mouse;
import fieldbook.internal.controls.panel.Cards;
import fieldbook.internal.output.gl.Projection;
import fieldbook.internal.scene.settings.Scene;
import java.util.Objects;
import processing.core.PApplet;
import processing.core.PVector;
import processing.event.MouseEvent;

/** The window as an effect sees it: its size, where points of the cube show, and the mouse. */
public final class Viewport {
  private final PApplet applet;
  private final Controls controls;
  private final Projection projection;
  private final SceneState state;

  Viewport(PApplet applet, Controls controls, Projection projection, SceneState state) {
    this.applet = applet;
    this.controls = controls;
    this.projection = projection;
    this.state = state;
  }

  public int width() {
    return applet.width;
  }

  public int height() {
    return applet.height;
  }

  /** The screen's pixels along one of the window's. */
  public int density() {
    return Cards.density(applet.g);
  }

  public boolean is3D() {
    return controls.is3D();
  }

  public boolean isOpenGl() {
    return applet.g.isGL();
  }

  public Projection projection() {
    return projection;
  }

  public Mouse mouse(MouseEvent event) {
    return new CameraMouse(event);
  }

  /** Where the pointer rests; before it has been seen, the middle. */
  public Mouse restingMouse() {
    Scene.Spot spot = Objects.requireNonNullElse(state.pointer(), new Scene.Spot(0.5f, 0.5f));
    int x = PApplet.constrain(Math.round(spot.x() * width()), 0, width() - 1);
    int y = PApplet.constrain(Math.round(spot.y() * height()), 0, height() - 1);
    return mouse(new MouseEvent(null, 0, MouseEvent.MOVE, 0, x, y, 0, 0));
  }

  /** Notes that the pointer rests on this pixel. */
  public void notePointer(int x, int y) {
    state.setPointer(new Scene.Spot((float) x / width(), (float) y / height()));
  }

  /** The mouse at one moment, seen through the sketch's camera. */
  private final class CameraMouse implements Mouse {
    private final MouseEvent event;

    CameraMouse(MouseEvent event) {
      this.event = event;
    }

    @Override
    public PVector pixel() {
      return new PVector(event.getX(), event.getY());
    }

    @Override
    public PVector point() {
      if (!is3D()) {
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
      return is3D() ? projection.toSpace(event.getX(), event.getY(), depth) : pixel();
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
}
