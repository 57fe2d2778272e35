package fieldbook.field;

/**
 * The trails that 3D balls leave behind them. It is a grid of numbers that is never cleared. At
 * each tick the numbers fade a little, and the balls mark the places where they are now. Get one
 * from {@code stage.trail()}.
 */
public interface Trail {
  /** The usual time between ticks, which is 1/30 of a second. */
  double TICK = 1.0 / 30;

  /**
   * How a trail is painted and how it fades.
   *
   * @param falloff how a ball's strength fades with distance
   * @param samples the number of grid points along each axis, usually 48 to 128
   * @param rule what a tick does to each grid point, usually {@code TrailRule.FADE}
   * @param fade how much each grid point loses in a tick, usually 0.02 to 0.3
   */
  record Style(Falloff falloff, int samples, TrailRule rule, float fade) {}

  /**
   * Fades the grid by one tick, and lets the balls mark it. Call it from {@code stage.every}.
   *
   * @param balls the balls that leave the trails
   * @param style how they do it
   */
  default void tick(Balls balls, Style style) {
    tick(balls, style.falloff(), style.samples(), style.rule(), style.fade());
  }

  /**
   * The same, with the parts of the style given one by one.
   *
   * @param falloff the parts of a {@link Trail.Style}
   * @param samples the parts of a {@link Trail.Style}
   * @param rule the parts of a {@link Trail.Style}
   * @param fade the parts of a {@link Trail.Style}
   */
  void tick(Balls balls, Falloff falloff, int samples, TrailRule rule, float fade);

  /**
   * Blurs away the ribs that the ticks leave in {@link #field}, and returns this trail. The grid
   * itself stays sharp.
   *
   * @param samples how many grid points the blur reaches each way, from 0 to 8
   */
  Trail smooth(int samples);

  /**
   * Returns the field of the balls with their trails, for marching cubes. The next call reuses the
   * same object.
   *
   * @param balls the balls that leave the trails
   * @param style the style that the ticks use
   */
  default Field field(Balls balls, Style style) {
    return field(balls, style.falloff(), style.samples(), style.rule(), style.fade());
  }

  /**
   * The same, with the parts of the style given one by one.
   *
   * @param falloff the parts of a {@link Trail.Style}
   * @param samples the parts of a {@link Trail.Style}
   * @param rule the parts of a {@link Trail.Style}
   * @param fade the parts of a {@link Trail.Style}
   */
  Field field(Balls balls, Falloff falloff, int samples, TrailRule rule, float fade);

  /** Wipes out the trails. */
  void clear();
}
