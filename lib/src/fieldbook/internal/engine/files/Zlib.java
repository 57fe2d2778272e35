package fieldbook.internal.engine.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;

/** Compresses bytes in memory. */
public final class Zlib {
  private Zlib() {}

  public static byte[] pack(byte[] bytes) {
    try (InputStream in = new DeflaterInputStream(new ByteArrayInputStream(bytes))) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Stops after {@code most} bytes, since a few packed ones can stand for gigabytes. */
  public static byte[] unpack(byte[] packed, int most) throws IOException {
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
      return in.readNBytes(most);
    }
  }
}
