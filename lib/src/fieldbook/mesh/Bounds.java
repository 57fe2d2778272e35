package fieldbook.mesh;

/**
 * A box, given by its smallest and largest x, y and z.
 *
 * @param minX its left side
 * @param minY its bottom
 * @param minZ its back
 * @param maxX its right side
 * @param maxY its top
 * @param maxZ its front
 */
public record Bounds(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
  /** Returns the largest of its width, its height and its depth. */
  public float longestSide() {
    return Math.max(maxX - minX, Math.max(maxY - minY, maxZ - minZ));
  }
}
