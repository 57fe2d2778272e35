package fieldbook.internal.host.load;

import fieldbook.internal.stage.run.HostedSketch;
import fieldbook.internal.stage.run.Resizing;
import java.awt.HeadlessException;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PSurface;
import processing.core.PVector;

/** What the rewriting has a sketch call, in place of calls that would get past the host. */
@SuppressWarnings("DoNotCallSuggester") // Only rewritten code calls these.
public final class SketchCalls {
  /** The load that is running. */
  static volatile @Nullable HostedApplet current;

  private SketchCalls() {}

  public static void exit(int status) {
    throw new ExitSignal("System.exit(" + status + ")");
  }

  public static void exit(Runtime runtime, int status) {
    throw new ExitSignal("Runtime.exit(" + status + ")");
  }

  public static void halt(Runtime runtime, int status) {
    throw new ExitSignal("Runtime.halt(" + status + ")");
  }

  public static void setResizable(PSurface surface, boolean resizable) {
    Resizing.allow(surface, resizable);
  }

  /**
   * These follow the sketch's seed, as its random() does. A static initialiser runs before it has
   * one.
   */
  public static double random() {
    PApplet sketch = current;
    return sketch == null ? Math.random() : sketch.random(1);
  }

  /** For a Random that is made with no seed. */
  public static long seed() {
    return new SplittableRandom(Double.doubleToLongBits(random())).nextLong();
  }

  public static PVector random2D() {
    return PVector.random2D(current);
  }

  public static PVector random3D() {
    return PVector.random3D(current);
  }

  /** Comes before each call that opens a sketch in a window of its own. */
  public static void beforeWindow() {
    HostedSketch sketch = current;
    if (sketch != null && !sketch.fieldbookSession().isWindow()) {
      throw new HeadlessException();
    }
  }
}
