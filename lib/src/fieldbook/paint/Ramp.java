package fieldbook.paint;

import fieldbook.base.Swatches;

/**
 * The colours for {@link Lights}, from darkness to full light. Each ramp blends through four
 * colours, which lie at the energies 0, 200, 600 and 1,100.
 */
public enum Ramp implements Swatches {
  /** From dark blue, through brown, to white. */
  CLASSIC(0x0a141e, 0x643232, 0xb4785a, 0xffffff),
  /** From black, through red and orange, to white. */
  EMBER(0x020104, 0x30060e, 0xff6a14, 0xfffbe0),
  /** From black, through blues, to white. */
  ICE(0x010208, 0x08184a, 0x24b4f0, 0xffffff),
  /** From black, through violet and green, to white. */
  AURORA(0x03010c, 0x200a52, 0x14d098, 0xf4ffe0),
  /** Gives the lights three different colours in turn, and mixes them where they meet. */
  PRISM(0x000000, 0x262626, 0xd2d2d2, 0xffffff);

  /** The energy at which a ramp reaches its last colour. More light than this looks the same. */
  public static final int LENGTH = 1100;

  private final int dark;
  private final int dim;
  private final int bright;
  private final int full;

  Ramp(int dark, int dim, int bright, int full) {
    this.dark = dark;
    this.dim = dim;
    this.bright = bright;
    this.full = full;
  }

  /**
   * Returns one of the ramp's four colours.
   *
   * @param index which colour, from 0 for the darkest to 3
   */
  @Override
  public int get(int index) {
    return color(new int[] {0, 200, 600, LENGTH}[Math.floorMod(index, 4)]);
  }

  /**
   * Returns a colour from along the ramp.
   *
   * @param place from 0 for darkness to 1 for full light
   */
  @Override
  public int at(float place) {
    return color(Math.max(0, Math.round(place * LENGTH)));
  }

  /**
   * Returns the colour for an amount of light.
   *
   * @param energy from 0 to {@link #LENGTH}
   */
  public int color(int energy) {
    if (energy < 200) {
      return between(dark, dim, energy, 200);
    }
    return energy < 600
        ? between(dim, bright, energy - 200, 400)
        : between(bright, full, Math.min(energy, LENGTH) - 600, 500);
  }

  private static int between(int from, int to, int step, int steps) {
    int color = 0xff000000;
    for (int shift = 0; shift < 24; shift += 8) {
      int start = from >> shift & 255;
      color |= start + ((to >> shift & 255) - start) * step / steps << shift;
    }
    return color;
  }
}
