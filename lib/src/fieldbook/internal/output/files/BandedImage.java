package fieldbook.internal.output.files;

import fieldbook.base.Picture;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.util.function.IntConsumer;

/**
 * A tall image of which only one band of rows exists at a time, for a writer that asks for one row
 * after another.
 */
public final class BandedImage extends BufferedImage {
  private final int height;
  private final IntConsumer fill;
  private int filledFrom = -1;

  /** {@code fill} is given a row, and fills the band with the rows from that one on. */
  public BandedImage(Picture band, int height, IntConsumer fill) {
    this(Png.image(band), height, fill);
  }

  private BandedImage(BufferedImage band, int height, IntConsumer fill) {
    super(band.getColorModel(), band.getRaster(), band.isAlphaPremultiplied(), null);
    this.height = height;
    this.fill = fill;
  }

  @Override
  public int getHeight() {
    return height;
  }

  @Override
  public Raster getData(Rectangle row) {
    int top = row.y - row.y % super.getHeight();
    if (top != filledFrom) {
      fill.accept(top);
      filledFrom = top;
    }
    return super.getData(new Rectangle(row.x, row.y - top, row.width, row.height))
        .createTranslatedChild(row.x, row.y);
  }
}
