package fieldbook.internal.engine.solid;

import fieldbook.base.Colors;
import fieldbook.field.Field;
import java.io.Serializable;

/** A solid's value and colour together, so that one pass through its parts gives both. */
public interface ColoredShape extends Serializable {
  /** The colour of a part that has been given none. */
  int BARE = 0xffe6e0f0;

  /** A colour of 0 is none. */
  record Sample(float value, int color) {
    public int colorOr(int bare) {
      return color == 0 ? bare : color;
    }

    public Sample mixed(int other, float share, float newValue) {
      return new Sample(
          newValue,
          color == other
              ? color
              : Colors.mix(colorOr(BARE), other == 0 ? BARE : other, Math.min(1, share)));
    }
  }

  Sample at(float x, float y, float z);

  /** The colour alone, or 0 for none. */
  default int colorAt(float x, float y, float z) {
    return at(x, y, z).color();
  }

  /** A shape with a tint of its own. Its colour needs none of the work of its value. */
  record Tinted(Field shape, Field.Tint tint) implements ColoredShape {
    @Override
    public Sample at(float x, float y, float z) {
      return new Sample(shape.at(x, y, z), colorAt(x, y, z));
    }

    @Override
    public int colorAt(float x, float y, float z) {
      return tint.colorAt(x, y, z) | 0xff000000;
    }
  }
}
