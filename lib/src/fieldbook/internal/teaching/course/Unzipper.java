package fieldbook.internal.teaching.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Unpacks zips, up to one limit for them all. It makes only plain files, never links. */
final class Unzipper {
  private static final int MOST_ENTRIES = 20_000;
  private static final Pattern MAC_DEBRIS = Pattern.compile("(?s)(.*/)?(__MACOSX(/.*)?|\\._[^/]*)");

  private long room = Quotas.MOST_BYTES;
  private int entries;

  /** A Mac adds these beside each file, for its icon and its labels. */
  static boolean isMacDebris(String path) {
    return MAC_DEBRIS.matcher(path).matches();
  }

  /** A Mac writes names in UTF-8 without saying so. Windows uses the format's own character set. */
  private static ZipFile open(Path file) throws IOException {
    try {
      return new ZipFile(file.toFile(), UTF_8);
    } catch (ZipException e) {
      return new ZipFile(file.toFile(), Charset.forName("IBM437"));
    }
  }

  /** A Mac also writes an accent as a character of its own, after its letter. */
  private static String name(ZipEntry entry) {
    return Normalizer.normalize(entry.getName().replace('\\', '/'), Normalizer.Form.NFC);
  }

  void unzip(Path file, Path folder) throws IOException {
    Files.createDirectories(folder);
    try (ZipFile zip = open(file)) {
      List<? extends ZipEntry> wanted =
          zip.stream().filter(entry -> !isMacDebris(name(entry))).toList();
      entries += wanted.size();
      Limits.check("the number of its files", entries, 0, MOST_ENTRIES);
      for (ZipEntry entry : wanted) {
        String name = name(entry);
        Path target = folder.resolve(name).normalize();
        if (!target.startsWith(folder)) {
          throw new IOException(Words.quote(name) + " would lie outside it");
        } else if (entry.getSize() < 0 || entry.getSize() > room) {
          throw new IOException(
              "it unpacks to more than the limit of " + (Quotas.MOST_BYTES >> 20) + " MB");
        }
        room -= entry.getSize();
        if (!name.endsWith("/")) {
          extract(zip, entry, target);
        }
      }
    }
  }

  /** It takes no more than the entry says that it holds. */
  private static void extract(ZipFile zip, ZipEntry entry, Path target) throws IOException {
    Files.createDirectories(Folders.of(target));
    try (InputStream in = zip.getInputStream(entry);
        FileChannel out =
            FileChannel.open(
                target,
                StandardOpenOption.CREATE,
                StandardOpenOption.WRITE,
                StandardOpenOption.TRUNCATE_EXISTING)) {
      out.transferFrom(Channels.newChannel(in), 0, entry.getSize());
    }
  }
}
