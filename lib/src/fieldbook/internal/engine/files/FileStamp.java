package fieldbook.internal.engine.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Tells whether files have been saved, without reading them. */
public final class FileStamp {
  private FileStamp() {}

  /** A value that equals an earlier one only if none of the files has been saved since. */
  public static List<Object> of(List<Path> files) {
    List<Object> stamp = new ArrayList<>(files);
    for (Path file : files) {
      try {
        BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
        Collections.addAll(stamp, now.lastModifiedTime(), now.size(), now.fileKey());
      } catch (IOException e) {
        stamp.add("gone");
      }
    }
    return stamp;
  }
}
