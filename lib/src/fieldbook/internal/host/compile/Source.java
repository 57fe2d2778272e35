package fieldbook.internal.host.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.output.gl.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;

/** One of a sketch's files, as it was when it was read. */
public final class Source {
  public final Path file;
  private final byte[] bytes;

  public Source(Path file, byte[] bytes) {
    this.file = file;
    this.bytes = bytes.clone();
  }

  public static List<Source> of(Sketch sketch) {
    return sketch.files().stream().map(Source::read).toList();
  }

  public static Source read(Path file) {
    try {
      return new Source(file, Files.readAllBytes(file));
    } catch (IOException e) {
      throw new SketchError(
          new Problem(
              file.getFileName().toString(), 0, "", "cannot be read: " + AtomicFile.reason(e)));
    }
  }

  public byte[] bytes() {
    return bytes.clone();
  }

  public String name() {
    return file.getFileName().toString();
  }

  /** With no byte-order mark, and with each line ended by one newline. */
  public String text() {
    return new String(bytes, UTF_8)
        .replaceFirst("^\uFEFF", "")
        .lines()
        .map(line -> line + "\n")
        .collect(Collectors.joining());
  }

  public Problem problem(int line, String message) {
    return Problem.in(name(), text(), line, message);
  }

  static String digest(List<Source> sources) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      sources.forEach(
          source -> digest.update((source.name() + "\0" + source.text() + "\0").getBytes(UTF_8)));
      return HexFormat.of().formatHex(digest.digest(), 0, 16);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
