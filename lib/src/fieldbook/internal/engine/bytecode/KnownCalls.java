package fieldbook.internal.engine.bytecode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** A table of library calls and what each can touch. The top of known-calls.txt has the format. */
public final class KnownCalls {
  /** The calls of Java, Processing and Fieldbook that are known to be harmless. */
  public static final KnownCalls HARMLESS = new KnownCalls("known-calls.txt");

  /** A class's own and inherited methods by name, the nearest first. */
  private static final ClassValue<Map<String, List<Method>>> METHODS =
      new ClassValue<>() {
        @Override
        protected Map<String, List<Method>> computeValue(Class<?> owner) {
          Stream<Method> inClasses =
              Stream.<Class<?>>iterate(owner, Objects::nonNull, Class::getSuperclass)
                  .flatMap(type -> Arrays.stream(type.getDeclaredMethods()));
          Stream<Method> inInterfaces =
              Stream.of(owner, Object.class).flatMap(type -> Arrays.stream(type.getMethods()));
          return Stream.concat(inClasses, inInterfaces)
              .collect(Collectors.groupingBy(Method::getName));
        }
      };

  private record Row(String pattern, KnownCall call) {
    boolean matches(String name, String descriptor) {
      if (pattern.endsWith("*")) {
        // A constructor is listed by its own name, so that no star lets one in by accident.
        return !name.startsWith("<")
            && !name.startsWith(".")
            && name.startsWith(pattern.substring(0, pattern.length() - 1));
      }
      return pattern.contains("(") ? (name + descriptor).startsWith(pattern) : name.equals(pattern);
    }
  }

  private final Map<String, List<Row>> rows = new HashMap<>();

  /** Reads a table that lies beside this class. */
  public KnownCalls(String file) {
    try (InputStream in = Objects.requireNonNull(KnownCalls.class.getResourceAsStream(file))) {
      read(new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void read(String text) {
    List<Row> section = new ArrayList<>();
    KnownCall call = KnownCall.UNKNOWN;
    for (String line : text.lines().toList()) {
      List<String> words = List.of(line.strip().split(" ", -1));
      if (line.isBlank() || words.get(0).startsWith("#")) {
        continue;
      } else if (!line.startsWith(" ")) {
        section = section.isEmpty() ? section : new ArrayList<>();
        for (String type : words) {
          rows.put(type, section);
        }
        continue;
      }
      boolean continues = line.startsWith("    ");
      call = continues ? call : call(words);
      for (String word : words.subList(continues ? 0 : 1, words.size())) {
        if (!word.startsWith("+")) {
          section.add(new Row(word, call));
        }
      }
    }
  }

  private static KnownCall call(List<String> words) {
    String[] touchAndPart = words.get(0).split(":", 2);
    Set<KnownCall.Note> notes = EnumSet.noneOf(KnownCall.Note.class);
    for (String word : words) {
      if (word.startsWith("+")) {
        notes.add(KnownCall.Note.valueOf(word.substring(1).toUpperCase(Locale.ROOT)));
      }
    }
    return new KnownCall(
        SideEffectKind.valueOf(touchAndPart[0].toUpperCase(Locale.ROOT)),
        touchAndPart.length > 1 ? touchAndPart[1] : "",
        notes);
  }

  /** What a call on this library class can touch, by the class that declares the method. */
  public KnownCall method(Class<?> owner, String name, String descriptor) {
    if (name.equals("<init>")) {
      // Each of Java's exceptions only notes its message and its cause.
      boolean exception = Throwable.class.isAssignableFrom(owner) && owner.getClassLoader() == null;
      return find(exception ? Throwable.class : owner, name, descriptor).orElse(KnownCall.UNKNOWN);
    }
    return declaration(owner, name, descriptor)
        .flatMap(method -> find(method.getDeclaringClass(), name, descriptor))
        .orElse(KnownCall.UNKNOWN);
  }

  /** The same for a field. One with no row is only a place in its object. */
  KnownCall field(Class<?> owner, String name, boolean written) {
    return Stream.<Class<?>>iterate(owner, Objects::nonNull, Class::getSuperclass)
        .flatMap(type -> find(type, "." + name + (written ? "=" : ""), "").stream())
        .findFirst()
        .orElse(KnownCall.of(written ? SideEffectKind.CHANGES : SideEffectKind.READS));
  }

  private Optional<KnownCall> find(Class<?> type, String name, String descriptor) {
    List<Row> section =
        rows.getOrDefault(
            type.getName(), rows.getOrDefault(type.getPackageName() + ".*", List.of()));
    return section.stream().filter(row -> row.matches(name, descriptor)).map(Row::call).findFirst();
  }

  /** The method that the JVM would link a call to: a class's before an interface's. */
  static Optional<Method> declaration(Class<?> owner, String name, String descriptor) {
    return METHODS.get(owner).getOrDefault(name, List.of()).stream()
        .filter(method -> Type.getMethodDescriptor(method).equals(descriptor))
        .findFirst();
  }

  /** Each class or package that has rows, with the patterns of those rows. */
  Map<String, List<String>> patterns() {
    Map<String, List<String>> patterns = new HashMap<>();
    rows.forEach(
        (type, section) -> patterns.put(type, section.stream().map(Row::pattern).toList()));
    return patterns;
  }
}
