package fieldbook.internal.engine.lift;

import java.util.List;
import org.jspecify.annotations.Nullable;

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

  /** Returns {@link #smoothly}, and puts its derivatives by x, y and z into {@code slope}. */
  default double withSlope(double x, double y, double z, double[] slope) {
    float u = (float) x;
    float v = (float) y;
    float w = (float) z;
    float step = Math.max(slopeStep(), 16 * Math.ulp(Math.abs(u) + Math.abs(v) + Math.abs(w)));
    slope[0] = (smoothly(u + step, v, w) - smoothly(u - step, v, w)) / (2 * step);
    slope[1] = (smoothly(u, v + step, w) - smoothly(u, v - step, w)) / (2 * step);
    slope[2] = (smoothly(u, v, w + step) - smoothly(u, v, w - step)) / (2 * step);
    return smoothly(u, v, w);
  }

  /** Whether {@link #withSlope} costs about as much as one value. */
  default boolean knowsItsSlope() {
    return false;
  }

  /** A distance over which it is nearly linear, to take slopes over. */
  default float slopeStep() {
    return 1e-3f;
  }

  /**
   * Slabs that hold all of its surface in a box, which is where it is 0. Their normals may point
   * either way. Null if it does not know them.
   *
   * @param box as for {@link #bound}, but it is not changed
   * @param slack faces that differ by less than this may share a slab
   */
  default @Nullable List<Slab> faces(double[] box, double slack) {
    return null;
  }

  /**
   * Bounds it over a box.
   *
   * @param box the least and greatest x, then y, then z; the first two are then set to the bounds
   */
  void bound(double[] box);

  /**
   * Limits on how {@link #glsl} changes, for a step whose x, y and z add up to 1 in size.
   *
   * @param slope the most that its first derivative can be
   * @param bend the most that its second derivative can be
   */
  record Steepness(float slope, float bend) {}

  Steepness steepness();

  /** The numbers that {@link #glsl} reads. */
  float[] stored();

  /**
   * The body of a GLSL function of {@code vec3 p} that gives {@link #smoothly}. There, {@code
   * stored(first + i)} is number i of {@link #stored}.
   */
  String glsl();
}
