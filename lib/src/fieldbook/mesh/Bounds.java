package fieldbook.mesh;

/** A box, by its least and greatest coordinates. */
public record Bounds(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
  public float longestSide() {
    return Math.max(maxX - minX, Math.max(maxY - minY, maxZ - minZ));
  }
}
