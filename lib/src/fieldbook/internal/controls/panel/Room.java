package fieldbook.internal.controls.panel;

/** A rectangle of the window, in the cards' units. */
public record Room(float left, float top, float right, float bottom) {
  /** The room of something that is not shown. */
  public static final Room NONE = new Room(0, 0, 0, 0);

  public static Room at(float left, float top, float width, float height) {
    return new Room(left, top, left + width, top + height);
  }

  public float width() {
    return right - left;
  }

  public float height() {
    return bottom - top;
  }

  public boolean isEmpty() {
    return width() < 1 || height() < 1;
  }

  public boolean contains(float x, float y) {
    return x >= left && x < right && y >= top && y < bottom;
  }

  public boolean overlaps(Room other) {
    return !isEmpty()
        && !other.isEmpty()
        && left < other.right
        && other.left < right
        && top < other.bottom
        && other.top < bottom;
  }

  /** The largest rectangle of some proportions, but at most so wide, in its middle. */
  public Room centred(float aspect, float widest) {
    float wide = Math.min(widest, Math.min(width(), aspect * height()));
    float high = wide / aspect;
    return at(left + (width() - wide) / 2, top + (height() - high) / 2, wide, high);
  }

  public Room times(float factor) {
    return new Room(left * factor, top * factor, right * factor, bottom * factor);
  }
}
