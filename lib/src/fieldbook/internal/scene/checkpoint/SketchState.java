package fieldbook.internal.scene.checkpoint;

import fieldbook.internal.engine.base.ObjectFields;
import fieldbook.internal.engine.bytecode.SketchClasses;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * One load's fields, and all that they lead to, as bytes. The bytes fit only a run of the very same
 * code, so they are never the only record of anything.
 */
public final class SketchState {
  /** The most bytes that a state may have. */
  public static final int LARGEST = StateWriter.LARGEST;

  private final Object sketch;
  private final StorableClasses storable;
  private final List<Class<?>> classes;
  private final List<Field> statics;
  private final SetupObjects setupObjects;

  /**
   * Takes stock of a sketch whose setup() has just run.
   *
   * @param roots all that will ever be stored besides the sketch, in an order that runs agree on
   * @param isFixed knows the library's objects that hold nothing that needs storing
   */
  public SketchState(Object sketch, List<Object> roots, Predicate<Object> isFixed) {
    this.sketch = sketch;
    storable = new StorableClasses(sketch, isFixed);
    classes = classesOf(sketch.getClass());
    statics =
        classes.stream()
            .flatMap(type -> StorableClasses.readable(ObjectFields.staticsOf(type)))
            .toList();
    List<Object> all = new ArrayList<>(List.of(sketch));
    statics.forEach(
        field -> all.add(Objects.requireNonNullElse(ObjectFields.get(field, null), "")));
    all.addAll(roots);
    setupObjects = new SetupObjects(storable, all);
  }

  /** With no host, as in the Processing IDE, all of a sketch's classes are inside its own. */
  private static List<Class<?>> classesOf(Class<?> main) {
    Stream<Class<?>> classes =
        main.getClassLoader() instanceof SketchClasses loader
            ? loader.sketchClasses()
            : Stream.of(main.getNestMembers());
    return classes.sorted(Comparator.comparing(Class::getName)).toList();
  }

  private long checksumOfCode() throws IOException {
    CRC32 sum = new CRC32();
    for (Class<?> type : classes) {
      try (InputStream in =
          type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
        sum.update(in == null ? new byte[0] : in.readAllBytes());
      }
    }
    return sum.getValue();
  }

  /**
   * The sketch's fields, and some more objects.
   *
   * @param stages the objects that the stage keeps by other means
   * @throws CannotStore if any of it cannot be stored
   */
  public byte[] write(List<Object> more, List<Object> stages) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.writeLong(checksumOfCode());
      StateWriter writer = new StateWriter(out, storable, setupObjects, stages);
      writer.write(sketch);
      for (Field field : statics) {
        writer.write(ObjectFields.get(field, null));
      }
      writer.write(new ArrayList<>(more));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /**
   * Checks that a state fits this run. Nothing changes until the result is applied.
   *
   * @throws CannotStore if it does not fit
   */
  public Restoration read(byte[] bytes, List<Object> stages) {
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
      if (in.readLong() != checksumOfCode()) {
        throw new CannotStore("other code");
      }
      StateReader reader =
          new StateReader(in, storable, setupObjects, stages, sketch.getClass().getClassLoader());
      reader.read();
      for (Field field : statics) {
        reader.set(field, null, reader.read());
      }
      return new Restoration(reader, (List<?>) Objects.requireNonNull(reader.read()));
    } catch (IOException | ReflectiveOperationException | LinkageError | RuntimeException e) {
      throw e instanceof CannotStore own ? own : new CannotStore("a damaged state");
    }
  }

  /** A state that has been read, and found to fit. */
  public static final class Restoration {
    private final StateReader reader;
    private final List<?> more;

    private Restoration(StateReader reader, List<?> more) {
      this.reader = reader;
      this.more = more;
    }

    /** Puts it into the sketch, and returns the objects that were stored with it. */
    public List<? extends @Nullable Object> apply() {
      reader.apply();
      return more;
    }
  }
}
