package fieldbook.internal.output.files;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * A few colours that stand for many, chosen by median cut: the group of colours that is most spread
 * out is split in two, until there are enough groups. Each group gives its mean.
 */
final class ColorTable {
  /** The nearest entry is remembered for each cube of 4 by 4 by 4 colours. */
  private static final int CUBES = 1 << 18;

  /** A run of the sorted colours, and the channel in which they differ the most. */
  private record Group(int from, int to, int mean, int shift, double spread) {}

  private final int[] colors;
  private final boolean exact;
  private final short[] nearest = new short[CUBES];

  /** Reorders {@code samples}, which are 0xRRGGBB. */
  ColorTable(int[] samples, int most) {
    PriorityQueue<Group> open =
        new PriorityQueue<>(
            Comparator.comparingDouble(Group::spread).reversed().thenComparingInt(Group::from));
    open.add(group(samples, 0, samples.length));
    while (open.size() < most && open.element().spread() > 0) {
      open.addAll(split(samples, open.remove()));
    }
    exact = open.element().spread() == 0;
    colors = open.stream().mapToInt(Group::mean).sorted().toArray();
  }

  private static Group group(int[] samples, int from, int to) {
    int count = Math.max(1, to - from);
    int mean = 0;
    int widest = 0;
    double spread = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      long sum = 0;
      long squares = 0;
      for (int i = from; i < to; i++) {
        long value = samples[i] >> shift & 255;
        sum += value;
        squares += value * value;
      }
      mean |= (int) ((sum + count / 2) / count) << shift;
      // Counting a group's size only by its square root gives rare colours a fair share.
      double own = (squares - (double) sum / count * sum) / Math.sqrt(count);
      widest = own > spread ? shift : widest;
      spread = Math.max(spread, own);
    }
    return new Group(from, to, mean, widest, spread);
  }

  /** Moves the colours that are below the mean to the front. */
  private static List<Group> split(int[] samples, Group group) {
    long sum = 0;
    for (int i = group.from(); i < group.to(); i++) {
      sum += samples[i] >> group.shift() & 255;
    }
    double mean = (double) sum / (group.to() - group.from());
    int middle = group.from();
    for (int i = group.from(); i < group.to(); i++) {
      int color = samples[i];
      if ((color >> group.shift() & 255) < mean) {
        samples[i] = samples[middle];
        samples[middle++] = color;
      }
    }
    return List.of(group(samples, group.from(), middle), group(samples, middle, group.to()));
  }

  int size() {
    return colors.length;
  }

  int color(int index) {
    return colors[index];
  }

  /** Whether it holds every colour that it was given. */
  boolean isExact() {
    return exact;
  }

  /** The index of just this colour; negative if there is none. */
  int find(int color) {
    return Arrays.binarySearch(colors, color);
  }

  int nearest(int color) {
    int cube = (color >> 6 & 0x3f000) | (color >> 4 & 0xfc0) | (color >> 2 & 0x3f);
    if (nearest[cube] == 0) {
      int middle = color & 0xfcfcfc | 0x020202;
      int best = 0;
      for (int index = 1; index < colors.length; index++) {
        best = distance(colors[index], middle) < distance(colors[best], middle) ? index : best;
      }
      nearest[cube] = (short) (best + 1);
    }
    return nearest[cube] - 1;
  }

  /** The square of the distance between two colours. */
  static int distance(int a, int b) {
    int red = (a >> 16 & 255) - (b >> 16 & 255);
    int green = (a >> 8 & 255) - (b >> 8 & 255);
    int blue = (a & 255) - (b & 255);
    return red * red + green * green + blue * blue;
  }
}
