package fieldbook.internal.engine.field;

import fieldbook.internal.engine.base.GrowingInts;

/** Hands out a batch's points tile by tile. */
final class TileSorter {
  /** One tile's points, each tagged with its place in the batch. */
  final Batch part = new Batch();

  /** Room for points that are set aside. */
  final Batch rest = new Batch();

  /**
   * For each tile, one more than its last point; and for each point, the same of the one before it.
   */
  private int[] last = new int[0];

  private final int[] before = new int[Batch.CAPACITY];
  private final int[] filled = new int[Batch.CAPACITY];
  private int left;

  private final GrowingInts room = new GrowingInts();

  /** This thread's room for sorting so many balls. */
  int[] room(int balls) {
    return room.reserve(balls);
  }

  /**
   * There are {@code across} tiles along each axis, from {@code origin} on, {@code scale} to a
   * unit.
   */
  void sort(Batch batch, float origin, float scale, int across) {
    if (last.length < Grid.cubed(across) || left > 0) {
      last = new int[Grid.cubed(across)];
    }
    int count = 0;
    for (int i = 0; i < batch.count; i++) {
      int x = Math.min(across - 1, (int) ((batch.x[i] - origin) * scale));
      int y = Math.min(across - 1, (int) ((batch.y[i] - origin) * scale));
      int z = Math.min(across - 1, (int) ((batch.z[i] - origin) * scale));
      int key = (z * across + y) * across + x;
      before[i] = last[key];
      filled[count] = key;
      count += before[i] - 1 >>> 31;
      last[key] = i + 1;
    }
    left = count;
  }

  /**
   * Fills {@link #part} with another tile's points, and returns that tile's number; -1 if there is
   * none.
   */
  int next(Batch batch) {
    if (left == 0) {
      return -1;
    }
    int key = filled[--left];
    part.count = 0;
    for (int i = last[key] - 1; i >= 0; i = before[i] - 1) {
      part.add(batch.x[i], batch.y[i], batch.z[i], i);
    }
    last[key] = 0;
    return key;
  }
}
