package fieldbook.internal.output.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.AlphaMode;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.PictureExtras;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.engine.files.Photos;
import fieldbook.internal.engine.files.Zlib;
import fieldbook.internal.scene.settings.Scene;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.ZipException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * PNGs that carry their scene, in an iTXt chunk with the keyword "fieldbook". The chunk is handled
 * here because ImageIO would inflate it with no limit on its size.
 */
public final class Png {
  private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
  private static final byte[] KEYWORD = "iTXtfieldbook\0".getBytes(UTF_8);

  /** The signature and the IHDR chunk, which must come first. */
  private static final int HEADER_BYTES = 33;

  /** A longer scene is compressed. A short one stays readable in any viewer. */
  private static final int LONGEST_PLAIN = 1 << 16;

  private Png() {}

  public static void write(Picture picture, Scene scene, Path file) {
    write(image(picture), scene, file);
  }

  public static void write(BufferedImage image, Scene scene, Path file) {
    byte[] png = encode(image);
    ByteArrayOutputStream chunk = new ByteArrayOutputStream();
    chunk.writeBytes(KEYWORD);
    byte[] text = SceneWriter.text(scene, Folders.of(file)).getBytes(UTF_8);
    boolean compressed = text.length > LONGEST_PLAIN;
    // After the flag come the method, an empty language and an empty translation of the keyword.
    chunk.writeBytes(new byte[] {(byte) (compressed ? 1 : 0), 0, 0, 0});
    chunk.writeBytes(compressed ? Zlib.pack(text) : text);
    CRC32 crc = new CRC32();
    crc.update(chunk.toByteArray());
    AtomicFile.write(
        file,
        out -> {
          DataOutputStream data = new DataOutputStream(out);
          data.write(png, 0, HEADER_BYTES);
          data.writeInt(chunk.size() - 4);
          chunk.writeTo(data);
          data.writeInt((int) crc.getValue());
          data.write(png, HEADER_BYTES, png.length - HEADER_BYTES);
        });
  }

  /** A plain PNG, with no scene. */
  public static byte[] encode(Picture picture) {
    return encode(image(picture));
  }

  static BufferedImage image(Picture picture) {
    return PictureExtras.alphaMode(picture) == AlphaMode.CLEAR
        ? Alpha.view(picture)
        : Photos.view(picture);
  }

  private static byte[] encode(BufferedImage image) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Whether the stream starts as a PNG does. If not, it is left at its start. */
  static boolean skipSignature(InputStream in) throws IOException {
    in.mark(SIGNATURE.length);
    if (Arrays.equals(in.readNBytes(SIGNATURE.length), SIGNATURE)) {
      return true;
    }
    in.reset();
    return false;
  }

  static byte[] readScene(InputStream stream) throws IOException {
    DataInputStream in = new DataInputStream(stream);
    try {
      while (true) {
        long length = Integer.toUnsignedLong(in.readInt()) + 4;
        byte[] start = in.readNBytes((int) Math.min(length, KEYWORD.length));
        if (Arrays.equals(start, KEYWORD)) {
          return readChunk(in, length - KEYWORD.length);
        } else if (new String(start, UTF_8).startsWith("IEND")) {
          throw new BadInput(
              "this PNG has no scene in it. Only those that Fieldbook wrote have one, and editors"
                  + " and chat programs remove it. To ripple it, use: Ripple --image FILE");
        }
        in.skipNBytes(length - start.length + 4);
      }
    } catch (EOFException | ZipException e) {
      throw damaged();
    }
  }

  private static byte[] readChunk(DataInputStream in, long length) throws IOException {
    if (length > Limits.SCENE_BYTES + 1024) {
      throw Json.tooLarge();
    }
    byte[] body = in.readNBytes((int) length);
    CRC32 crc = new CRC32();
    crc.update(KEYWORD);
    crc.update(body);
    if (in.readInt() != (int) crc.getValue() || body.length < 4) {
      throw damaged();
    }
    // After two bytes on compression come two zero-ended strings, and then the text.
    int at = 2;
    for (int zeros = 0; zeros < 2 && at < body.length; at++) {
      zeros += body[at] == 0 ? 1 : 0;
    }
    byte[] text = Arrays.copyOfRange(body, at, body.length);
    return body[0] == 0 ? text : Zlib.unpack(text, Limits.SCENE_BYTES + 1);
  }

  private static BadInput damaged() {
    return new BadInput("this PNG is damaged or cut short, so its scene cannot be read");
  }
}
