package fieldbook.internal.engine.mesh;

import fieldbook.field.Field;
import fieldbook.internal.engine.field.BallField;
import fieldbook.internal.engine.field.Grid;

/** All that decides which mesh marching cubes makes. */
public record Extraction(Field field, float threshold, int samples, GridCube cube) {
  /** Balls and stored grids live in the cube from -1 to 1; anything else is a formula. */
  boolean isFormula() {
    return !(field instanceof BallField || field instanceof Grid);
  }

  /** The side of a cell, in the field's own units. */
  double cell() {
    return 2.0 * cube.half() / (samples - 1);
  }
}
