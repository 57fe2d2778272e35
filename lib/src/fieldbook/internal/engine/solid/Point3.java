package fieldbook.internal.engine.solid;

/** A point that a warp hands on. */
public record Point3(float x, float y, float z) {
  /** Where a point was before a turn about the y axis. */
  public static Point3 turnedBack(float x, float y, float z, float angle) {
    float cos = Distances.cos(angle);
    float sin = Distances.sin(angle);
    return new Point3(x * cos - z * sin, y, z * cos + x * sin);
  }
}
