package fieldbook.internal.engine.mesher;

/** A set of grid points other than the origin, as a hash table with no boxing. */
final class KeySet {
  private long[] table = new long[1 << 12];
  private int count;

  /** Spreads keys that differ only a little over all the bits of an int. */
  static int hash(long key) {
    long mixed = key * 0x9e3779b97f4a7c15L;
    return (int) ((mixed ^ mixed >>> 32) * 0x9e3779b97f4a7c15L >>> 32);
  }

  private int slotOf(long key) {
    int slot = hash(key) & table.length - 1;
    while (table[slot] != 0 && table[slot] != key) {
      slot = slot + 1 & table.length - 1;
    }
    return slot;
  }

  boolean contains(long key) {
    return table[slotOf(key)] != 0;
  }

  void add(long key) {
    int slot = slotOf(key);
    if (table[slot] == 0) {
      table[slot] = key;
      if (++count > table.length / 2) {
        grow();
      }
    }
  }

  private void grow() {
    long[] old = table;
    table = new long[2 * old.length];
    for (long key : old) {
      if (key != 0) {
        table[slotOf(key)] = key;
      }
    }
  }
}
