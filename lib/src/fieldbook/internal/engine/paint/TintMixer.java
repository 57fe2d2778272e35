package fieldbook.internal.engine.paint;

import fieldbook.internal.engine.base.VectorSwitch;

/** Mixes the light of three tints into pixels. */
final class TintMixer {
  /** Takes a line of sums for each tint, and writes one row of pixels. */
  interface Mixer {
    void mix(char[][] sums, int from, int to, int[] pixels, int row);
  }

  /** How much red each of the three tints holds, in 256ths; then green, then blue. */
  static final int[] TINTS = {440, 24, 400, 40, 260, 220, 180, 540, 36};

  // The three ramps of Ramp.PRISM as straight lines: slopes and offsets, in 65536ths.
  static final int DIM = 12_452;
  static final int MIDDLE = 28_180;
  static final int MIDDLE_OFFSET = 200 * (DIM - MIDDLE);
  static final int BRIGHT = 5_899;
  static final int BRIGHT_OFFSET = 600 * (MIDDLE - BRIGHT) + MIDDLE_OFFSET;

  static final VectorSwitch<Mixer> MIXER =
      new VectorSwitch<>(
          Mixer.class,
          TintMixer::mix,
          "VectorPrism.MIXER",
          () -> {
            char[][] sums = new char[3][48];
            int[] pixels = new int[48];
            return mixer -> mixer.mix(sums, 0, pixels.length, pixels, 0);
          });

  private static final byte[] TONES = new byte[1 << 15];

  static {
    for (int energy = 0; energy < TONES.length; energy++) {
      int tone =
          Math.min(
              Math.max(energy * DIM, energy * MIDDLE + MIDDLE_OFFSET),
              energy * BRIGHT + BRIGHT_OFFSET);
      TONES[energy] = (byte) Math.min(255, tone >> 16);
    }
  }

  private TintMixer() {}

  static void paint(char[][] sums, int[] pixels, int row) {
    int width = sums[0].length;
    if (width >= 16) {
      MIXER.get().mix(sums, 0, width & ~15, pixels, row);
    }
    mix(sums, width & ~15, width, pixels, row);
  }

  static void mix(char[][] sums, int from, int to, int[] pixels, int row) {
    char[] first = sums[0];
    char[] second = sums[1];
    char[] third = sums[2];
    for (int x = from; x < to; x++) {
      int a = Math.min(first[x], EnergyRows.BRIGHTEST);
      int b = Math.min(second[x], EnergyRows.BRIGHTEST);
      int c = Math.min(third[x], EnergyRows.BRIGHTEST);
      pixels[row + x] =
          0xff000000 | tone(a, b, c, 0) << 16 | tone(a, b, c, 3) << 8 | tone(a, b, c, 6);
    }
  }

  private static int tone(int a, int b, int c, int channel) {
    return TONES[
            (a * TINTS[channel] + b * TINTS[channel + 1] + c * TINTS[channel + 2]) >> 8
                & TONES.length - 1]
        & 255;
  }
}
