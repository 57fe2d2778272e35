package fieldbook.internal.engine.files;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Failure;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * A file that is written under another name and renamed when it is complete. After a failure or
 * Ctrl-C nothing is left of it, and any older file of that name is untouched.
 */
public final class AtomicFile implements AutoCloseable {
  /** Writes a file's bytes. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private static final Set<Path> UNFINISHED = new HashSet<>();
  private static final AtomicLong SERIAL = new AtomicLong();
  private static boolean quitting;

  static {
    ShutdownTasks.add(AtomicFile::abandonAll);
  }

  private final Path target;
  private final Path draft;

  public AtomicFile(Path file) {
    if (Files.isDirectory(file)) {
      throw new BadInput(file + " is a folder; name a file in it");
    }
    try {
      // Writing through a link keeps the link.
      target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
      if (Files.exists(target) && !Files.isRegularFile(target)) {
        throw new Failure("cannot write " + file + ": it is a device or a pipe, not a file");
      }
      draft =
          target.resolveSibling(
              ".fieldbook-"
                  + ProcessHandle.current().pid()
                  + "-"
                  + SERIAL.incrementAndGet()
                  + ".part");

      begin(draft);
    } catch (IOException e) {
      throw failure(file, e);
    }
  }

  private static synchronized void begin(Path draft) throws IOException {
    if (quitting) {
      throw new IOException("interrupted");
    }
    if (!Files.isDirectory(Folders.of(draft))) {
      Files.createDirectories(Folders.of(draft));
    }
    UNFINISHED.add(Files.createFile(draft));
  }

  /** Writes a file, replacing any of that name. */
  public static void write(Path file, Content content) {
    try (AtomicFile whole = new AtomicFile(file)) {
      whole.fill(content);
      whole.finish();
    }
  }

  /**
   * Has {@code writer} write the first of stem-001.ext, stem-002.ext and so on that is free. Taking
   * the name and finding it free are one act, so two windows never take the same.
   */
  public static Path writeNew(Path folder, String stem, String extension, Consumer<Path> writer) {
    Path file = reserve(folder, stem, extension);
    try {
      writer.accept(file);
      keep(file);
      return file;
    } finally {
      abandon(file);
    }
  }

  private static Path reserve(Path folder, String stem, String extension) {
    for (int n = 1; ; n++) {
      Path file = folder.resolve(String.format(Locale.ROOT, "%s-%03d.%s", stem, n, extension));
      try {
        begin(file);
        return file;
      } catch (IOException e) {
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
          throw failure(file, e);
        }
      }
    }
  }

  private static synchronized void keep(Path file) {
    UNFINISHED.remove(file);
  }

  /** A file's extension in lower case, without the dot; empty if it has none. */
  public static String extension(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.contains(".")
        ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)
        : "";
  }

  /** A file's name without its extension. */
  public static String stem(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
  }

  /** Where to write. */
  public Path draft() {
    return draft;
  }

  public OutputStream open() throws IOException {
    return new BufferedOutputStream(
        Files.newOutputStream(draft, StandardOpenOption.WRITE), 1 << 16);
  }

  public void fill(Content content) {
    try (OutputStream out = open()) {
      content.writeTo(out);
    } catch (IOException e) {
      throw failure(target, e);
    }
  }

  public void finish() {
    try {
      if (Files.exists(target)
          && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw failure(target, e);
    }
  }

  @Override
  public void close() {
    abandon(draft);
  }

  private static synchronized void abandon(Path draft) {
    if (UNFINISHED.remove(draft)) {
      draft.toFile().delete();
    }
  }

  private static synchronized void abandonAll() {
    quitting = true;
    List.copyOf(UNFINISHED).forEach(AtomicFile::abandon);
  }

  public static Failure failure(Path file, IOException e) {
    return new Failure("cannot write " + file + ": " + reason(e), e);
  }

  /** Java's file exceptions often hold only the path, so this puts their kind into words. */
  public static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "there is no such file or folder";
    } else if (e instanceof AccessDeniedException) {
      return "permission denied";
    } else if (e instanceof FileAlreadyExistsException inTheWay) {
      return inTheWay.getFile() + " is in the way";
    } else if (e instanceof FileSystemException system && system.getReason() != null) {
      return system.getReason();
    }
    return e.getCause() instanceof IOException cause
        ? reason(cause)
        : String.valueOf(e.getMessage());
  }
}
