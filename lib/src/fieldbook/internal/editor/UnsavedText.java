package fieldbook.internal.editor;

import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Folders;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * A copy of text that has not been saved, which outlives a crash. It is in the user's home folder,
 * since the sketch's own may be read-only or on a drive that has gone.
 *
 * <p>Each process has a copy of its own, so that two editors on one file cannot lose each other's
 * text.
 */
final class UnsavedText {
  /** {@code hasConflict} is whether the file has changed since the text was typed. */
  record Recovered(String text, boolean hasConflict) {}

  /** What the names of all the copies of this file begin with. */
  private final String prefix;

  private final Path folder;
  private final Path copy;

  UnsavedText(Path file) {
    this(file, Path.of(System.getProperty("user.home")), ProcessHandle.current());
  }

  UnsavedText(Path file, Path home, ProcessHandle editor) {
    folder = home.resolve(".fieldbook").resolve("unsaved");
    prefix = digest(file.toAbsolutePath().toString().getBytes(StandardCharsets.UTF_8));
    copy = copyOf(editor);
  }

  /** A later process may get the same number, but not the same starting time. */
  private Path copyOf(ProcessHandle editor) {
    long start = editor.info().startInstant().map(Instant::getEpochSecond).orElse(0L);
    return folder.resolve(prefix + "-" + editor.pid() + "-" + start + ".txt");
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
    Optional<Path> found = Files.exists(copy) ? Optional.of(copy) : newestAbandonedCopy();
    if (found.isEmpty()) {
      return Optional.empty();
    }
    try {
      Files.move(found.get(), copy);
      String[] parts = Files.readString(copy).split("\n", 2);
      return Optional.of(
          new Recovered(parts[parts.length - 1], !parts[0].equals(digest(file.bytes()))));
    } catch (IOException e) {
      throw new Failure(
          "cannot read your unsaved text in " + found.get() + ": " + AtomicFile.reason(e), e);
    }
  }

  /** Any older ones wait for the next time that the file is opened. */
  private Optional<Path> newestAbandonedCopy() {
    List<Path> copies = new ArrayList<>(Folders.list(folder));
    copies.removeIf(other -> !other.getFileName().toString().startsWith(prefix));
    if (!copies.isEmpty()) {
      ProcessHandle.allProcesses().map(this::copyOf).forEach(copies::remove);
    }
    return copies.stream().max(Comparator.comparingLong(other -> other.toFile().lastModified()));
  }
}
