package fieldbook.internal.engine.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.twelvemonkeys.imageio.util.IIOUtil;
import fieldbook.base.Colors;
import fieldbook.base.Picture;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Limits;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import net.coobird.thumbnailator.Thumbnails;
import net.coobird.thumbnailator.util.exif.ExifFilterUtils;
import net.coobird.thumbnailator.util.exif.Orientation;

/** Reads photos as people have them: upright, opaque, and small enough for any GPU. */
public final class Photos {
  /** Every OpenGL 3 card takes a texture this wide. */
  private static final int LONGEST_SIDE = 4096;

  private static final int MOST_PIXELS = 2048 * 2048;
  private static final DirectColorModel RGB = new DirectColorModel(24, 0xff0000, 0xff00, 0xff);

  private Photos() {}

  /**
   * Reads JPEG, PNG, WebP, TIFF, GIF or BMP, by content and not by name. Clear parts turn white.
   */
  public static Picture read(Path file) {
    String refusal = "cannot open the image " + file + ": ";
    if (!Files.isRegularFile(file)) {
      throw new BadInput(refusal + "there is no such file");
    }
    try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
      return read(in);
    } catch (BadInput e) {
      throw new BadInput(refusal + e.getMessage(), e);
    } catch (FileNotFoundException e) {
      throw new BadInput(refusal + "permission denied", e);
    } catch (IOException | RuntimeException e) {
      // Decoders meet a damaged file with any exception at all.
      throw new BadInput(refusal + "it is damaged or cut short", e);
    } catch (OutOfMemoryError e) {
      throw new BadInput(refusal + "it needs more memory than Java has; save a smaller copy", e);
    }
  }

  /** The picture that Ripple opens with. */
  public static Picture sample() {
    try (ImageInputStream in =
        new MemoryCacheImageInputStream(
            new ByteArrayInputStream(Assets.bytes("images/pool.jpg")))) {
      return read(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Picture read(ImageInputStream in) throws IOException {
    Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
    if (!readers.hasNext()) {
      byte[] start = new byte[12];
      boolean heic =
          in.read(start) == 12
              && new String(start, 4, 8, UTF_8).matches("ftyp(hei.|hev.|m.f1|avi.)");
      throw new BadInput(
          heic
              ? "it is HEIC or AVIF, which Java cannot read; export it as JPEG or PNG"
              : "it is damaged, or not a JPEG, PNG, WebP, TIFF, GIF or BMP");
    }
    ImageReader reader = readers.next();
    try {
      PhotoMetadata metadata = new PhotoMetadata(reader, in);
      reader.setInput(reader.getFormatName().equalsIgnoreCase("webp") ? ofUnknownLength(in) : in);
      return decode(reader, metadata);
    } finally {
      reader.dispose();
    }
  }

  /**
   * The WebP decoder refuses a file that is far smaller than its picture, which a flat one is. Our
   * own limit on the pixels does that job.
   */
  private static ImageInputStream ofUnknownLength(ImageInputStream in) {
    return new MemoryCacheImageInputStream(IIOUtil.createStreamAdapter(in));
  }

  private static Picture decode(ImageReader reader, PhotoMetadata metadata) throws IOException {
    int width = reader.getWidth(0);
    int height = reader.getHeight(0);
    double area = (double) width * height;
    Limits.check("its size in megapixels", area / 1e6, 0, Limits.IMAGE_MEGAPIXELS);
    double shrink =
        Math.max(
            1,
            Math.max(
                Math.sqrt(area / MOST_PIXELS), (double) Math.max(width, height) / LONGEST_SIDE));
    // Skipping pixels while decoding keeps the whole of a large photo out of memory.
    ImageReadParam every = reader.getDefaultReadParam();
    every.setSourceSubsampling((int) shrink, (int) shrink, 0, 0);
    // A JPEG that is cut short decodes, grey from there on, with only a warning.
    reader.addIIOReadWarningListener(
        (source, warning) -> {
          if (warning.matches("(?is).*(truncated|premature end).*")) {
            throw new BadInput("it is damaged or cut short");
          }
        });
    BufferedImage image = opaque(reader.read(0, every));
    if (shrink > 1) {
      image =
          Thumbnails.of(image)
              .forceSize(
                  (int) Math.max(1, Math.round(width / shrink)),
                  (int) Math.max(1, Math.round(height / shrink)))
              .asBufferedImage();
    }
    ICC_Profile profile = metadata.profile();
    if (profile != null) {
      image = toSrgb(image, new ICC_ColorSpace(profile));
    }
    Orientation turn = metadata.orientation();
    if (turn != null && turn != Orientation.TOP_LEFT) {
      image = ExifFilterUtils.getFilterForOrientation(turn).apply(image);
    }
    Picture picture = new Picture(image.getWidth(), image.getHeight());
    image.getRGB(0, 0, picture.width(), picture.height(), picture.pixels(), 0, picture.width());
    return picture;
  }

  /** The image's numbers are those of another colour space. A grey one's are in its first band. */
  private static BufferedImage toSrgb(BufferedImage image, ColorSpace space) {
    int width = image.getWidth();
    int height = image.getHeight();
    int[] bands = IntStream.range(0, space.getNumComponents()).toArray();
    ColorModel model =
        new ComponentColorModel(space, false, false, Transparency.OPAQUE, DataBuffer.TYPE_BYTE);
    WritableRaster numbers = model.createCompatibleWritableRaster(width, height);
    numbers.setRect(image.getRaster().createChild(0, 0, width, height, 0, 0, bands));
    return new ColorConvertOp(null)
        .filter(new BufferedImage(model, numbers, false, null), view(new Picture(width, height)));
  }

  private static BufferedImage opaque(BufferedImage image) {
    Picture flat = new Picture(image.getWidth(), image.getHeight());
    if (image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
      copyGrey(image, flat);
      return view(flat);
    }
    BufferedImage result = view(flat);
    Graphics2D g = result.createGraphics();
    g.drawImage(image, 0, 0, Color.WHITE, null);
    g.dispose();
    return result;
  }

  /** Java takes grey to be linear light and would brighten it; in files it is as sRGB is. */
  private static void copyGrey(BufferedImage image, Picture into) {
    Raster raster = image.getRaster();
    boolean fractional = raster.getTransferType() >= DataBuffer.TYPE_FLOAT;
    float full =
        fractional ? 1 : (float) Math.pow(2, image.getColorModel().getComponentSize(0)) - 1;
    for (int y = 0; y < into.height(); y++) {
      for (int x = 0; x < into.width(); x++) {
        float grey = raster.getSampleFloat(x, y, 0) / full;
        float alpha = raster.getNumBands() > 1 ? raster.getSampleFloat(x, y, 1) / full : 1;
        into.pixels()[y * into.width() + x] =
            Colors.mix(0xffffff, Colors.of(grey, grey, grey), alpha);
      }
    }
  }

  /** The picture as an image that shares its pixels. */
  public static BufferedImage view(Picture picture) {
    return view(picture, RGB);
  }

  public static BufferedImage view(Picture picture, DirectColorModel model) {
    DataBufferInt pixels = new DataBufferInt(picture.pixels(), picture.pixels().length);
    return new BufferedImage(
        model,
        Raster.createPackedRaster(
            pixels, picture.width(), picture.height(), picture.width(), model.getMasks(), null),
        model.isAlphaPremultiplied(),
        null);
  }
}
