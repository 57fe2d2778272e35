package fieldbook.host;

import fieldbook.base.Internal;
import fieldbook.param.Scene;
import fieldbook.stage.Backstage;
import org.jspecify.annotations.Nullable;

/** What every load of a sketch in one run shares. */
@Internal
public final class Booking {
  public final Backstage backstage;
  public final DataFiles data;

  /** The size that the user asked for, which wins over the scene's and the sketch's. */
  final Scene.@Nullable Size size;

  /** The seed of Processing's own random() and noise(). */
  final long seed;

  final long started = System.nanoTime();

  public Booking(Backstage backstage, Scene.@Nullable Size size) {
    this.backstage = backstage;
    this.size = size;
    data = new DataFiles(backstage);
    // In a window they differ from run to run, as in Processing, but not from reload to reload.
    seed = backstage.isWindow() && backstage.scene().seed == null ? started : backstage.seed();
  }
}
