package fieldbook.field;

import fieldbook.base.Internal;
import org.jspecify.annotations.Nullable;

/** What a solid can tell the searches, which other fields cannot. */
@Internal
public interface SolidField {
  /** A box that holds the solid, which may lie anywhere in space. */
  Extent extent();

  /** Whether any part of it has been given a colour. */
  boolean hasColors();

  /** The box that holds a solid, with or without a tint. Null for any other field. */
  static @Nullable Extent extentOf(Field field) {
    if (field instanceof Tinted tinted) {
      return extentOf(tinted.shape());
    }
    return field instanceof SolidField solid ? solid.extent() : null;
  }
}
