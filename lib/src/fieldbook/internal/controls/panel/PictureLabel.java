package fieldbook.internal.controls.panel;

import java.util.ArrayList;
import java.util.List;

/**
 * A word on a picture. Its middle is given as shares of the picture's width and height.
 *
 * @param size how many times as large as usual it is meant to be
 */
public record PictureLabel(String text, float across, float down, float size, int color) {
  private static final float HEIGHT = 18;

  /**
   * Those of some tags that are in a picture of some size, at their usual size. Each stays inside
   * it, and has moved down or up until it is clear of the earlier ones.
   */
  public static List<PictureLabel> spread(List<PictureLabel> tags, float width, float height) {
    List<Room> taken = new ArrayList<>();
    List<PictureLabel> spread = new ArrayList<>();
    for (PictureLabel tag : tags) {
      if (new Room(0, 0, 1, 1).contains(tag.across, tag.down)) {
        Room patch = tag.clearPatch(width, height, taken);
        taken.add(patch);
        float across = (patch.left() + patch.right()) / 2 / width;
        float down = (patch.top() + patch.bottom()) / 2 / height;
        spread.add(new PictureLabel(tag.text, across, down, tag.size, tag.color));
      }
    }
    return spread;
  }

  private Room clearPatch(float width, float height, List<Room> taken) {
    float wide = CardPainter.width(text, CardPainter.BOLD) + 8;
    float left = Math.max(0, Math.min(across * width - wide / 2, width - wide));
    float top = down * height - HEIGHT / 2;
    for (int step = 0; step < height; step++) {
      Room patch = Room.at(left, top + (step % 2 == 0 ? step : -step), wide, HEIGHT);
      if (patch.top() >= 0
          && patch.bottom() <= height
          && taken.stream().noneMatch(patch::overlaps)) {
        return patch;
      }
    }
    return Room.at(left, top, wide, HEIGHT);
  }
}
