package fieldbook.internal.engine.base;

import java.util.Arrays;

/** A growing list of ints that keeps its room when cleared. Hot loops use its fields directly. */
public final class GrowingInts {
  public int[] items = new int[1024];
  public int size;

  public void add(int item) {
    reserve(1)[size++] = item;
  }

  /** Makes room for {@code more} items and returns the array to write them to. */
  public int[] reserve(int more) {
    if (size + more > items.length) {
      items = Arrays.copyOf(items, 2 * (size + more));
    }
    return items;
  }
}
