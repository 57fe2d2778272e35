package fieldbook.field;

import fieldbook.base.Colors;
import org.jspecify.annotations.Nullable;

/** A field with colours of its own. All else is its shape's. */
record Tinted(Field shape, Field.Tint tint) implements Field, Field.Tint {
  /** {@code shape}, in the colours of {@code original} if that has any. */
  static Field like(Field original, Field shape) {
    return original instanceof Field.Tint tint && tint.hasColors()
        ? new Tinted(shape, tint)
        : shape;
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
    shape.sample(batch);
  }

  @Override
  public void shade(Batch batch, float step) {
    shape.shade(batch, step);
    // Processing's color() and lerpColor() keep their working in the canvas, so threads take turns.
    synchronized (Tinted.class) {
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
  public @Nullable Extent solidExtent() {
    return shape.solidExtent();
  }

  @Override
  public boolean isColored() {
    return true;
  }

  @Override
  public boolean isBounded() {
    return shape.isBounded();
  }

  @Override
  public void bound(Batch batch, float half, float halfDepth) {
    shape.bound(batch, half, halfDepth);
  }

  @Override
  public boolean shortens() {
    return shape.shortens();
  }

  @Override
  public Field within(Batch batch, float half, float halfDepth) {
    return shape.within(batch, half, halfDepth);
  }

  @Override
  public boolean isGuided() {
    return shape.isGuided();
  }

  @Override
  public void boxes(float level, BoxSink sink) {
    shape.boxes(level, sink);
  }

  @Override
  public void seeds(float level, PointSink sink) {
    shape.seeds(level, sink);
  }
}
