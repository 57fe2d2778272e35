package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.VectorSwitch;

/** Lists the corners of a layer's triangles, each as the place that holds its vertex's number. */
interface CornerLister {
  /** A case has room for so many corners. It has at most 15. */
  int SLOTS = 16;

  VectorSwitch<CornerLister> TUNED =
      new VectorSwitch<>(
          CornerLister.class,
          CornerLister::plain,
          "VectorCorners.LISTER",
          () -> {
            int[] cells = {1, 2, 3, 4, 5, 6, 7, 8, 9};
            int[] offsets = new int[256 * SLOTS];
            int[] places = new int[(cells.length + 1) * SLOTS];
            return lister -> lister.list(cells, cells.length, 1, offsets, places);
          });

  /**
   * It may write up to {@link #SLOTS} entries past the last corner.
   *
   * @param side the cells in a row. Each has three places, one for each of its own edges
   * @param offsets for each case and corner, how far that place is from the cell's own first one
   */
  void list(int[] cells, int count, int side, int[] offsets, int[] places);

  /** The first of a cell's three places. */
  static int placeOf(int cell, int side) {
    return 3 * (SurfaceCells.row(cell) * side + SurfaceCells.column(cell));
  }

  /** Nearly every cell has at most three triangles, so so many are always written. */
  private static void plain(int[] cells, int count, int side, int[] offsets, int[] places) {
    for (int n = 0, out = 0; n < count; n++) {
      int own = placeOf(cells[n], side);
      int first = (cells[n] & 255) * SLOTS;
      int corners = 3 * SurfaceCells.TRIANGLE_COUNTS[cells[n] & 255];
      for (int slot = 0; slot < 9; slot++) {
        places[out + slot] = own + offsets[first + slot];
      }
      for (int slot = 9; slot < corners; slot++) {
        places[out + slot] = own + offsets[first + slot];
      }
      out += corners;
    }
  }
}
