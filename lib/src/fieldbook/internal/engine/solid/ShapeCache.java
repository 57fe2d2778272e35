package fieldbook.internal.engine.solid;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.FileStamp;
import fieldbook.internal.engine.files.Photos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Keeps the last few shapes from files and words, so that a sketch can ask for one in every frame.
 */
public final class ShapeCache {
  private static final int KEPT = 32;
  private static final int LARGEST_MESH_MEGABYTES = 100;
  private static final int LARGEST_SVG_MEGABYTES = 10;
  private static final Map<List<Object>, Object> MADE = new LinkedHashMap<>(KEPT, 1, true);

  private ShapeCache() {}

  static synchronized <T> T keep(List<Object> recipe, Class<T> type, Supplier<T> maker) {
    Object made = MADE.get(recipe);
    if (made == null) {
      made = Objects.requireNonNull(maker.get());
      MADE.put(recipe, made);
    }
    if (MADE.size() > KEPT) {
      MADE.remove(MADE.keySet().iterator().next());
    }
    return type.cast(made);
  }

  public static StoredShape load(Path named, boolean trueSize) {
    Path file = found(named);
    return keep(
        List.of(FileStamp.of(List.of(file.toAbsolutePath())), trueSize),
        StoredShape.class,
        () -> read(file, trueSize));
  }

  /** As loadImage() does, this takes a file that lies beside the sketch instead of in data/. */
  private static Path found(Path file) {
    Path folder = file.getParent();
    if (Files.exists(file) || folder == null || !folder.endsWith("data")) {
      return file;
    }
    Path beside = folder.resolveSibling(file.getFileName());
    return Files.exists(beside) ? beside : file;
  }

  private static StoredShape read(Path file, boolean trueSize) {
    String kind = AtomicFile.extension(file);
    Picture photo = kind.matches("svg|stl|obj") ? null : Photos.read(file);
    try {
      if (photo != null && trueSize) {
        throw new BadInput("an image has no true size; use Solid.load(), and then scale()");
      } else if (photo != null) {
        return Outlines.dark(photo);
      }
      Limits.check(
          "its size in MB",
          Math.ceil(Files.size(file) / 1048576.0),
          0,
          kind.equals("svg") ? LARGEST_SVG_MEGABYTES : LARGEST_MESH_MEGABYTES);
      byte[] bytes = Files.readAllBytes(file);
      return kind.equals("svg")
          ? Outlines.svg(bytes, trueSize)
          : MeshShape.of(
              kind.equals("stl") ? MeshReader.fromStl(bytes) : MeshReader.fromObj(bytes), trueSize);
    } catch (IOException e) {
      throw new BadInput("cannot read " + file + ": " + AtomicFile.reason(e), e);
    } catch (BadInput e) {
      throw new BadInput("cannot make a solid of " + file + ": " + e.getMessage(), e);
    }
  }
}
