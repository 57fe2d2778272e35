package fieldbook.internal.engine.mesher;

import fieldbook.field.Field;
import fieldbook.internal.engine.field.Extent;
import fieldbook.internal.engine.lift.Lifter;
import fieldbook.internal.engine.lift.Tape;
import fieldbook.internal.engine.lift.Unreadable;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Tells whether a formula is still what it was: by its tape, or failing that by samples. */
final class Fingerprint {
  private static final int SAMPLES = 4096;

  /** Null if the formula cannot be read. */
  final @Nullable Tape tape;

  /** Why it cannot be. */
  final String obstacle;

  private final float[] samples;

  private Fingerprint(@Nullable Tape tape, String obstacle, float[] samples) {
    this.tape = tape;
    this.obstacle = obstacle;
    this.samples = samples;
  }

  /**
   * Takes the fingerprint of a formula that matters only within a box.
   *
   * @param maySample samples can miss a small change, so they are good enough only for a window
   */
  static Fingerprint of(Field formula, Extent box, boolean maySample) {
    try {
      return new Fingerprint(Lifter.lift(formula, 3), "", new float[0]);
    } catch (Unreadable e) {
      float[] samples = new float[maySample && Double.isFinite(box.longestSide()) ? SAMPLES : 0];
      SplittableRandom random = new SplittableRandom(1);
      for (int i = 0; i < samples.length; i++) {
        samples[i] =
            formula.at(within(box, 0, random), within(box, 1, random), within(box, 2, random));
      }
      return new Fingerprint(null, e.getMessage(), samples);
    }
  }

  private static float within(Extent box, int axis, SplittableRandom random) {
    return (float) (box.low(axis) + random.nextDouble() * box.side(axis));
  }

  boolean matches(Fingerprint other) {
    return tape != null && other.tape != null
        ? tape.isSame(other.tape)
        : samples.length > 0 && Arrays.equals(samples, other.samples);
  }
}
