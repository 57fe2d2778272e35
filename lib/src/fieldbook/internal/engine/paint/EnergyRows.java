package fieldbook.internal.engine.paint;

import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.paint.Ladder;
import java.util.Arrays;

/**
 * Adds up the energy of some lights along one scan line, in each of the {@link Ladder}'s ways. Read
 * them in order: each removes one cost from the one before.
 */
final class EnergyRows {
  /** One light's energy is cut off here, where it is white in any palette and any tint. */
  static final int BRIGHTEST = 8191;

  /** So many more lights fit in a 16-bit sum that has been cut off. */
  private static final int LIGHTS_A_SUM = 7;

  /** The lights in the picture, sorted by x, as x and y in turn. */
  private final GrowingInts within = new GrowingInts();

  /** The lights that have left it, and so are past the table's reach. */
  private final GrowingInts beyond = new GrowingInts();

  private char[][] picked = new char[0][];
  private Energies energies = new Energies(0, 0, 0);

  /** The energy at each offset from a light. A row runs from dx = 1 - width to width - 1. */
  static final class Energies {
    final int width;
    final int height;
    final double strength;
    final char[][] table;

    Energies(int width, int height, double strength) {
      this.width = width;
      this.height = height;
      this.strength = strength;
      table = new char[height][2 * width];
      for (int dy = 0; dy < height; dy++) {
        for (int dx = 0; dx < width; dx++) {
          table[dy][width + dx] = (char) energy(strength, dx, dy);
          table[dy][width - dx] = table[dy][width + dx];
        }
      }
    }
  }

  /** On the light itself this divides by zero, which gives infinity, and so the brightest. */
  static int energy(double strength, double dx, double dy) {
    return Math.min(BRIGHTEST, (int) (strength / Math.sqrt(dx * dx + dy * dy)));
  }

  void clear(Energies energies) {
    this.energies = energies;
    within.size = 0;
    beyond.size = 0;
  }

  void add(int x, int y) {
    if (x < 0 || y < 0 || x >= energies.width || y >= energies.height) {
      beyond.add(x);
      beyond.add(y);
      return;
    }
    int[] lights = within.reserve(2);
    int at = within.size;
    for (; at > 0 && lights[at - 2] > x; at -= 2) {
      lights[at] = lights[at - 2];
      lights[at + 1] = lights[at - 1];
    }
    lights[at] = x;
    lights[at + 1] = y;
    within.size += 2;
    if (picked.length < within.size / 2) {
      picked = new char[within.size][];
    }
  }

  /** Fills {@code sums} for line y. A sum may be cut off, but never below {@link #BRIGHTEST}. */
  void sum(Ladder method, int y, char[] sums, char[] spare) {
    switch (method) {
      case DIRECT -> direct(y, sums);
      case TABLE -> table(y, sums);
      case ROWS -> rows(y, sums);
      case SPANS -> spans(y, sums);
      case FAST -> fast(y, sums, spare);
    }
    for (int n = 0; n < beyond.size; n += 2) {
      for (int x = 0; x < energies.width; x++) {
        int more =
            energy(
                energies.strength, (double) x - beyond.items[n], (double) y - beyond.items[n + 1]);
        sums[x] = cut(sums[x] + more);
      }
    }
  }

  private static char cut(int sum) {
    return (char) Math.min(sum, BRIGHTEST);
  }

  private void direct(int y, char[] sums) {
    int[] lights = within.items;
    for (int x = 0; x < energies.width; x++) {
      int sum = 0;
      for (int n = 0; n < within.size; n += 2) {
        sum += energy(energies.strength, x - lights[n], y - lights[n + 1]);
      }
      sums[x] = cut(sum);
    }
  }

  private void table(int y, char[] sums) {
    int[] lights = within.items;
    int width = energies.width;
    for (int x = 0; x < width; x++) {
      int sum = 0;
      for (int n = 0; n < within.size; n += 2) {
        sum += energies.table[Math.abs(y - lights[n + 1])][width + Math.abs(x - lights[n])];
      }
      sums[x] = cut(sum);
    }
  }

  private int pickRows(int y) {
    int count = within.size / 2;
    for (int light = 0; light < count; light++) {
      picked[light] = energies.table[Math.abs(y - within.items[2 * light + 1])];
    }
    return count;
  }

  private void rows(int y, char[] sums) {
    int count = pickRows(y);
    int[] lights = within.items;
    int width = energies.width;
    for (int x = 0; x < width; x++) {
      int sum = 0;
      for (int light = 0; light < count; light++) {
        sum += picked[light][width + Math.abs(x - lights[2 * light])];
      }
      sums[x] = cut(sum);
    }
  }

  /** Within a span, the first {@code passed} lights are to the left and the rest to the right. */
  private void spans(int y, char[] sums) {
    int count = pickRows(y);
    int[] lights = within.items;
    int width = energies.width;
    for (int passed = 0, x = 0; passed <= count; passed++) {
      for (int end = passed < count ? lights[2 * passed] : width; x < end; x++) {
        int sum = 0;
        for (int light = 0; light < passed; light++) {
          sum += picked[light][width + x - lights[2 * light]];
        }
        for (int light = passed; light < count; light++) {
          sum += picked[light][width + lights[2 * light] - x];
        }
        sums[x] = cut(sum);
      }
    }
  }

  /**
   * The table holds negative offsets too, so a light's whole line is one slice of it. The slice is
   * copied first, because the compiler vectorises a sum only where both sides share an index.
   */
  private void fast(int y, char[] sums, char[] spare) {
    int width = energies.width;
    if (within.size == 0) {
      Arrays.fill(sums, (char) 0);
    }
    for (int light = 0; light < within.size / 2; light++) {
      char[] row = energies.table[Math.abs(y - within.items[2 * light + 1])];
      System.arraycopy(row, width - within.items[2 * light], light == 0 ? sums : spare, 0, width);
      if (light > 0) {
        addTo(sums, spare, width);
      }
      if (light > 0 && light % LIGHTS_A_SUM == 0) {
        for (int x = 0; x < width; x++) {
          sums[x] = cut(sums[x]);
        }
      }
    }
  }

  private static void addTo(char[] sums, char[] more, int count) {
    for (int x = 0; x < count; x++) {
      sums[x] = (char) (sums[x] + more[x]);
    }
  }
}
