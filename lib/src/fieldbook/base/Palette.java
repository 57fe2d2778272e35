package fieldbook.base;

import fieldbook.internal.engine.base.CustomSwatches;
import java.util.Arrays;

/** Sets of colours that go well together, for balls, lights and particles. */
public enum Palette implements Swatches {
  /** Red, orange, yellow and magenta. */
  LAVA(0xff2d55, 0xff6a1a, 0xffb81f, 0xe0249a),
  /** Pink, orange, turquoise, blue and violet. Balls have these unless you choose others. */
  CANDY(0xff4f8b, 0xffb03a, 0x35d6c5, 0x5a7bff, 0xb45cff),
  /** Blues and sea green. */
  OCEAN(0x1f5bff, 0x12b5e8, 0x3cf0c8, 0x8f7bff),
  /** Pale orange, pink, violet and blues. */
  STARS(0xffc27a, 0xff7aa8, 0x9a7bff, 0x4f8dff, 0x6fd3ff),
  /** Three greys. */
  ASH(0x8d97ad, 0xb9bfcc, 0x6f7891),
  /** Seven colours, from red to violet. */
  RAINBOW(0xff3b3b, 0xffa41f, 0xf5ec2e, 0x3ddc5a, 0x25c4ff, 0x5a5aff, 0xe649ff);

  @SuppressWarnings("ImmutableEnumChecker") // Never written, and never handed out.
  private final int[] stops;

  Palette(int... stops) {
    this.stops = stops;
  }

  /**
   * Makes a palette of your own. For {@link fieldbook.paint.Lights}, list the colours from dark to
   * bright.
   *
   * @param colors up to 256 colours, each written as 0xRRGGBB
   */
  public static Swatches of(int... colors) {
    return new CustomSwatches(Arrays.stream(colors).mapToObj(color -> color | 0xff000000).toList());
  }

  /**
   * Returns one of the colours. After the last, it starts again from the first.
   *
   * @param index which colour, counted from 0
   */
  @Override
  public int get(int index) {
    return 0xff000000 | stops[Math.floorMod(index, stops.length)];
  }

  /**
   * Returns a colour from the smooth blend through all of them.
   *
   * @param place from 0 for the first colour to 1 for the last
   */
  @Override
  public int at(float place) {
    float along = Math.max(0, Math.min(1, place)) * (stops.length - 1);
    int stop = Math.min((int) along, stops.length - 2);
    return Colors.mix(stops[stop], stops[stop + 1], along - stop);
  }
}
