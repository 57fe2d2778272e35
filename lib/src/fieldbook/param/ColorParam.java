package fieldbook.param;

import fieldbook.base.ColorText;
import fieldbook.base.Internal;

/** An opaque colour, written #rrggbb in scenes and in --set. */
public final class ColorParam extends Setting<ColorParam> {
  private final int initial;
  private int color;

  @Internal
  public ColorParam(String name, int initial) {
    super(name);
    this.initial = initial | 0xff000000;
    this.color = this.initial;
  }

  /** As 0xAARRGGBB, ready for fill() or background(). */
  public int get() {
    settle();
    return color;
  }

  public void set(int color) {
    settle();
    this.color = color | 0xff000000;
  }

  @Override
  void parse(String text) {
    set(ColorText.parse(name(), text));
  }

  @Internal
  @Override
  public Object value() {
    return ColorText.format(get());
  }

  @Internal
  @Override
  public Object initial() {
    return ColorText.format(initial);
  }

  @Override
  ColorParam self() {
    return this;
  }
}
