package fieldbook.param;

/** An opaque colour, written #rrggbb in scenes and in --set. */
public interface ColorParam extends Setting<ColorParam> {
  /** As 0xAARRGGBB, ready for fill() or background(). */
  int get();

  void set(int color);
}
