package fieldbook.field;

/** What one tick makes of a grid sample, given the field that is there now. */
@FunctionalInterface
public interface TrailRule {
  /** Takes the fade off and adds the field, kept between 0 and 3. It needs a compact falloff. */
  TrailRule ADD = Trail.Standard.ADD;

  /** max(sample - fade, min(field, 3)). It works with every falloff. */
  TrailRule FADE = Trail.Standard.FADE;

  /** Keeps no memory: six shrinking balls follow each leader. */
  TrailRule CHAIN = Trail.Standard.CHAIN;

  float next(float sample, float field, float fade);
}
