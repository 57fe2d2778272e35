package fieldbook.internal.engine.field;

import fieldbook.base.Colors;
import fieldbook.field.Field;
import org.jspecify.annotations.Nullable;

/** A field with colours of its own. All else is its shape's. */
public record TintedField(Field shape, Field.Tint tint) implements BatchField, Field.Tint {
  /** {@code shape}, in the colours of {@code original} if that has any. */
  static BatchField withColorsOf(Field original, Field shape) {
    Field.Tint tint = tintOf(original);
    return tint == null ? BatchField.of(shape) : new TintedField(BatchField.of(shape), tint);
  }

  /** A field's own colours, or null if it has none. */
  public static Field.@Nullable Tint tintOf(Field field) {
    boolean bare = field instanceof SolidField solid && !solid.hasColors();
    return field instanceof Field.Tint tint && !bare ? tint : null;
  }

  private BatchField batched() {
    return BatchField.of(shape);
  }

  @Override
  public float at(float x, float y, float z) {
    return shape.at(x, y, z);
  }

  @Override
  public int colorAt(float x, float y, float z) {
    return tint.colorAt(x, y, z);
  }

  @Override
  public void sample(Batch batch) {
    batched().sample(batch);
  }

  @Override
  public void shade(Batch batch, float step) {
    batched().shade(batch, step);
    // Processing's color() and lerpColor() keep their working in the canvas, so threads take turns.
    synchronized (TintedField.class) {
      for (int i = 0; i < batch.count; i++) {
        int color = tint.colorAt(batch.x[i], batch.y[i], batch.z[i]);
        batch.red[i] = Colors.red(color);
        batch.green[i] = Colors.green(color);
        batch.blue[i] = Colors.blue(color);
        batch.weight[i] = 1;
      }
    }
  }

  @Override
  public boolean isColored() {
    return true;
  }

  @Override
  public boolean isBounded() {
    return batched().isBounded();
  }

  @Override
  public void bound(Batch batch, float half, float halfDepth) {
    batched().bound(batch, half, halfDepth);
  }

  @Override
  public boolean canPrune() {
    return batched().canPrune();
  }

  @Override
  public BatchField prunedTo(Batch batch, float half, float halfDepth) {
    return batched().prunedTo(batch, half, halfDepth);
  }

  @Override
  public boolean hasBoxesAndSeeds() {
    return batched().hasBoxesAndSeeds();
  }

  @Override
  public void boxes(float threshold, BoxSink sink) {
    batched().boxes(threshold, sink);
  }

  @Override
  public void seeds(float threshold, PointSink sink) {
    batched().seeds(threshold, sink);
  }
}
