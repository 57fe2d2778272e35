package fieldbook.internal.engine.mesh;

/** Where between two samples a field passes a threshold. */
public final class Crossing {
  private Crossing() {}

  /**
   * The share of the way from the first sample to the second. A sample that is no finite number
   * says only which side it is on, so the crossing is then put in the middle, from either end.
   */
  public static float fraction(float from, float to, float threshold) {
    float rise = to - from;
    float share = (threshold - from) / rise;
    return Float.isFinite(rise) && !Float.isNaN(share) ? share : 0.5f;
  }
}
