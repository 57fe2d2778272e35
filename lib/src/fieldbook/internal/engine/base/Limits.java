package fieldbook.internal.engine.base;

/** The sizes past which Fieldbook refuses at once, where trying would exhaust time or memory. */
public final class Limits {
  public static final int SAMPLES = 512;
  public static final int BALLS = 100_000;
  public static final int PARTICLES = 5_000_000;
  public static final int RIPPLE_STEPS = 2048;
  public static final int PIXELS_A_SIDE = 8192;
  public static final int IMAGE_MEGAPIXELS = 250;
  public static final int SCENE_BYTES = 32 << 20;
  public static final int SCENE_DEPTH = 32;
  public static final int SECONDS = 3600;
  public static final float CAMERA_DISTANCE = 1e10f;

  /** How long a window may have run when its picture is saved: as many steps as an int counts. */
  public static final int WINDOW_SECONDS = 17_000_000;

  private Limits() {}

  /** Refuses a value that is not from {@code least} to {@code most}, NaN included. */
  public static void check(String name, double value, double least, double most) {
    if (value > most) {
      throw new BadInput(
          name + " is " + Words.number(value) + ", past the limit of " + Words.number(most));
    }
    if (!(value >= least)) {
      throw new BadInput(
          name + " is " + Words.number(value) + ", but must be at least " + Words.number(least));
    }
  }
}
