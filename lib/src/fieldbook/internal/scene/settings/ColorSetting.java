package fieldbook.internal.scene.settings;

import fieldbook.internal.engine.base.ColorText;
import fieldbook.param.ColorParam;

/** A {@link ColorParam}, with what scenes need of it. */
public final class ColorSetting extends AbstractSetting<ColorSetting> implements ColorParam {
  private final int initial;
  private int color;

  public ColorSetting(String name, int initial) {
    super(name);
    this.initial = initial | 0xff000000;
    this.color = this.initial;
  }

  @Override
  public int get() {
    applyFirstValue();
    return color;
  }

  @Override
  public void set(int color) {
    applyFirstValue();
    this.color = color | 0xff000000;
  }

  @Override
  void parse(String text) {
    set(ColorText.parse(name(), text));
  }

  @Override
  public Object value() {
    return ColorText.format(get());
  }

  @Override
  public Object initial() {
    return ColorText.format(initial);
  }

  @Override
  ColorSetting self() {
    return this;
  }
}
