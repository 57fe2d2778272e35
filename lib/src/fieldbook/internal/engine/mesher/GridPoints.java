package fieldbook.internal.engine.mesher;

/**
 * A set of grid points other than the origin. Points that lie close together, and are corners of
 * cells of one size, share a block of 64 bits. So the hash table is small, and quick to look in.
 */
final class GridPoints {
  /** The lowest two bits of each coordinate, which say where in its block a point lies. */
  private static final long WITHIN_BLOCK = OctreeGrid.key(3, 3, 3);

  /** Pairs of a block's name, which is never 0, and its bits. */
  private long[] table = new long[1 << 10];

  private int blocks;

  /** Spreads keys that differ only a little over all the bits of an int. */
  static int hash(long key) {
    long mixed = key * 0x9e3779b97f4a7c15L;
    return (int) ((mixed ^ mixed >>> 32) * 0x9e3779b97f4a7c15L >>> 32);
  }

  /** The point must be a corner of cells of this size, and of no larger ones. */
  boolean contains(long key, int size) {
    return (table[slotOf(blockOf(key, size)) + 1] & bitOf(key, size)) != 0;
  }

  /** The same holds for this size. */
  void add(long key, int size) {
    long block = blockOf(key, size);
    int slot = slotOf(block);
    table[slot + 1] |= bitOf(key, size);
    if (table[slot] == 0) {
      table[slot] = block;
      if (++blocks > table.length / 4) {
        grow();
      }
    }
  }

  /** The lowest bit that is set tells the size, so blocks of different sizes differ. */
  private static long blockOf(long key, int size) {
    return (key & ~(WITHIN_BLOCK * size)) | size;
  }

  private static long bitOf(long key, int size) {
    long place = key >>> Integer.numberOfTrailingZeros(size) & WITHIN_BLOCK;
    int x = OctreeGrid.coordinate(place, 0);
    int y = OctreeGrid.coordinate(place, 1);
    int z = OctreeGrid.coordinate(place, 2);
    return 1L << (x + 4 * y + 16 * z);
  }

  private int slotOf(long block) {
    int slot = hash(block) & table.length - 2;
    while (table[slot] != block && table[slot] != 0) {
      slot = slot + 2 & table.length - 1;
    }
    return slot;
  }

  private void grow() {
    long[] old = table;
    table = new long[2 * old.length];
    for (int at = 0; at < old.length; at += 2) {
      if (old[at] != 0) {
        System.arraycopy(old, at, table, slotOf(old[at]), 2);
      }
    }
  }
}
