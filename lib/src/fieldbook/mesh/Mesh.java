package fieldbook.mesh;

import fieldbook.base.Picture;
import fieldbook.field.Field;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.field.Grid;
import fieldbook.internal.engine.mesh.Extraction;
import fieldbook.internal.engine.mesh.FlatGrid;
import fieldbook.internal.engine.mesh.SolidOrigin;
import org.jspecify.annotations.Nullable;

/**
 * A surface that is made of triangles. Draw it with {@code stage.show(mesh)}.
 *
 * <p>The corners of the triangles are called vertices, and each has a number. Vertex {@code i} is
 * at {@code x[i], y[i], z[i]}, where x goes right, y goes up and z comes toward you. A triangle
 * lists its three vertices anticlockwise, as seen from outside.
 *
 * <p>The arrays are refilled from frame to frame and may be longer than the counts say. They are
 * replaced when the mesh outgrows them, so do not keep them across frames.
 */
public final class Mesh {
  /** How far right each vertex is. */
  public float[] x = new float[0];

  /** How far up each vertex is. */
  public float[] y = new float[0];

  /** How far toward you each vertex is. */
  public float[] z = new float[0];

  /** The x part of each vertex's normal. A normal points outward, and has a length of 1. */
  public float[] nx = new float[0];

  /** The y part of each vertex's normal. */
  public float[] ny = new float[0];

  /** The z part of each vertex's normal. */
  public float[] nz = new float[0];

  /** 0xAARRGGBB for each vertex, if {@link #colored}. */
  public int[] colors = new int[0];

  /** Where each vertex lies in the {@link #texture}, from 0 at its left to 1 at its right. */
  public float[] u = new float[0];

  /** Where each vertex lies in the {@link #texture}, from 0 at its top to 1 at its bottom. */
  public float[] v = new float[0];

  /** Three vertex numbers for each triangle. */
  public int[] corners = new int[0];

  /** Whether it is drawn in its own {@link #colors}, and not in the fill colour. */
  public boolean colored;

  /** A picture that covers it, or null for none. */
  public @Nullable Picture texture;

  /** How marching cubes made it, if it did. A copy of the mesh does without. */
  @SuppressWarnings("unused") // MeshOrigin reads and writes it.
  private transient @Nullable Extraction source;

  /** Not null if a solid made it. */
  private transient @Nullable SolidOrigin solid;

  private float[][] heights = new float[0][];
  private int vertices;
  private int triangles;

  /**
   * Makes room, ready for you to fill the arrays. What the mesh held before is lost.
   *
   * @param vertices how many vertices it is to have
   * @param triangles how many triangles it is to have
   */
  public void resize(int vertices, int triangles) {
    if (vertices > x.length) {
      int room = vertices + vertices / 2;
      y = new float[room];
      z = new float[room];
      nx = new float[room];
      ny = new float[room];
      nz = new float[room];
      colors = new int[room];
      x = new float[room]; // Last, so that running out of memory leaves the mesh asking again.
    }
    if (3 * triangles > corners.length) {
      corners = new int[3 * (triangles + triangles / 2)];
    }
    source = null;
    solid = null;
    this.vertices = vertices;
    this.triangles = triangles;
  }

  /**
   * Refills the mesh with a sheet in the xy plane, and returns it. The sheet's longer side runs
   * from -1 to 1, and any {@link #texture} covers it.
   *
   * @param heights how far each vertex is raised along z, as {@code heights[x][y]}
   */
  public Mesh fromHeights(float[][] heights) {
    FlatGrid.raise(this, heights);
    return this;
  }

  /**
   * Refills the mesh with the square from -1 to 1, raised by a formula, and returns it.
   *
   * @param height gives the height along z for each x and y
   * @param samples how many vertices there are each way, such as 100
   */
  public Mesh fromHeights(Field height, int samples) {
    Limits.check("samples", samples, 2, Limits.RIPPLE_STEPS + 1);
    heights = heights.length == samples ? heights : new float[samples][samples];
    for (int i = 0; i < samples; i++) {
      for (int j = 0; j < samples; j++) {
        heights[i][j] = height.at(Grid.place(i, samples), Grid.place(j, samples), 0);
      }
    }
    return fromHeights(heights);
  }

