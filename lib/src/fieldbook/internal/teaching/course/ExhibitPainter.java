package fieldbook.internal.teaching.course;

import fieldbook.base.Picture;
import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.engine.files.Photos;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.coobird.thumbnailator.Thumbnails;

/** Draws an exercise's pictures, each under its title. */
final class ExhibitPainter {
  private final Map<List<Object>, BufferedImage> shrunk = new HashMap<>();

  /** Fits the pictures into some room, side by side or one above another: whichever is larger. */
  void draw(CardPainter ink, List<Exhibit> exhibits, float width, float height, Font font) {
    if (exhibits.isEmpty()) {
      return;
    }
    int count = exhibits.size();
    float gap = font.getSize2D();
    float title = 1.7f * font.getSize2D();
    Picture first = exhibits.get(0).picture();
    float aspect = (float) first.width() / first.height();
    float inRow = Math.min((width - gap * (count - 1)) / count, (height - title) * aspect);
    float inColumn = Math.min(width, (height / count - title) * aspect);
    boolean isRow = inRow >= inColumn;
    float wide = Math.max(inRow, inColumn);
    float high = wide / aspect;
    if (high < 1) {
      return;
    }
    float left = (width - (isRow ? count * (wide + gap) - gap : wide)) / 2;
    float top = (height - (isRow ? 1 : count) * (high + title)) / 2;
    shrunk.keySet().retainAll(exhibits.stream().map(one -> List.of(one, wide)).toList());
    for (int i = 0; i < count; i++) {
      Exhibit exhibit = exhibits.get(i);
      Picture picture = exhibit.picture();
      float zoom = Math.min(wide / picture.width(), high / picture.height());
      float x = left + (isRow ? i * (wide + gap) : 0);
      float y = top + title + (isRow ? 0 : i * (high + title));
      ink.text(
          CardPainter.fit(exhibit.title(), font, wide),
          x + 2,
          y - title / 2,
          font,
          CardPainter.DIM);
      BufferedImage image =
          shrunk.computeIfAbsent(List.of(exhibit, wide), key -> smoothed(picture, zoom));
      ink.image(image, x, y, zoom * picture.width(), zoom * picture.height(), 6);
      ink.frame(x, y, zoom * picture.width(), zoom * picture.height(), 6, 1, 0x40ffffff);
    }
  }

  /**
   * Drawing takes in only four pixels for each, so at a third of the size thin lines would vanish.
   */
  private static BufferedImage smoothed(Picture picture, float zoom) {
    try {
      return zoom > 0.45f
          ? Photos.view(picture)
          : Thumbnails.of(Photos.view(picture)).scale(2 * zoom).asBufferedImage();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
