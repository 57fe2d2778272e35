package fieldbook.internal.engine.field;

import fieldbook.internal.engine.base.Limits;
import java.util.Arrays;

/**
 * Evenly spaced points, with one bit for each that says whether it is inside the surface.
 *
 * <p>A layer of ghost points, always outside, surrounds the real ones, at index -1 and n of each
 * axis. So a surface that runs into a wall still closes, and no loop needs a case for the border.
 */
public final class Lattice {
  public int nx;
  public int ny;
  public int nz;
  public float spacing;

  /** Where points lie along any axis; all three start from the same coordinate. */
  public float[] place = new float[0];

  /** Longs in a row of bits. Point i is bit i + 1 of its row. */
  public int words;

  public long[] inside = new long[0];

  /** A grid's or a plain search's samples, by {@link #index}; ghosts are NaN. */
  public float[] values = new float[0];

  /** A fast search's samples. */
  public final SparseSamples sparse = new SparseSamples();

  private float[] own = new float[0];
  private int ownSamples;

  /** Makes this the cube from -1 to 1, with room for every sample. */
  public void cube(int samples) {
    shapeCube(samples);
    if (ownSamples != samples) {
      values = new float[0]; // The old array must be free to go before the new one is made.
      own = values;
      ownSamples = 0;
      own = Grid.withGhosts(samples);
      ownSamples = samples;
    }
    values = own;
  }

  /** Makes this a grid's cube, with the grid's own values. */
  public void cube(Grid grid) {
    shapeCube(grid.samples());
    values = grid.values;
  }

  /** Makes this the cube from -1 to 1, with its samples to be kept in bricks. */
  public void shapeCube(int n) {
    Limits.check("samples", n, 2, Limits.SAMPLES);
    if (nx != n || nz != n) {
      allocate(n, n, n);

      spacing = 2f / (n - 1);
      for (int i = 0; i < n; i++) {
        place[i] = Grid.place(i, n);
      }
    }
  }

  /**
   * Clears the bits of the cube's planes {@code from} up to {@code to}. A search starts with this.
   * The thread that is about to set them does it, so that they come into its own cache.
   */
  void clearPlanes(int from, int to) {
    Arrays.fill(inside, row(-1, from), row(-1, Math.min(to, nz)), 0);
  }

  /** Makes this the pixels of a picture, {@code spacing} apart from (0, 0), with none inside. */
  public void picture(int width, int height, float spacing) {
    if (nx != width || ny != height || nz != 1 || this.spacing != spacing) {
      allocate(width, height, 1);
      this.spacing = spacing;
      for (int i = 0; i < place.length; i++) {
        place[i] = i * spacing;
      }
    }
    Arrays.fill(inside, row(0, 0), row(ny, 0), 0);
  }

  private void allocate(int nx, int ny, int nz) {
    this.nx = nx;
    this.ny = ny;
    this.nz = nz;
    words = (nx + 2 + 63) / 64;
    inside = new long[words * (ny + 2) * (nz + 2) + 1];
    place = new float[Math.max(nx, ny)];
  }

  public boolean isFlat() {
    return nz == 1;
  }

  public int index(int i, int j, int k) {
    return ((k + 1) * (ny + 2) + j + 1) * (nx + 2) + i + 1;
  }

  /** Where a row's bits start. */
  public int row(int j, int k) {
    return ((k + 1) * (ny + 2) + j + 1) * words;
  }

  /** Sets the bits of {@code run} in a row, the lowest at point i. */
  public static void set(long[] bits, int row, int i, long run) {
    int word = row + ((i + 1) >> 6);
    bits[word] |= run << (i + 1);
    long spill = run >>> 1 >>> ~(i + 1);
    if (spill != 0) {
      bits[word + 1] |= spill;
    }
  }

  /**
   * Sets the bits of a block of 4 by 4 by 4 points, which come in reading order. The block starts
   * at multiples of 4, and a point of it that is past a wall must have no bit.
   */
  void setBlock(int i, int j, int k, long block) {
    int column = i + 1;
    boolean whole = j + 4 <= ny && k + 4 <= nz;
    if (!whole || (column & 63) > 60) {
      for (int row = 0; row < 16; row++) {
        long run = block >>> 4 * row & 15;
        if (run != 0) {
          set(inside, row(j + row % 4, k + row / 4), i, run);
        }
      }
      return;
    }
    // Turning the bits brings each row's four into place, with no shift by a varying amount.
    long turned = Long.rotateLeft(block, column);
    long mask = 15L << column;
    long[] bits = inside;
    for (int plane = 0; plane < 4; plane++) {
      int at = row(j, k + plane) + (column >> 6);
      for (int row = 0; row < 4; row++) {
        bits[at + row * words] |= turned & mask;
        turned = Long.rotateRight(turned, 4);
      }
    }
  }

  /** The first point from i on, in a picture's row, that is inside (or outside); else the width. */
  public int next(int i, int j, boolean wanted) {
    int row = row(j, 0);
    long flip = wanted ? 0 : -1;
    long mask = -1L << (i + 1);
    for (int word = (i + 1) >> 6; word < words; word++, mask = -1) {
      long bits = (inside[row + word] ^ flip) & mask;
      if (bits != 0) {
        return Math.min(nx, word * 64 + Long.numberOfTrailingZeros(bits) - 1);
      }
    }
    return nx;
  }

  /** Sets a plane's bits from values that are all known. */
  public void classifyPlane(int k, float threshold) {
    ThresholdMask thresholdMask = ThresholdMask.SWITCH.get();
    clearPlanes(k, k + 1);
    for (int j = 0; j < ny; j++) {
      int row = row(j, k);
      for (int i = 0; i < nx; i += 64) {
        set(
            inside,
            row,
            i,
            thresholdMask.reached(values, index(i, j, k), threshold)
                & -1L >>> 64 - Math.min(64, nx - i));
      }
    }
  }
}