  /** Returns how many vertices it has. */
  public int vertexCount() {
    return vertices;
  }

  /** Returns how many triangles it has. */
  public int triangleCount() {
    return triangles;
  }

  /** The area of all its triangles. */
  public double area() {
    Mesh real = real();
    if (real != this) {
      return real.area();
    }
    double[] normal = new double[3];
    double sum = 0;
    for (int t = 0; t < triangles; t++) {
      sum += faceNormal(t, normal);
    }
    return sum;
  }

  /** The volume inside a closed mesh: the sum of the signed cones from the origin to each face. */
  public double volume() {
    Mesh real = real();
    if (real != this) {
      return real.volume();
    }
    double[] n = new double[3];
    double sum = 0;
    for (int t = 0; t < triangles; t++) {
      int a = corners[3 * t];
      sum += faceNormal(t, n) * (n[0] * x[a] + n[1] * y[a] + n[2] * z[a]) / 3;
    }
    return sum;
  }

  /** A window's draft of a solid is measured by the real mesh, even if that means waiting. */
  private Mesh real() {
    return solid == null ? this : solid.realOr(this);
  }

  /**
   * Works out which way a triangle faces, and returns its area.
   *
   * @param triangle its number, counting from 0
   * @param normal an array of three, which receives the x, y and z of the normal
   */
  public double faceNormal(int triangle, double[] normal) {
    int a = corners[3 * triangle];
    int b = corners[3 * triangle + 1];
    int c = corners[3 * triangle + 2];
    double ux = (double) x[b] - x[a];
    double uy = (double) y[b] - y[a];
    double uz = (double) z[b] - z[a];
    double vx = (double) x[c] - x[a];
    double vy = (double) y[c] - y[a];
    double vz = (double) z[c] - z[a];
    normal[0] = uy * vz - uz * vy;
    normal[1] = uz * vx - ux * vz;
    normal[2] = ux * vy - uy * vx;
    double length =
        Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
    for (int axis = 0; axis < 3 && length > 0; axis++) {
      normal[axis] /= length;
    }
    return length / 2;
  }

  /** The smallest box round the vertices. */
  public Bounds bounds() {
    return new Bounds(
        extreme(x, -1),
        extreme(y, -1),
        extreme(z, -1),
        extreme(x, 1),
        extreme(y, 1),
        extreme(z, 1));
  }

  private float extreme(float[] values, int sign) {
    float best = vertices == 0 ? 0 : values[0];
    for (int i = 1; i < vertices; i++) {
      best = values[i] * sign > best * sign ? values[i] : best;
    }
    return best;
  }

  /**
   * Returns a larger or smaller copy.
   *
   * @param factor every coordinate is multiplied by this
   */
  public Mesh scaled(float factor) {
    Mesh copy = new Mesh();
    copy.resize(vertices, triangles);
    for (int i = 0; i < vertices; i++) {
      copy.x[i] = x[i] * factor;
      copy.y[i] = y[i] * factor;
      copy.z[i] = z[i] * factor;
    }
    System.arraycopy(nx, 0, copy.nx, 0, vertices);
    System.arraycopy(ny, 0, copy.ny, 0, vertices);
    System.arraycopy(nz, 0, copy.nz, 0, vertices);
    System.arraycopy(colors, 0, copy.colors, 0, vertices);
    System.arraycopy(corners, 0, copy.corners, 0, 3 * triangles);
    copy.u = u.clone();
    copy.v = v.clone();
    copy.colored = colored;
    copy.texture = texture;
    copy.solid = solid == null ? null : solid.scaled(factor);
    return copy;
  }
}
