package fieldbook.internal.engine.mesh;

import fieldbook.field.Field;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.field.Extent;
import fieldbook.internal.engine.field.Grid;
import fieldbook.internal.engine.field.SolidField;
import java.util.DoubleSummaryStatistics;

/** Works out why a mesh has no triangles. */
final class EmptyMesh {
  /** The likely cause when {@code solid.mesh()} finds none. */
  static final String OF_SOLID =
      "nothing is left of the solid; either a size is negative, a difference() or an intersection()"
          + " removes all of it, or it is thinner than the tolerance";

  private static final int SAMPLES = 17;

  private EmptyMesh() {}

  /** The likely cause, and what to do about it. */
  static String cause(Extraction extraction) {
    Field field = extraction.field();
    float threshold = extraction.threshold();
    Extent extent = SolidField.extentOf(field);
    DoubleSummaryStatistics values = values(extraction.cube().shapeInGrid(field));
    if (values.getCount() == 0) {
      return "the field is not a number (NaN) anywhere; look for 0 / 0, or the square root of a"
          + " negative number";
    } else if (extent != null && threshold > 0) {
      return "the threshold is "
          + Words.number(threshold, 4)
          + ", but the surface of a Solid is at 0; write cubes.extract(solid, 0, samples)";
    } else if (extent != null && extent.grown(-threshold).isEmpty()) {
      return "the solid has no inside; either a size is negative, or the two solids of an"
          + " intersection() do not overlap";
    } else if (extent != null && GridFit.tightBox(field, threshold).isPresent()) {
      return "nothing is left of the solid; either a difference() or an intersection() removes all"
          + " of it, or it is thinner than a cell of the grid";
    } else if (values.getMax() >= threshold) {
      return "the shape is smaller than a cell of the grid; use more samples";
    }
    return "the field never reaches the threshold of "
        + Words.number(threshold, 4)
        + " in the cube from -1 to 1, where it rises only to about "
        + Words.number(values.getMax(), 3)
        + "; lower the threshold"
        + (!extraction.isFormula()
            ? ""
            : extent == null
                ? ", or write Solid.of(field) if the shape lies outside that cube"
                : ", or intersect it with a box if the shape lies outside that cube");
  }

  private static DoubleSummaryStatistics values(Field field) {
    DoubleSummaryStatistics values = new DoubleSummaryStatistics();
    for (int n = 0; n < SAMPLES * SAMPLES * SAMPLES; n++) {
      float value =
          field.at(
              Grid.place(n % SAMPLES, SAMPLES),
              Grid.place(n / SAMPLES % SAMPLES, SAMPLES),
              Grid.place(n / SAMPLES / SAMPLES, SAMPLES));
      if (!Float.isNaN(value)) {
        values.accept(value);
      }
    }
    return values;
  }
}
