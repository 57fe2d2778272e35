package fieldbook.internal.engine.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.base.Failure;
import java.awt.Font;
import java.awt.FontFormatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** The fonts, shaders and sample image that travel inside the library. */
public final class Assets {
  private Assets() {}

  public static byte[] bytes(String name) {
    try (InputStream in = Assets.class.getResourceAsStream("/fieldbook/data/" + name)) {
      return Objects.requireNonNull(in, name).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Java copies a font from a stream into the temporary folder, where a program that halts would
   * leave it. So the command line, which halts, reads the file beside it.
   */
  public static Font font(String name) {
    String home = System.getProperty("fieldbook.home");
    try {
      return home == null
          ? Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(bytes("fonts/" + name)))
          : Font.createFont(Font.TRUETYPE_FONT, Path.of(home, "data", "fonts", name).toFile());
    } catch (IOException | FontFormatException e) {
      throw new Failure("cannot load the font " + name + "; 'fieldbook doctor' may say why", e);
    }
  }

  public static boolean exists(String name) {
    return Assets.class.getResource("/fieldbook/data/" + name) != null;
  }

  public static String text(String name) {
    return new String(bytes(name), UTF_8);
  }

  /** A text file as an editor saved it, without any byte-order mark. */
  public static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8).replaceFirst("^\uFEFF", "");
  }
}
