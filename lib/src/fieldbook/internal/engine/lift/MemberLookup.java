package fieldbook.internal.engine.lift;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** Finds classes, fields and methods by the names that bytecode has for them. */
final class MemberLookup {
  /**
   * A class's own and inherited instance fields, in the order of a {@link SymbolicObject}'s parts.
   */
  static final ClassValue<List<java.lang.reflect.Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<java.lang.reflect.Field> computeValue(Class<?> type) {
          return Stream.concat(
                  Stream.ofNullable(type.getSuperclass()).flatMap(parent -> get(parent).stream()),
                  Arrays.stream(type.getDeclaredFields())
                      .filter(field -> !Modifier.isStatic(field.getModifiers())))
              .toList();
        }
      };

  private static final ClassValue<Map<String, Method>> METHODS =
      new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> type) {
          return new ConcurrentHashMap<>();
        }
      };

  private MemberLookup() {}

  static Class<?> type(String internalName, Class<?> user) {
    try {
      return Class.forName(internalName.replace('/', '.'), false, user.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new Unreadable("uses " + internalName + ", which is missing");
    }
  }

  static boolean isJavas(Class<?> type) {
    return type.getClassLoader() == null
        || type.getClassLoader() == ClassLoader.getPlatformClassLoader();
  }

  private static Stream<Class<?>> lineage(Class<?> type) {
    return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass);
  }

  private static Stream<Class<?>> withInterfaces(Class<?> type) {
    return Stream.concat(
        Stream.of(type), Arrays.stream(type.getInterfaces()).flatMap(MemberLookup::withInterfaces));
  }

  static java.lang.reflect.Field field(Class<?> owner, String name) {
    return lineage(owner)
        .flatMap(MemberLookup::withInterfaces)
        .flatMap(type -> Arrays.stream(type.getDeclaredFields()))
        .filter(field -> field.getName().equals(name))
        .findFirst()
        .filter(java.lang.reflect.Field::trySetAccessible)
        .orElseThrow(
            () -> new Unreadable("reads the field " + name + ", which is closed to Fieldbook"));
  }

  /** The method that a call on an object of this class runs. */
  static Method method(Class<?> type, String name, String descriptor) {
    return METHODS
        .get(type)
        .computeIfAbsent(
            name + descriptor,
            key ->
                Stream.concat(
                        lineage(type).flatMap(one -> Arrays.stream(one.getDeclaredMethods())),
                        Stream.of(type).flatMap(one -> Arrays.stream(one.getMethods())))
                    .filter(
                        method ->
                            method.getName().equals(name)
                                && Type.getMethodDescriptor(method).equals(descriptor))
                    .min(Comparator.comparing(method -> Modifier.isAbstract(method.getModifiers())))
                    .orElseThrow(() -> new Unreadable("calls " + name + "(), which is missing")));
  }
}
