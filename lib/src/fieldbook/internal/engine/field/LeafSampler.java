package fieldbook.internal.engine.field;

/** Samples the smallest blocks of a {@link BlockSearch}, and files the results in the lattice. */
final class LeafSampler {
  private final Lattice lattice;

  /** Points in a whole block. */
  int points;

  private int side;
  private int sideBits;
  private int shift;

  /**
   * For each axis, and each place of a block along it, that coordinate of all the block's points.
   */
  private final float[][] patterns = new float[3][0];

  private float[] patternsFrom = new float[0];

  LeafSampler(Lattice lattice) {
    this.lattice = lattice;
  }

  /** A block has {@code side} points each way, and is packed with {@code shift} bits an axis. */
  @SuppressWarnings(
      "ReferenceEquality") // The lattice makes a new array whenever its shape changes.
  void prepare(int side, int shift) {
    if (side != this.side || patternsFrom != lattice.place) {
      this.side = side;
      this.shift = shift;
      sideBits = Integer.numberOfTrailingZeros(side);
      points = side * side * (lattice.isFlat() ? 1 : side);
      for (int axis = 0; axis < 3; axis++) {
        patterns[axis] = new float[lattice.place.length / side * points];
        for (int at = 0; at < patterns[axis].length; at++) {
          patterns[axis][at] =
              lattice.place[at / points * side + (at % points >> axis * sideBits) % side];
        }
      }
      patternsFrom = lattice.place;
    }
    if (!lattice.isFlat()) {
      lattice.sparse.shape(lattice.nx, sideBits);
    }
  }

  /** Samples some of a list's blocks, and returns how many points they held. */
  int sample(BatchField field, float threshold, int[] blocks, int from, int to, Batch batch) {
    int mask = (1 << shift) - 1;
    batch.count = 0;
    for (int n = from; n < to; n++) {
      gather(blocks[n] & mask, blocks[n] >> shift & mask, blocks[n] >> 2 * shift, batch);
    }
    field.sample(batch);
    ThresholdMask thresholdMask = ThresholdMask.SWITCH.get();
    for (int point = 0; point < batch.count; point += 64) {
      batch.inside[point >> 6] = thresholdMask.reached(batch.value, point, threshold);
    }
    for (int n = from, point = 0; n < to; n++) {
      point =
          scatter(
              blocks[n] & mask, blocks[n] >> shift & mask, blocks[n] >> 2 * shift, batch, point);
    }
    return batch.count;
  }

  private void gather(int i0, int j0, int k0, Batch batch) {
    int width = Math.min(side, lattice.nx - i0);
    int height = Math.min(side, lattice.ny - j0);
    int depth = Math.min(side, lattice.nz - k0);
    if (width * height * depth == points) {
      System.arraycopy(patterns[0], (i0 >> sideBits) * points, batch.x, batch.count, points);
      System.arraycopy(patterns[1], (j0 >> sideBits) * points, batch.y, batch.count, points);
      System.arraycopy(patterns[2], (k0 >> sideBits) * points, batch.z, batch.count, points);
      batch.count += points;
      return;
    }
    float[] place = lattice.place;
    for (int n = 0; n < width * height * depth; n++) {
      batch.add(
          place[i0 + n % width], place[j0 + n / width % height], place[k0 + n / width / height], 0);
    }
  }

  private int scatter(int i0, int j0, int k0, Batch batch, int first) {
    int width = Math.min(side, lattice.nx - i0);
    int height = Math.min(side, lattice.ny - j0);
    int depth = Math.min(side, lattice.nz - k0);
    int count = width * height * depth;
    long bits = batch.inside[first >> 6] >>> first | batch.inside[(first >> 6) + 1] << 1 << ~first;
    if (count < 64) {
      setRows(i0, j0, k0, width, height, depth, bits);
    } else if (bits != 0) {
      lattice.setBlock(i0, j0, k0, bits);
    }
    if (!lattice.isFlat()) {
      lattice.sparse.put(i0, j0, k0, width, height, depth, batch.value, first);
    }
    return first + count;
  }

  private void setRows(int i0, int j0, int k0, int width, int height, int depth, long block) {
    long whole = (1L << width) - 1;
    long bits = block;
    long[] inside = lattice.inside;
    int words = lattice.words;
    int offset = i0 + 1 & 63;
    for (int k = k0; k < k0 + depth; k++) {
      int at = lattice.row(j0, k) + (i0 + 1 >> 6);
      for (int end = at + height * words; at < end; at += words, bits >>>= width) {
        inside[at] |= (bits & whole) << offset;
        if (offset + width > 64) {
          inside[at + 1] |= (bits & whole) >>> -offset;
        }
      }
    }
  }
}
