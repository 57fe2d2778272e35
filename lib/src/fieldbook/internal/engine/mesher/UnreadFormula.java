package fieldbook.internal.engine.mesher;

import fieldbook.field.Field;
import fieldbook.internal.engine.lift.Table;

/** A field whose code cannot be lifted. It can be sampled, but nothing can be proved of it. */
record UnreadFormula(Field field, float slopeStep) implements Table {
  /** NaN counts as outside. */
  @Override
  public float at(float x, float y, float z) {
    float value = field.at(x, y, z);
    return Float.isNaN(value) ? -1 : Math.max(-1e30f, Math.min(1e30f, value));
  }

  @Override
  public void bound(double[] box) {
    box[0] = Double.NEGATIVE_INFINITY;
    box[1] = Double.POSITIVE_INFINITY;
  }

  @Override
  public Steepness steepness() {
    return new Steepness(Float.MAX_VALUE, Float.MAX_VALUE);
  }

  @Override
  public float[] stored() {
    throw new UnsupportedOperationException("a shader needs a formula that can be read");
  }

  @Override
  public String glsl() {
    throw new UnsupportedOperationException("a shader needs a formula that can be read");
  }
}
