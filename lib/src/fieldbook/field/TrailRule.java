package fieldbook.field;

import fieldbook.internal.engine.field.StandardTrailRule;

/** What one tick makes of a grid sample, given the field that is there now. */
@FunctionalInterface
public interface TrailRule {
  /** Takes the fade off and adds the field, kept between 0 and 3. It needs a compact falloff. */
  TrailRule ADD = StandardTrailRule.ADD;

  /** max(sample - fade, min(field, 3)). It works with every falloff. */
  TrailRule FADE = StandardTrailRule.FADE;

  /** Keeps no memory: six shrinking balls follow each leader. */
  TrailRule CHAIN = StandardTrailRule.CHAIN;

  float next(float sample, float field, float fade);
}
