package fieldbook.host;

import fieldbook.base.BadInput;
import fieldbook.base.Internal;
import fieldbook.base.Picture;
import fieldbook.param.Clock;
import fieldbook.param.Scene;
import fieldbook.stage.Act;
import fieldbook.stage.Backstage;
import fieldbook.stage.BlindGraphics;
import fieldbook.stage.Keepsakes;
import fieldbook.stage.Venue;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import processing.awt.PGraphicsJava2D;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PSurface;
import processing.core.PSurfaceNone;
import processing.opengl.PGraphics2D;
import processing.opengl.PGraphics3D;
import processing.opengl.PGraphicsOpenGL;

/** Runs a sketch with no window, on the calling thread, at whatever times it is asked for. */
@Internal
public final class Offscreen implements AutoCloseable {
  /** Past this many pixels, multisampling would need gigabytes and add nothing that shows. */
  private static final int LARGEST_SMOOTHED = 4096 * 4096;

  private final Booking booking;
  private final Performer performer;
  private final double start;
  private @Nullable Picture picture;
  private boolean grabbing;
  private long framesDrawn;

  /** Runs settings() and setup(). */
  public Offscreen(Build build, Booking booking) {
    this.booking = booking;
    performer = new Performer(build, booking, 1);
    performer.afterDraw =
        () -> picture = grabbing || !performer.applet().isLooping() ? grab() : picture;
    PApplet sketch = performer.applet();
    PGraphics g = canvas(sketch.sketchRenderer());
    g.setParent(sketch);
    g.setPrimary(true);
    g.setSize(sketch.width, sketch.height);
    if (g.isGL() && sketch.width * sketch.height > LARGEST_SMOOTHED) {
      g.smooth = 0;
    }
    PSurface surface =
        g instanceof PGraphicsOpenGL gl ? new GlContext().adopt(gl) : new PSurfaceNone(g);
    performer.setUp(g, surface);
    start =
        performer.act().isPresent()
            ? booking.backstage.clock.time()
            : Objects.requireNonNullElse(booking.backstage.scene().time, 0.0);
  }

  private PGraphics canvas(String renderer) {
    if (booking.backstage.venue.mode() == Venue.Mode.BLIND) {
      BlindGraphics.silenceWarnings();
      return new BlindGraphics();
    }
    return switch (renderer) {
      case PConstants.P3D -> new PGraphics3D();
      case PConstants.P2D -> new PGraphics2D();
      case PConstants.JAVA2D -> new PGraphicsJava2D();
      default ->
          throw new BadInput("Fieldbook runs sketches in JAVA2D, P2D or P3D, not " + renderer);
    };
  }

  public Backstage backstage() {
    return booking.backstage;
  }

  public Performer performer() {
    return performer;
  }

  /** The time that the scene opens at. */
  public double start() {
    return start;
  }

  /**
   * Draws the frame for a time no earlier than the last. A sketch with no stage moves by counting
   * its frames, so it is given every one up to then, at its own frame rate.
   */
  public void drawAt(double time) {
    Clock clock = booking.backstage.clock;
    if (performer.act().isPresent()) {
      clock.seek(time);
      performer.frame();
      return;
    }
    boolean wanted = grabbing;
    double rate = Math.max(0.01, Math.min(1000, performer.frameRate));
    long due = (long) (time * rate + 1e-6) + 1;
    while (framesDrawn < due) {
      clock.seek(framesDrawn / rate);
      grabbing = wanted && (framesDrawn + 1 == due || performer.applet().exitCalled());
      if (!performer.applet().exitCalled() || picture == null || grabbing) {
        performer.frame();
      }
      framesDrawn++;
      booking.backstage.onReplay.accept((int) framesDrawn, (int) due);
    }
    clock.seek(time);
  }

  /** The same, and returns its pixels. */
  public Picture pictureAt(double time) {
    grabbing = true;
    drawAt(time);
    grabbing = false;
    return Objects.requireNonNull(picture);
  }

  /** The work of one more frame, so much later: its steps, and draw(), which computes all anew. */
  public Runnable computation(double seconds) {
    Clock clock = booking.backstage.clock;
    Act act = performer.act().orElse(null);
    PApplet sketch = performer.applet();
    return () -> {
      clock.seek(clock.time() + seconds);
      if (act != null) {
        act.advance();
      }
      sketch.draw();
      sketch.frameCount++;
    };
  }

  private Picture grab() {
    return Keepsakes.grab(performer.applet().g);
  }

  /** The scene of the last frame. */
  public Scene scene() {
    return performer
        .act()
        .map(Act::snapshot)
        .orElseGet(
            () -> {
              Scene scene = new Scene(performer.build.sketch().name());
              scene.seed = booking.seed;
              scene.time = booking.backstage.clock.time();
              scene.size = new Scene.Size(performer.applet().width, performer.applet().height);
              return scene;
            });
  }

  @Override
  public void close() {
    performer.retire();
  }
}
