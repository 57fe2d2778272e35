package fieldbook.mesh;

/**
 * The ways in which marching cubes can look for the surface. They differ in speed. All of them give
 * the same mesh, except that {@link #CRAWL} can miss a part, and {@link #FAST} can move vertices
 * very slightly.
 */
public enum Search {
  /** Looks at every cell of the grid. This is the simplest way, and the slowest. */
  ALL,
  /** Looks only at the cells in a box round each ball. */
  BOXES,
  /**
   * Walks from the middle of each ball to the surface, and then follows the surface. It can miss a
   * hollow, or a piece that has no ball inside it.
   */
  CRAWL,
  /**
   * Skips the blocks of cells that cannot hold any surface. This is the default. With 80 or more
   * balls and the inverse-square falloff, it may move a vertex by up to a hundredth of a cell. The
   * triangles stay the same.
   */
  FAST
}
