package fieldbook.base;

import fieldbook.internal.engine.base.CustomSwatches;
import java.util.Arrays;

/** Bright colours that go well together, to deal out to balls, lights and particles. */
public enum Palette implements Swatches {
  LAVA(0xff2d55, 0xff6a1a, 0xffb81f, 0xe0249a),
  CANDY(0xff4f8b, 0xffb03a, 0x35d6c5, 0x5a7bff, 0xb45cff),
  OCEAN(0x1f5bff, 0x12b5e8, 0x3cf0c8, 0x8f7bff),
  STARS(0xffc27a, 0xff7aa8, 0x9a7bff, 0x4f8dff, 0x6fd3ff),
  ASH(0x8d97ad, 0xb9bfcc, 0x6f7891),
  RAINBOW(0xff3b3b, 0xffa41f, 0xf5ec2e, 0x3ddc5a, 0x25c4ff, 0x5a5aff, 0xe649ff);

  @SuppressWarnings("ImmutableEnumChecker") // Never written, and never handed out.
  private final int[] stops;

  Palette(int... stops) {
    this.stops = stops;
  }

  /**
   * A palette or a ramp of your own colours, each given as 0xRRGGBB. A ramp runs from dark to
   * bright.
   */
  public static Swatches of(int... colors) {
    return new CustomSwatches(Arrays.stream(colors).mapToObj(color -> color | 0xff000000).toList());
  }

  @Override
  public int get(int index) {
    return 0xff000000 | stops[Math.floorMod(index, stops.length)];
  }

  @Override
  public int at(float place) {
    float along = Math.max(0, Math.min(1, place)) * (stops.length - 1);
    int stop = Math.min((int) along, stops.length - 2);
    return Colors.mix(stops[stop], stops[stop + 1], along - stop);
  }
}
