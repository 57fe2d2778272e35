package fieldbook.internal.engine.mesh;

import fieldbook.field.Field;
import fieldbook.internal.engine.field.Extent;
import fieldbook.internal.engine.field.TintedField;
import fieldbook.mesh.Mesh;

/**
 * The cube of space that a grid covers, by its middle and half its side. The searches always work
 * from -1 to 1, in grid coordinates; this takes a field there, and brings the mesh back.
 */
public record GridCube(float x, float y, float z, float half) {
  public static final GridCube UNIT = new GridCube(0, 0, 0, 1);

  /** Leaves room between a solid and the walls, and for rounding the middle. */
  private static final double MARGIN = 1.04;

  /** Sizes and middles go by steps, so that the grid stays still while a solid changes a little. */
  private static final int SIZES_IN_A_DOUBLING = 8;

  private static final int MIDDLES_IN_HALF_A_SIDE = 32;

  static GridCube around(Extent box) {
    double doublings = Math.log(MARGIN * box.longestSide() / 2) / Math.log(2);
    double half = Math.pow(2, Math.ceil(doublings * SIZES_IN_A_DOUBLING) / SIZES_IN_A_DOUBLING);
    double step = half / MIDDLES_IN_HALF_A_SIDE;
    return new GridCube(
        (float) (step * Math.round(box.middle(0) / step)),
        (float) (step * Math.round(box.middle(1) / step)),
        (float) (step * Math.round(box.middle(2) / step)),
        (float) half);
  }

  private float middle(int axis) {
    return axis == 0 ? x : axis == 1 ? y : z;
  }

  public float toSpace(int axis, float inGrid) {
    return middle(axis) + half * inGrid;
  }

  public float toGrid(int axis, float inSpace) {
    return (inSpace - middle(axis)) / half;
  }

  /** A field in grid coordinates, with any colours that it has. */
  public Field inGrid(Field field) {
    if (equals(UNIT)) {
      return field;
    }
    Field.Tint tint = TintedField.tintOf(field);
    return tint != null
        ? Field.colored(
            shapeInGrid(field),
            (u, v, w) -> tint.colorAt(toSpace(0, u), toSpace(1, v), toSpace(2, w)))
        : shapeInGrid(field);
  }

  /** The same without its colours. */
  Field shapeInGrid(Field field) {
    return (u, v, w) -> field.at(toSpace(0, u), toSpace(1, v), toSpace(2, w));
  }

  /** Moves a mesh from grid coordinates into space. Its normals stay as they are. */
  public void place(Mesh mesh) {
    if (equals(UNIT)) {
      return;
    }
    for (int i = 0; i < mesh.vertexCount(); i++) {
      mesh.x[i] = toSpace(0, mesh.x[i]);
      mesh.y[i] = toSpace(1, mesh.y[i]);
      mesh.z[i] = toSpace(2, mesh.z[i]);
    }
  }
}
