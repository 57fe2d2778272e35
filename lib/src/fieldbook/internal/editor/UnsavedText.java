package fieldbook.internal.editor;

import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.files.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;

/**
 * A copy of text that has not been saved, which outlives a crash. It is in the user's home folder,
 * since the sketch's own may be read-only or on a drive that has gone.
 */
final class UnsavedText {
  /** {@code hasConflict} is whether the file has changed since the text was typed. */
  record Recovered(String text, boolean hasConflict) {}

  private final Path copy;

  UnsavedText(Path file) {
    String name = digest(file.toAbsolutePath().toString().getBytes(StandardCharsets.UTF_8));
    copy = Path.of(System.getProperty("user.home"), ".fieldbook", "unsaved", name + ".txt");
  }

  private static String digest(byte[] bytes) {
    return UUID.nameUUIDFromBytes(bytes).toString();
  }

  /** Its first line tells which version of the file the text started from. */
  void keep(String text, FileText base) {
    byte[] bytes = (digest(base.bytes()) + "\n" + text).getBytes(StandardCharsets.UTF_8);
    AtomicFile.write(copy, out -> out.write(bytes));
  }

  void forget() {
    copy.toFile().delete();
  }

  Optional<Recovered> recover(FileText file) {
    if (!Files.exists(copy)) {
      return Optional.empty();
    }
    try {
      String[] parts = Files.readString(copy).split("\n", 2);
      return Optional.of(
          new Recovered(parts[parts.length - 1], !parts[0].equals(digest(file.bytes()))));
    } catch (IOException e) {
      throw new Failure(
          "cannot read your unsaved text in " + copy + ": " + AtomicFile.reason(e), e);
    }
  }
}
