package fieldbook.internal.engine.field;

/** The falloffs that have batch kernels. */
public enum StandardFalloff implements DecreasingFalloff {
  INVERSE,
  DIAMOND,
  INVERSE_SQUARE,
  COMPACT;

  /** Added to a squared distance, so that a point on a centre is very large and not NaN. */
  static final float TINY = 1e-12f;

  /** The same for a distance. */
  static final float SMALL = 1e-6f;

  @Override
  public float at(float d, float r) {
    return switch (this) {
      case INVERSE, DIAMOND -> r / (d + SMALL);
      case INVERSE_SQUARE -> r * r / (d * d + TINY);
      case COMPACT -> {
        float rest = 1 - d * d / (4 * r * r);
        yield rest > 0 ? 16f / 9 * rest * rest : 0;
      }
    };
  }
}
