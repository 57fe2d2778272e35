package fieldbook.internal.engine.lift;

/**
 * A function of three floats that a formula calls as a whole, since it rests on stored numbers. It
 * must not change, never throw, and never give NaN.
 */
public interface Table {
  float at(float x, float y, float z);

  /** Nearly the same, with no steps in it, to take slopes from. */
  default float smoothly(float x, float y, float z) {
    return at(x, y, z);
  }

  /** Either of those, at so many points. */
  default void fill(float[] x, float[] y, float[] z, float[] out, int count, boolean smooth) {
    for (int i = 0; i < count; i++) {
      out[i] = smooth ? smoothly(x[i], y[i], z[i]) : at(x[i], y[i], z[i]);
    }
  }

  /**
   * Bounds it over a box.
   *
   * @param box the least and greatest x, then y, then z; the first two are then set to the bounds
   */
  void bound(double[] box);

  /** The numbers that {@link #glsl} reads. */
  float[] stored();

  /**
   * The body of a GLSL function of {@code vec3 p} that gives {@link #smoothly}. There, {@code
   * stored(first + i)} is number i of {@link #stored}.
   */
  String glsl();
}
