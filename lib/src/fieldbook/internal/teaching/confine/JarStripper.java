package fieldbook.internal.teaching.confine;

import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.output.gl.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;

/**
 * Cuts the jars in a hand-in's code folder down to their classes. The compiler would run a plug-in
 * that a jar declares, and follow its manifest to other jars.
 */
public final class JarStripper {
  private static final int MOST_BYTES = 50 << 20;

  private JarStripper() {}

  /** Rewrites the jars of a sketch that is a scratch copy, and returns their classes by name. */
  public static Map<String, byte[]> strip(Sketch copy) {
    Map<String, byte[]> all = new TreeMap<>();
    for (Path jar : copy.jars()) {
      int used = all.values().stream().mapToInt(bytes -> bytes.length).sum();
      read(jar, MOST_BYTES - used).forEach(all::putIfAbsent);
    }
    replace(copy, all);
    return all;
  }

  /** Leaves the copy with a code folder that holds these classes, and nothing else. */
  public static void replace(Sketch copy, Map<String, byte[]> classes) {
    Path code = folder(copy);
    try {
      FileTrees.remove(code);
      Files.createDirectory(code);
    } catch (IOException e) {
      throw AtomicFile.failure(code, e);
    }
    if (!classes.isEmpty()) {
      AtomicFile.write(
          code.resolve("classes.jar"),
          out -> {
            ZipOutputStream zip = new ZipOutputStream(out);
            for (Map.Entry<String, byte[]> type : classes.entrySet()) {
              zip.putNextEntry(new ZipEntry(type.getKey().replace('.', '/') + ".class"));
              zip.write(type.getValue());
            }
            zip.finish();
          });
    }
  }

  static Path folder(Sketch sketch) {
    return sketch.folder().resolve("code");
  }

  private static Map<String, byte[]> read(Path jar, int room) {
    Map<String, byte[]> classes = new TreeMap<>();
    int left = room;
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : zip.stream().toList()) {
        String name = entry.getName().replaceFirst("\\.class$", "");
        if (name.equals(entry.getName()) || name.matches(".*[-.].*") || isProvided(name)) {
          continue;
        }
        try (InputStream in = zip.getInputStream(entry)) {
          byte[] bytes = in.readNBytes(left + 1);
          left -= bytes.length;
          if (left < 0) {
            throw new SketchError(problem(jar, "its classes are past the limit of 50 MB"));
          } else if (new ClassReader(bytes).getClassName().equals(name)) {
            classes.put(name.replace('/', '.'), bytes);
          }
        }
      }
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new SketchError(problem(jar, "it is damaged, or no jar"), e);
    }
    return classes;
  }

  private static Problem problem(Path jar, String message) {
    return new Problem(String.valueOf(jar.getFileName()), 0, "", message);
  }

  /** Whether Java, Processing, Fieldbook or an installed library has a class of this name. */
  static boolean isProvided(String internalName) {
    return ClassLoader.getSystemResource(internalName + ".class") != null;
  }
}
