package fieldbook.field;

import fieldbook.base.Internal;
import java.io.Serializable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A number at every point of space. Only {@link #at} is needed, so a lambda is a field. The fast
 * searches read its bytecode, and then sample it in batches and only near its surface.
 *
 * <p>It is Serializable because only such a lambda tells which method it runs. Nothing stores one.
 */
@FunctionalInterface
public interface Field extends Serializable {
  /** A colour at every point. A class that is a field and a tint has those colours. */
  @FunctionalInterface
  interface Tint {
    /** As 0xRRGGBB. One thread calls it at a time, so color() and lerpColor() are safe here. */
    int colorAt(float x, float y, float z);

    @Internal
    default boolean hasColors() {
      return true;
    }
  }

  /** A field whose surface has these colours. */
  static Field colored(Field field, Tint tint) {
    return new Tinted(field, tint);
  }

  /** Takes boxes, each by its two opposite corners. */
  @Internal
  interface BoxSink {
    void box(float x0, float y0, float z0, float x1, float y1, float z1);
  }

  /** Takes points. */
  @Internal
  interface PointSink {
    void point(float x, float y, float z);
  }

  /**
   * The value at a point. It may be called more than once for a point. Code that changes nothing is
   * called from several threads at once. Any other, such as code that calls random(), is called
   * from one thread, always in the same order.
   */
  float at(float x, float y, float z);

  /** Fills in the batch's values, with exactly the bits that {@link #at} gives. */
  @Internal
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
  @Internal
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

  /** For a solid, which lies anywhere in space, a box that holds it. Null for other fields. */
  @Internal
  default @Nullable Extent solidExtent() {
    return null;
  }

  /** Whether {@link #shade} gives colours. */
  @Internal
  default boolean isColored() {
    return false;
  }

  /** Whether {@link #boxes} and {@link #seeds} can be relied on. */
  @Internal
  default boolean isGuided() {
    return false;
  }

  /** Whether {@link #within} is worth asking for. */
  @Internal
  default boolean shortens() {
    return false;
  }

  /** The same field, perhaps quicker, for just the box round the batch's first point. */
  @Internal
  default Field within(Batch batch, float half, float halfDepth) {
    return this;
  }

  /** Whether {@link #bound} can be relied on. */
  @Internal
  default boolean isBounded() {
    return false;
  }

  /**
   * For the square or cube that reaches {@code half} each way from each point, sets the batch's
   * {@code low} and {@code high} to values that no sample in it lies outside.
   */
  @Internal
  default void bound(Batch batch, float half, float halfDepth) {
    Arrays.fill(batch.low, 0, batch.count, Float.NEGATIVE_INFINITY);
    Arrays.fill(batch.high, 0, batch.count, Float.POSITIVE_INFINITY);
  }

  /** Reports boxes that between them hold every point where the field reaches {@code level}. */
  @Internal
  default void boxes(float level, BoxSink sink) {}

  /** Reports a point inside each shape. */
  @Internal
  default void seeds(float level, PointSink sink) {}
}
