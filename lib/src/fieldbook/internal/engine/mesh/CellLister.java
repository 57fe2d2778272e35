package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.field.Lattice;
import fieldbook.mesh.Cube;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Reads the surface's cells from a lattice's bits, 64 cells at a time, for one thread.
 *
 * <p>A cell is on the surface unless its eight corners agree. They lie in four rows of bits: a near
 * and a far one, in a lower and an upper plane. Rows can run together, since each ends in ghosts
 * and begins with one.
 */
final class CellLister {
  private static final int[] CASES = IntStream.range(0, 256).map(CellLister::caseOfPairs).toArray();

  private final Lattice lattice;

  /** The words of a layer that hold any surface cells, and which cells those are. */
  private int[] found = new int[0];

  private long[] masks = new long[0];

  CellLister(Lattice lattice) {
    this.lattice = lattice;
  }

  void list(int layer, GrowingInts cells) {
    long[] bits = lattice.inside;
    int words = lattice.words;
    int above = (lattice.ny + 2) * words;
    int first = lattice.row(-1, layer - 1);
    int count = findWords(first, above);
    for (int n = 0; n < count; n++) {
      int at = found[n];
      long near = bits[at];
      long far = bits[at + words];
      long nearTop = bits[at + above];
      long farTop = bits[at + above + words];
      int row = (at - first) / words;
      int start = SurfaceCells.pack((at - first - row * words) * 64, row, 0);
      int[] items = cells.reserve(64);
      int size = cells.size;
      for (long mask = masks[n]; mask != 0; mask &= mask - 1) {
        int t = Long.numberOfTrailingZeros(mask);
        items[size++] = start + (t << 8) + CASES[pairs(near, far, nearTop, farTop, t)];
      }
      if (masks[n] < 0) {
        // The last cell's other four corners are the first column of the next words.
        int next =
            pairs(
                bits[at + 1],
                bits[at + words + 1],
                bits[at + above + 1],
                bits[at + above + words + 1],
                0);
        items[size - 1] =
            start + (63 << 8) + CASES[pairs(near, far, nearTop, farTop, 63) | (next & 0x55) << 1];
      }
      cells.size = size;
    }
  }

  /** Which words hold a cell is unpredictable, so each is written down, but only some counted. */
  private int findWords(int first, int above) {
    long[] bits = lattice.inside;
    int words = lattice.words;
    if (found.length < above) {
      masks = new long[above];
      found = new int[above];
    }
    int from =
        first
            + Math.max(
                0, Math.min(firstSet(first, above), firstSet(first + above, above)) - words - 1);
    int to = first + above - words;
    while (to > from && (bits[to - 1] | bits[to - 1 + above]) == 0) {
      to--;
    }
    // Whether any of a column's four bits is set, and whether all are.
    long any = 0;
    long all = 0;
    int count = 0;
    for (int next = from; next <= to; next++) {
      long near = bits[next];
      long far = bits[next + words];
      long nearTop = bits[next + above];
      long farTop = bits[next + above + words];
      long nextAny = near | far | nearTop | farTop;
      long nextAll = near & far & nearTop & farTop;
      // Empty space comes in long stretches, so this branch is seldom mispredicted.
      if ((any | nextAny & 1) != 0) {
        long mask = (any | any >>> 1 | nextAny << 63) & ~(all & (all >>> 1 | nextAll << 63));
        found[count] = next - 1;
        masks[count] = mask;
        count += (int) ((mask | -mask) >>> 63);
      }
      any = nextAny;
      all = nextAll;
    }
    return count;
  }

  /** A plane's first word that is not zero. The lattice's first plane is all ghosts. */
  private int firstSet(int start, int length) {
    int mismatch =
        Arrays.mismatch(lattice.inside, start, start + length, lattice.inside, 0, length);
    return mismatch < 0 ? length : mismatch;
  }

  /** Bits t and t + 1 of each of a cell's four rows. */
  private static int pairs(long near, long far, long nearTop, long farTop, int t) {
    return (int)
        ((near >>> t & 3)
            | (far >>> t & 3) << 2
            | (nearTop >>> t & 3) << 4
            | (farTop >>> t & 3) << 6);
  }

  private static int caseOfPairs(int pairs) {
    int cubeCase = 0;
    for (int corner = 0; corner < 8; corner++) {
      int bit = Cube.offset(corner, 0) + 2 * Cube.offset(corner, 1) + 4 * Cube.offset(corner, 2);
      cubeCase |= (~pairs >> bit & 1) << corner;
    }
    return cubeCase;
  }
}
