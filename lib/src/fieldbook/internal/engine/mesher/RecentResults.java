package fieldbook.internal.engine.mesher;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A small cache by grid point, in which a new result replaces any old one in its slot. Neighbouring
 * cells share corners, edges and faces, and are mostly worked on one after the other.
 */
final class RecentResults<T> {
  private static final int SLOTS = 1 << 13;

  private final long[] keys = new long[SLOTS];
  private final List<@Nullable T> results = new ArrayList<>(Collections.nCopies(SLOTS, null));

  @Nullable T get(long key) {
    int slot = GridPoints.hash(key) & SLOTS - 1;
    return keys[slot] == key ? results.get(slot) : null;
  }

  T put(long key, T result) {
    int slot = GridPoints.hash(key) & SLOTS - 1;
    keys[slot] = key;
    results.set(slot, result);
    return result;
  }

  void clear() {
    Collections.fill(results, null);
  }
}
