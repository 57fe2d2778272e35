package fieldbook.internal.engine.mesh;

/** Hears of each cell that a search visits, in the order of the visits. */
@FunctionalInterface
public interface CellListener {
  /** Cell (i, j, k) has sample (i, j, k) as its corner 0. */
  void visited(int i, int j, int k, int cubeCase);
}
