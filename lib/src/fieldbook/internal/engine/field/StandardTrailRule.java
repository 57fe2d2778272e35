package fieldbook.internal.engine.field;

import fieldbook.field.TrailRule;

/** The built-in rules for a trail. */
public enum StandardTrailRule implements TrailRule {
  ADD,
  FADE,
  CHAIN;

  /** No sample of a trail rises above this. */
  static final float CEILING = 3;

  @Override
  public float next(float sample, float field, float fade) {
    return switch (this) {
      case ADD -> Math.max(0, Math.min(CEILING, sample - fade + field));
      case FADE -> Math.max(sample - fade, Math.min(field, CEILING));
      case CHAIN -> 0;
    };
  }
}
