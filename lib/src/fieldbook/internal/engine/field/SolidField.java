package fieldbook.internal.engine.field;

import fieldbook.field.Field;
import org.jspecify.annotations.Nullable;

/** What a solid can tell the searches, which other fields cannot. */
public interface SolidField {
  /** A box that holds the solid, which may lie anywhere in space. */
  Extent extent();

  /** Whether any part of it has been given a colour. */
  boolean hasColors();

  /** The box that holds a solid, with or without a tint. Null for any other field. */
  static @Nullable Extent extentOf(Field field) {
    if (field instanceof TintedField tinted) {
      return extentOf(tinted.shape());
    }
    return field instanceof SolidField solid ? solid.extent() : null;
  }
}
