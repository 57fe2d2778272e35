package fieldbook.field;

import fieldbook.internal.engine.field.TintedField;
import java.io.Serializable;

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
  }

  /** A field whose surface has these colours. */
  static Field colored(Field field, Tint tint) {
    return new TintedField(field, tint);
  }

  /**
   * The value at a point. It may be called more than once for a point. Code that changes nothing is
   * called from several threads at once. Any other, such as code that calls random(), is called
   * from one thread, always in the same order.
   */
  float at(float x, float y, float z);
}
