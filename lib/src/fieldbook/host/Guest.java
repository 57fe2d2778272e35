package fieldbook.host;

import fieldbook.base.Internal;
import fieldbook.stage.Backstage;
import fieldbook.stage.Hosted;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.core.PImage;
import processing.core.PSurface;
import processing.opengl.PShader;

/**
 * What a hosted sketch really extends. It leaves the window, the thread and the exit to the host,
 * and takes its time and its random numbers from the scene.
 */
@Internal
public class Guest extends PApplet implements Hosted {
  /** The sketch's field initialisers run before anyone could hand it anything. */
  static final ThreadLocal<@Nullable Performer> ARRIVING = new ThreadLocal<>();

  final Performer performer =
      Objects.requireNonNull(ARRIVING.get(), "a hosted sketch cannot make a second of itself");

  @SuppressWarnings("this-escape")
  public Guest() {
    performer.admit(this);
  }

  @Override
  public final Backstage fieldbookBackstage() {
    return performer.booking.backstage;
  }

  @Override
  public int millis() {
    Backstage backstage = fieldbookBackstage();
    return (int)
        (backstage.isWindow()
            ? (System.nanoTime() - performer.booking.started) / 1e6
            : backstage.clock.time() * 1000 + 1e-6);
  }

  @Override
  public void frameRate(float fps) {
    performer.frameRate = fps;
  }

  @Override
  public int displayDensity() {
    return performer.density;
  }

  @Override
  public int displayDensity(int display) {
    return performer.density;
  }

  @Override
  public void pixelDensity(int density) {
    super.pixelDensity(Math.min(density, performer.density));
  }

  @Override
  public void delay(int millis) {
    if (fieldbookBackstage().isWindow()) {
      super.delay(millis);
    }
  }

  /** PApplet's own would end the sketch. */
  @Override
  public void draw() {}

  @Override
  public void exit() {
    exitCalled = true;
  }

  /** PApplet's own would stop the window's thread. */
  @Override
  public void dispose() {
    if (!finished) {
      finished = true;
      handleMethods("dispose");
    }
  }

  @Override
  protected void handleMethods(String name, Object... arguments) {
    if (name.equals("pre")) {
      performer.beforeDraw();
    }
    super.handleMethods(name, arguments);
    if (name.equals("draw")) {
      performer.afterDraw.run();
    }
  }

  @Override
  public PShader loadShader(String fragment) {
    return performer.booking.data.shader(this, List.of(fragment), () -> super.loadShader(fragment));
  }

  @Override
  public PShader loadShader(String fragment, String vertex) {
    return performer.booking.data.shader(
        this, List.of(fragment, vertex), () -> super.loadShader(fragment, vertex));
  }

  @Override
  public @Nullable PImage loadImage(String name, @Nullable String extension) {
    return performer.booking.data.image(this, name, () -> super.loadImage(name, extension));
  }

  void mountOn(PGraphics canvas, PSurface window) {
    g = canvas;
    surface = window;
    setSize(canvas.width, canvas.height);
  }

  boolean wantsFrame() {
    return looping || redraw;
  }

  /** After an exception, Processing would refuse the next frame and exit. */
  void abandonFrame() {
    insideDraw = false;
  }

  void handleWaitingEvents() {
    dequeueEvents();
  }
}
