package fieldbook.internal.engine.mesh;

import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.field.Grid;
import fieldbook.mesh.Mesh;

/** A rectangle of triangles in the xy plane, centred, that faces +z. */
public final class FlatGrid {
  private FlatGrid() {}

  /** Refills a mesh with so many vertices each way, row by row from the bottom left. */
  public static void lay(Mesh mesh, int columns, int rows, float halfWidth, float halfHeight) {
    int count = columns * rows;
    mesh.resize(count, 2 * (columns - 1) * (rows - 1));
    if (mesh.u.length != count || mesh.v.length != count) {
      mesh.v = new float[count];
      mesh.u = new float[count];
    }
    for (int j = 0, corner = 0; j < rows; j++) {
      for (int i = 0; i < columns; i++) {
        int at = j * columns + i;
        mesh.x[at] = halfWidth * Grid.place(i, columns);
        mesh.y[at] = halfHeight * Grid.place(j, rows);
        mesh.u[at] = (float) i / (columns - 1);
        mesh.v[at] = 1 - (float) j / (rows - 1);
        if (i < columns - 1 && j < rows - 1) {
          mesh.corners[corner++] = at;
          mesh.corners[corner++] = at + 1;
          mesh.corners[corner++] = at + columns + 1;
          mesh.corners[corner++] = at;
          mesh.corners[corner++] = at + columns + 1;
          mesh.corners[corner++] = at + columns;
        }
      }
    }
  }

  public static void raise(Mesh mesh, float[][] heights) {
    int columns = heights.length;
    Limits.check("the number of columns of heights", columns, 2, Limits.RIPPLE_STEPS + 1);
    int rows = heights[0].length;
    Limits.check("the number of rows of heights", rows, 2, Limits.RIPPLE_STEPS + 1);
    for (float[] column : heights) {
      if (column.length != rows) {
        throw new IllegalArgumentException("each column of heights must be as long as the first");
      }
    }
    float gap = 2f / (Math.max(columns, rows) - 1);
    lay(mesh, columns, rows, gap * (columns - 1) / 2, gap * (rows - 1) / 2);
    for (int i = 0; i < columns; i++) {
      int left = Math.max(0, i - 1);
      int right = Math.min(columns - 1, i + 1);
      for (int j = 0; j < rows; j++) {
        int below = Math.max(0, j - 1);
        int above = Math.min(rows - 1, j + 1);
        // The normal of a height field is (-dz/dx, -dz/dy, 1), scaled to length 1.
        float slopeX = (heights[right][j] - heights[left][j]) / ((right - left) * gap);
        float slopeY = (heights[i][above] - heights[i][below]) / ((above - below) * gap);
        float scale = 1 / (float) Math.sqrt(slopeX * slopeX + slopeY * slopeY + 1);
        int at = j * columns + i;
        mesh.z[at] = heights[i][j];
        mesh.nx[at] = -slopeX * scale;
        mesh.ny[at] = -slopeY * scale;
        mesh.nz[at] = scale;
      }
    }
  }
}
