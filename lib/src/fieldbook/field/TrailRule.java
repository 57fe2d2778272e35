package fieldbook.field;

import fieldbook.internal.engine.field.StandardTrailRule;

/**
 * What one tick of a {@link Trail} does to each point of its grid. You can write your own as a
 * lambda.
 */
@FunctionalInterface
public interface TrailRule {
  /**
   * Takes the fade off, adds the field, and keeps the result between 0 and 3. Use it with {@code
   * Falloff.COMPACT}, or the whole cube fills up.
   */
  TrailRule ADD = StandardTrailRule.ADD;

  /**
   * Keeps the larger of the faded value and the field: max(sample - fade, min(field, 3)). It works
   * with every falloff.
   */
  TrailRule FADE = StandardTrailRule.FADE;

  /** Uses no grid at all. Six smaller and smaller balls follow each ball. */
  TrailRule CHAIN = StandardTrailRule.CHAIN;

  /**
   * Returns a grid point's new value.
   *
   * @param sample its value after the last tick
   * @param field the balls' field at that point now
   * @param fade how much it should lose in a tick
   */
  float next(float sample, float field, float fade);
}
