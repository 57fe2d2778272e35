package fieldbook.mesh;

/**
 * Which cells marching cubes looks at. They all give the same mesh, but for what a crawl misses.
 */
public enum Search {
  /** Every cell. */
  ALL,
  /** The cells in a box round each ball. */
  BOXES,
  /** From inside each shape to the surface, then along it. It can miss a cavity or an island. */
  CRAWL,
  /** Skips whole blocks by their bounds, and uses vectors and threads for the rest. */
  FAST
}
