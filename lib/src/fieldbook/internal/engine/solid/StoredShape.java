package fieldbook.internal.engine.solid;

import fieldbook.field.Field;
import fieldbook.internal.engine.field.Extent;
import fieldbook.internal.engine.field.SolidField;
import fieldbook.internal.engine.lift.Table;

/**
 * The exact distance to an outline or to a mesh, which is positive inside. A formula calls it as a
 * whole. Only a shader reads it from a grid.
 */
public abstract class StoredShape implements Table, Field, SolidField {
  private static final long serialVersionUID = 1;

  /** What is made from a file fits a cube of this side, unless it keeps its true size. */
  static final double FITTED_SIZE = 1.8;

  /** Past this, distances would overflow a float when they are squared. */
  static final float FARTHEST = 0x1p50f;

  private final Extent extent;

  /** A flat shape's extent is endless along z. */
  StoredShape(Extent extent) {
    this.extent = extent;
  }

  /** The same as {@link #at}, for a point that is not absurdly far away. */
  abstract float distance(float x, float y, float z);

  final boolean isFlat() {
    return Double.isInfinite(extent.side(2));
  }

  @Override
  public final float at(float x, float y, float z) {
    boolean near = Math.abs(x) + Math.abs(y) + (isFlat() ? 0 : Math.abs(z)) < FARTHEST;
    return near ? distance(x, y, z) : Float.NEGATIVE_INFINITY;
  }

  @Override
  public final boolean knowsItsSlope() {
    return true;
  }

  /** A distance changes no faster than the point moves. */
  @Override
  public final void bound(double[] box) {
    double width = box[1] - box[0];
    double height = box[3] - box[2];
    double depth = isFlat() ? 0 : box[5] - box[4];
    float x = (float) (box[0] + width / 2);
    float y = (float) (box[2] + height / 2);
    float z = isFlat() ? 0 : (float) (box[4] + depth / 2);
    float middle = at(x, y, z);
    double rounding = 4 * Math.ulp(Math.abs(x) + Math.abs(y) + Math.abs(z) + Math.abs(middle));
    double reach =
        Math.sqrt(width * width + height * height + depth * depth) / 2 * 1.0001 + rounding;
    boolean known = reach < FARTHEST;
    box[0] = known ? middle - reach : Double.NEGATIVE_INFINITY;
    box[1] = known ? middle + reach : Double.POSITIVE_INFINITY;
  }

  @Override
  public final Extent extent() {
    return extent;
  }

  @Override
  public final boolean hasColors() {
    return false;
  }

  @Override
  public final float[] stored() {
    return new DistanceMap(this).stored();
  }

  @Override
  public final String glsl() {
    return DistanceMap.GLSL;
  }

  @Override
  public final Steepness steepness() {
    return new Steepness(DistanceMap.STEEPEST, Float.MAX_VALUE);
  }
}
