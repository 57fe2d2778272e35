package fieldbook.internal.engine.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageMetadata;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.awt.color.ICC_Profile;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Locale;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import net.coobird.thumbnailator.util.exif.ExifUtils;
import net.coobird.thumbnailator.util.exif.Orientation;
import org.jspecify.annotations.Nullable;

/**
 * What a photo's file says about its pixels, and its decoder leaves aside. A photo whose pixels
 * decode is still of use when these notes do not.
 */
final class PhotoMetadata {
  private static final int LARGEST_CHUNK = 16 << 20;

  private final ImageReader reader;
  private final String format;
  private byte[] exif = new byte[0];
  private byte[] profile = new byte[0];

  /** It looks through the file before the decoder does, and leaves the stream at its start. */
  PhotoMetadata(ImageReader reader, ImageInputStream in) throws IOException {
    this.reader = reader;
    format = reader.getFormatName().toLowerCase(Locale.ROOT);
    if (format.equals("png") || format.equals("webp")) {
      try {
        readChunks(in, format.equals("png"));
      } catch (EOFException e) {
        in.setByteOrder(ByteOrder.BIG_ENDIAN);
        in.seek(0);
      }
    }
  }

  /** Which way up it was taken. */
  @Nullable Orientation orientation() {
    try {
      return switch (format) {
        case "jpeg" -> ExifUtils.getExifOrientation(reader, 0);
        case "png", "webp" -> fromExif();
        default -> fromTiff();
      };
    } catch (IOException | RuntimeException e) {
      return null;
    }
  }

  private @Nullable Orientation fromTiff() throws IOException {
    return reader.getImageMetadata(0) instanceof TIFFImageMetadata tiff
        ? fromTag(tiff.getTIFFField(TIFF.TAG_ORIENTATION))
        : null;
  }

  /** Some programs keep the six bytes that come before the block in a JPEG. */
  private @Nullable Orientation fromExif() throws IOException {
    int start = new String(exif, ISO_8859_1).startsWith("Exif") ? 6 : 0;
    Directory tags =
        new TIFFReader().read(new ByteArrayImageInputStream(exif, start, exif.length - start));
    return fromTag(tags.getEntryById(TIFF.TAG_ORIENTATION));
  }

  private static @Nullable Orientation fromTag(@Nullable Entry tag) {
    return tag == null ? null : Orientation.typeOf(((Number) tag.getValue()).intValue());
  }

  /** A PNG's colour profile. The decoders of the other formats apply theirs. */
  @Nullable ICC_Profile profile() {
    try {
      // The chunk has a name, a zero, a byte for the method, and the compressed profile.
      int start = new String(profile, ISO_8859_1).indexOf(0) + 2;
      return ICC_Profile.getInstance(
          Zlib.unpack(Arrays.copyOfRange(profile, start, profile.length), LARGEST_CHUNK));
    } catch (IOException | RuntimeException e) {
      return null;
    }
  }

  /**
   * Goes on to the end of the file. A PNG's chunk is a length, a name, the data and a checksum. A
   * WebP's is a name, a length and the data, padded to an even size.
   */
  private void readChunks(ImageInputStream in, boolean png) throws IOException {
    in.setByteOrder(png ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    in.seek(png ? 8 : 12);
    byte[] name = new byte[4];
    while (true) {
      long length = png ? in.readUnsignedInt() : 0;
      in.readFully(name);
      length = png ? length : in.readUnsignedInt();
      long next = in.getStreamPosition() + length + (png ? 4 : length % 2);
      String kind = new String(name, ISO_8859_1);
      if (kind.matches("eXIf|EXIF|iCCP") && length <= LARGEST_CHUNK) {
        byte[] data = new byte[(int) length];
        in.readFully(data);
        profile = kind.equals("iCCP") ? data : profile;
        exif = kind.equals("iCCP") ? exif : data;
      }
      in.seek(next);
    }
  }
}
