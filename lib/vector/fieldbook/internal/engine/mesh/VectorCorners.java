package fieldbook.internal.engine.mesh;

import static fieldbook.internal.engine.field.Lanes.INTS;
import static fieldbook.internal.engine.mesh.CornerLister.SLOTS;

import jdk.incubator.vector.IntVector;

/** The vector version of {@link CornerLister}. It writes all of a cell's slots at once. */
final class VectorCorners {
  static final CornerLister LISTER = VectorCorners::list;

  private VectorCorners() {}

  private static void list(int[] cells, int count, int side, int[] offsets, int[] places) {
    for (int n = 0, out = 0; n < count; n++) {
      int own = CornerLister.placeOf(cells[n], side);
      int cubeCase = cells[n] & 255;
      for (int slot = 0; slot < SLOTS; slot += INTS.length()) {
        IntVector.fromArray(INTS, offsets, cubeCase * SLOTS + slot)
            .add(own)
            .intoArray(places, out + slot);
      }
      out += 3 * SurfaceCells.TRIANGLE_COUNTS[cubeCase];
    }
  }
}
