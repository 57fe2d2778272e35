package fieldbook.paint;

/** The colour for each amount of light: three linear ramps, 200, 400 and 500 entries long. */
public enum Ramp {
  CLASSIC(0x0a141e, 0x643232, 0xb4785a, 0xffffff),
  EMBER(0x050208, 0x7a1020, 0xff8a1e, 0xfffbe0),
  ICE(0x020510, 0x123a8c, 0x3cd2f0, 0xffffff),
  AURORA(0x06031a, 0x4a1a8a, 0x1fe0a0, 0xf4ffe0),
  /** Coloured lights: they take three tints in turn, and their light mixes. */
  PRISM(0x000000, 0x505050, 0xdcdcdc, 0xffffff);

  /** The energy from which on the colour stays as it is. */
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
