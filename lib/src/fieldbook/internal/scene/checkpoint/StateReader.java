package fieldbook.internal.scene.checkpoint;

import fieldbook.internal.engine.base.BlankObjects;
import fieldbook.internal.engine.base.ObjectFields;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link StateWriter} wrote. It makes objects only of the classes that {@link
 * StorableClasses} knows, and changes nothing that the sketch holds until {@link #apply}.
 */
@SuppressWarnings("EnumOrdinal") // The same release has written it.
final class StateReader {
  /** Stands for one of the stage's objects that this run has not asked for yet. */
  private static final Object ABSENT = new Object();

  /** Random.setSeed() mixes this into the seed that it is given. */
  private static final long SCRAMBLE = 0x5DEECE66DL;

  private final DataInputStream in;
  private final StorableClasses storable;
  private final SetupObjects setupObjects;
  private final List<Object> stages;
  private final ClassLoader loader;
  private final List<@Nullable Object> read = new ArrayList<>();
  private final List<Runnable> changes = new ArrayList<>();
  private final Map<Class<?>, Supplier<Object>> blanks = new HashMap<>();
  private int depth;

  StateReader(
      DataInputStream in,
      StorableClasses storable,
      SetupObjects setupObjects,
      List<Object> stages,
      ClassLoader loader) {
    this.in = in;
    this.storable = storable;
    this.setupObjects = setupObjects;
    this.stages = stages;
    this.loader = loader;
  }

  void apply() {
    changes.forEach(Runnable::run);
  }

  private static CannotStore misfit() {
    return new CannotStore("other objects than the run that was stored");
  }

  @Nullable Object read() throws IOException, ReflectiveOperationException {
    if (++depth > StateWriter.DEEPEST + 1) {
      throw misfit();
    }
    StorageKind kind = StorageKind.values()[in.readUnsignedByte()];
    Object object =
        switch (kind) {
          case NULL -> null;
          case AGAIN -> Objects.requireNonNull(read.get(in.readInt()));
          case STAGES -> stagesObject(in.readInt());
          case VALUE -> value(type(in.readUTF()), new String(bytes(1), StandardCharsets.UTF_8));
          case FIXED, ARRAY, LIST, RANDOM, RECORD, PLAIN -> object(kind);
        };
    depth--;
    return object;
  }

  private Object stagesObject(int index) {
    return index < stages.size() ? stages.get(index) : ABSENT;
  }

  private Class<?> type(String name) throws ClassNotFoundException {
    return Class.forName(name, false, loader);
  }

  /** A count, which cannot be more than the bytes that are left. */
  private int count(int width) throws IOException {
    int count = in.readInt();
    if (count < 0 || (long) count * width > in.available()) {
      throw misfit();
    }
    return count;
  }

  private byte[] bytes(int width) throws IOException {
    return in.readNBytes(count(width) * width);
  }

  private static Object value(Class<?> type, String text) {
    if (type.isEnum()) {
      return Arrays.stream(type.getEnumConstants())
          .filter(constant -> ((Enum<?>) constant).name().equals(text))
          .findFirst()
          .orElseThrow(StateReader::misfit);
    }
    return switch (type.getName()) {
      case "java.lang.Float" -> Float.valueOf(text);
      case "java.lang.Double" -> Double.valueOf(text);
      case "java.lang.Integer" -> Integer.valueOf(text);
      case "java.lang.Long" -> Long.valueOf(text);
      case "java.lang.Short" -> Short.valueOf(text);
      case "java.lang.Byte" -> Byte.valueOf(text);
      case "java.lang.Boolean" -> Boolean.valueOf(text);
      case "java.lang.Character" -> Character.valueOf(text.charAt(0));
      default -> text;
    };
  }

  private Object object(StorageKind kind) throws IOException, ReflectiveOperationException {
    Object match = setupObjects.object(in.readLong());
    String name = in.readUTF();
    String constant = in.readUTF();
    match = match != null && StorableClasses.nameOf(match).equals(name) ? match : null;
    Class<?> type =
        match != null ? match.getClass() : kind == StorageKind.FIXED ? Void.class : type(name);
    if (kind != (match != null ? storable.kind(match) : storable.kind(type))) {
      throw misfit();
    }
    int place = read.size();
    read.add(null);
    if (!constant.isEmpty()) {
      match = value(type.isEnum() ? type : Objects.requireNonNull(type.getSuperclass()), constant);
    }
    if (kind == StorageKind.RANDOM) {
      Random random = match != null ? (Random) match : new Random();
      long seed = in.readLong();
      changes.add(() -> random.setSeed(seed ^ SCRAMBLE));
      read.set(place, random);
    } else if (kind == StorageKind.ARRAY && type.getComponentType().isPrimitive()) {
      int width = NumberArrays.width(type.getComponentType());
      byte[] numbers = bytes(width);
      Object array = array(type, numbers.length / width, match);
      changes.add(() -> NumberArrays.fill(array, numbers));
      read.set(place, array);
    } else {
      holder(kind, type, match, place);
    }
    return Objects.requireNonNull(read.get(place));
  }

  private static Object array(Class<?> type, int length, @Nullable Object match) {
    return match != null && Array.getLength(match) == length
        ? match
        : Array.newInstance(type.getComponentType(), length);
  }

  /** It is entered at its place before its parts are read, since those may lead back to it. */
  private void holder(StorageKind kind, Class<?> type, @Nullable Object match, int place)
      throws IOException, ReflectiveOperationException {
    int count = count(1);
    Object holder =
        kind == StorageKind.ARRAY
            ? array(type, count, match)
            : match != null || kind == StorageKind.RECORD ? match : blank(kind, type);
    read.set(place, holder);
    List<@Nullable Object> parts = new ArrayList<>();
    while (parts.size() < count) {
      parts.add(read());
    }
    if (kind == StorageKind.RECORD) {
      read.set(place, record(type, parts));
    } else if (kind == StorageKind.PLAIN) {
      List<Field> fields = storable.fields(type);
      if (fields.size() != count) {
        throw misfit();
      }
      for (int i = 0; i < count; i++) {
        set(fields.get(i), holder, parts.get(i));
      }
    } else if (parts.stream().anyMatch(part -> part == ABSENT)) {
      throw misfit();
    } else if (holder instanceof Object[] array) {
      Object[] items = parts.toArray(Arrays.copyOf(array, count));
      changes.add(() -> System.arraycopy(items, 0, array, 0, count));
    } else if (kind == StorageKind.LIST) {
      @SuppressWarnings("unchecked") // It gets back the items that it had.
      Collection<@Nullable Object> list =
          (Collection<@Nullable Object>) Objects.requireNonNull(holder);
      changes.add(list::clear);
      changes.add(() -> list.addAll(parts));
    } else if (!holdsThese(Objects.requireNonNull(holder), parts)) {
      throw misfit();
    }
  }

  /** What a lambda has captured cannot be replaced, so it must have been filled in its place. */
  private boolean holdsThese(Object fixed, List<@Nullable Object> parts) {
    List<@Nullable Object> own = storable.parts(fixed, StorageKind.FIXED);
    boolean same = own.size() == parts.size();
    for (int i = 0; same && i < own.size(); i++) {
      same = isSame(own.get(i), parts.get(i));
    }
    return same;
  }

  private boolean isSame(@Nullable Object one, @Nullable Object other) {
    StorageKind kind = one == null ? null : storable.kind(one);
    return kind == StorageKind.VALUE || kind == StorageKind.RECORD
        ? Objects.equals(one, other)
        : one == other;
  }

  private Object blank(StorageKind kind, Class<?> type) throws ReflectiveOperationException {
    return kind == StorageKind.LIST
        ? type.getConstructor().newInstance()
        : blanks.computeIfAbsent(type, key -> BlankObjects.of(key, Object.class)).get();
  }

  private Object record(Class<?> type, List<@Nullable Object> parts)
      throws ReflectiveOperationException {
    List<String> names = storable.fields(type).stream().map(Field::getName).toList();
    RecordComponent[] components = type.getRecordComponents();
    Constructor<?> constructor =
        type.getDeclaredConstructor(
            Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
    constructor.setAccessible(true);
    return constructor.newInstance(
        Arrays.stream(components).map(one -> parts.get(names.indexOf(one.getName()))).toArray());
  }

  /** {@code owner} is null for a static field. */
  void set(Field field, @Nullable Object owner, @Nullable Object value) {
    if (value == ABSENT) {
      return;
    } else if (owner == null && Modifier.isFinal(field.getModifiers())) {
      if (!isSame(ObjectFields.get(field, null), value)) {
        throw misfit();
      }
      return;
    }
    Class<?> wanted = MethodType.methodType(field.getType()).wrap().returnType();
    if (value == null ? field.getType().isPrimitive() : !wanted.isInstance(value)) {
      throw misfit();
    }
    changes.add(
        () -> {
          try {
            field.set(owner, value);
          } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
          }
        });
  }
}
