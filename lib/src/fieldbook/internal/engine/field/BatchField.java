package fieldbook.internal.engine.field;

import fieldbook.field.Field;
import java.util.Arrays;

/**
 * A field as the searches use it: sampled a batch at a time, and bounded over boxes. The default
 * methods know nothing but {@link #at}, and so serve any field.
 */
public interface BatchField extends Field {
  /** Zero everywhere. A search holds it until its first run. */
  BatchField ZERO = (x, y, z) -> 0;

  /** Takes boxes, each by its two opposite corners. */
  interface BoxSink {
    void box(float x0, float y0, float z0, float x1, float y1, float z1);
  }

  /** Takes points. */
  interface PointSink {
    void point(float x, float y, float z);
  }

  /** The field itself if it works in batches, or else an adapter that calls it point by point. */
  static BatchField of(Field field) {
    return field instanceof BatchField batched ? batched : field::at;
  }

  /** Fills in the batch's values, with exactly the bits that {@link #at} gives. */
  default void sample(Batch batch) {
    for (int i = 0; i < batch.count; i++) {
      batch.value[i] = at(batch.x[i], batch.y[i], batch.z[i]);
    }
  }

  /**
   * Fills in the batch's values and gradients, and its colours if the field has any.
   *
   * @param step a distance small enough to take differences over
   */
  default void shade(Batch batch, float step) {
    sample(batch);
    for (int i = 0; i < batch.count; i++) {
      float x = batch.x[i];
      float y = batch.y[i];
      float z = batch.z[i];
      batch.gx[i] = (at(x + step, y, z) - at(x - step, y, z)) / (2 * step);
      batch.gy[i] = (at(x, y + step, z) - at(x, y - step, z)) / (2 * step);
      batch.gz[i] = (at(x, y, z + step) - at(x, y, z - step)) / (2 * step);
    }
  }

  /** Whether {@link #shade} gives colours. */
  default boolean isColored() {
    return false;
  }

  /** Whether {@link #boxes} and {@link #seeds} can be relied on. */
  default boolean hasBoxesAndSeeds() {
    return false;
  }

  /** Whether {@link #prunedTo} is worth asking for. */
  default boolean canPrune() {
    return false;
  }

  /** The same field, perhaps quicker, for just the box round the batch's first point. */
  default BatchField prunedTo(Batch batch, float half, float halfDepth) {
    return this;
  }

  /** Whether {@link #bound} can be relied on. */
  default boolean isBounded() {
    return false;
  }

  /**
   * For the square or cube that reaches {@code half} each way from each point, sets the batch's
   * {@code low} and {@code high} to values that no sample in it lies outside.
   */
  default void bound(Batch batch, float half, float halfDepth) {
    Arrays.fill(batch.low, 0, batch.count, Float.NEGATIVE_INFINITY);
    Arrays.fill(batch.high, 0, batch.count, Float.POSITIVE_INFINITY);
  }

  /** Reports boxes that between them hold every point where the field reaches {@code threshold}. */
  default void boxes(float threshold, BoxSink sink) {}

  /** Reports a point inside each shape. */
  default void seeds(float threshold, PointSink sink) {}
}
