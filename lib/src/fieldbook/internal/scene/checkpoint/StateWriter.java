package fieldbook.internal.scene.checkpoint;

import fieldbook.internal.engine.base.SerialCopy;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Writes objects and all that they hold. {@link StateReader} reads them back. */
@SuppressWarnings("EnumOrdinal") // The same release reads it back.
final class StateWriter {
  static final int DEEPEST = 500;
  static final int LARGEST = 64 << 20;

  private final DataOutputStream out;
  private final StorableClasses storable;
  private final SetupObjects setupObjects;
  private final List<Object> stages;
  private final IdentityHashMap<Object, Integer> written = new IdentityHashMap<>();
  private int depth;

  /** {@code stages} are the objects that the stage keeps by other means. */
  StateWriter(
      DataOutputStream out,
      StorableClasses storable,
      SetupObjects setupObjects,
      List<Object> stages) {
    this.out = out;
    this.storable = storable;
    this.setupObjects = setupObjects;
    this.stages = stages;
  }

  void write(@Nullable Object object) throws IOException {
    if (object == null) {
      out.write(StorageKind.NULL.ordinal());
      return;
    } else if (written.containsKey(object)) {
      out.write(StorageKind.AGAIN.ordinal());
      out.writeInt(written.get(object));
      return;
    }
    for (int i = 0; i < stages.size(); i++) {
      if (stages.get(i) == object) {
        out.write(StorageKind.STAGES.ordinal());
        out.writeInt(i);
        return;
      }
    }
    StorageKind kind = storable.kind(object);
    if (kind == null || (kind == StorageKind.FIXED && !setupObjects.hasUnchanged(object))) {
      Class<?> type = object.getClass();
      throw new CannotStore(type.isHidden() ? "a lambda" : "a " + type.getSimpleName());
    } else if (++depth > DEEPEST || out.size() > LARGEST) {
      throw new CannotStore("too many objects");
    }
    out.write(kind.ordinal());
    if (kind == StorageKind.VALUE) {
      writeValue(object);
    } else {
      written.put(object, written.size());
      writeObject(object, kind);
    }
    depth--;
  }

  private void writeValue(Object value) throws IOException {
    Class<?> type = value instanceof Enum<?> one ? one.getDeclaringClass() : value.getClass();
    out.writeUTF(type.getName());
    String text = value instanceof Enum<?> one ? one.name() : value.toString();
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private void writeObject(Object object, StorageKind kind) throws IOException {
    out.writeLong(setupObjects.number(object));
    out.writeUTF(StorableClasses.nameOf(object));
    out.writeUTF(object instanceof Enum<?> constant ? constant.name() : "");
    if (object instanceof Random random) {
      out.writeLong(seedOf(random));
    } else if (kind == StorageKind.ARRAY && !(object instanceof Object[])) {
      writeNumbers(object);
    } else {
      List<@Nullable Object> parts = storable.parts(object, kind);
      out.writeInt(parts.size());
      for (Object part : parts) {
        write(part);
      }
    }
  }

  /** A Random's serial form ends with a flag, a spare Gaussian, the seed and an end mark. */
  private static long seedOf(Random random) {
    ByteBuffer form = ByteBuffer.wrap(SerialCopy.bytes(random));
    if (form.get(form.limit() - 18) != 0) {
      throw new CannotStore("half of a pair of Gaussian random numbers");
    }
    return form.getLong(form.limit() - 9);
  }

  private void writeNumbers(Object array) throws IOException {
    int length = Array.getLength(array);
    if (length > LARGEST / 8) {
      throw new CannotStore("too large an array");
    }
    out.writeInt(length);
    out.write(NumberArrays.toBytes(array));
  }
}
