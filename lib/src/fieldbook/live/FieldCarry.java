package fieldbook.live;

import fieldbook.base.Internal;
import fieldbook.host.Handover;
import fieldbook.host.load.HostedApplet;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;

/**
 * Carries a sketch's plain fields into its next load, where name and type still fit.
 *
 * <p>A field is carried only if the new code starts it off as the old code did, both in its
 * initialiser and in setup(). If it does not, the user has edited that, and wants to see it.
 */
@Internal
public final class FieldCarry implements Handover {
  /** A load, with digests of its fields as its initialisers and then its setup() left them. */
  private record Load(
      PApplet sketch, Map<String, Field> fields, Map<String, Long> made, Map<String, Long> setUp) {}

  private @Nullable Load donor;
  private @Nullable Load arriving;

  @Override
  public void beforeSetup(PApplet sketch) {
    Load load = new Load(sketch, fields(sketch.getClass()), new HashMap<>(), new HashMap<>());
    arriving = load;
    load.fields()
        .forEach(
            (key, field) -> {
              load.made().put(key, Plain.digest(read(field, sketch)));
              // Lists and arrays wait, or a setup() that fills them would fill them twice.
              if (Plain.isScalar(field.getType()) && same(Load::made, load, key)) {
                carry(load, key, field);
              }
            });
  }

  @Override
  public void afterSetup(PApplet sketch) {
    Load load = Objects.requireNonNull(arriving);
    load.fields()
        .forEach(
            (key, field) -> {
              load.setUp().put(key, Plain.digest(read(field, sketch)));
              if (same(Load::made, load, key) && same(Load::setUp, load, key)) {
                carry(load, key, field);
              }
            });
  }

  @Override
  public void accept(PApplet sketch) {
    donor = arriving;
  }

  @Override
  public void forget() {
    donor = null;
  }

  private boolean same(Function<Load, Map<String, Long>> digests, Load load, String key) {
    return donor != null
        && Objects.equals(digests.apply(donor).get(key), digests.apply(load).get(key));
  }

  private void carry(Load load, String key, Field field) {
    Load from = Objects.requireNonNull(donor);
    try {
      field.set(load.sketch(), read(Objects.requireNonNull(from.fields().get(key)), from.sketch()));
    } catch (IllegalAccessException e) {
      throw new LinkageError(key, e);
    }
  }

  private static Map<String, Field> fields(Class<?> sketch) {
    Map<String, Field> fields = new HashMap<>();
    for (Class<?> type = sketch; type != HostedApplet.class; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        boolean constant =
            Modifier.isFinal(field.getModifiers()) && Modifier.isStatic(field.getModifiers());
        if (!constant && Plain.isPlain(field.getGenericType())) {
          field.setAccessible(true);
          fields.putIfAbsent(field.getGenericType().getTypeName() + " " + field.getName(), field);
        }
      }
    }
    return fields;
  }

  private static @Nullable Object read(Field field, PApplet sketch) {
    try {
      return field.get(sketch);
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.getName(), e);
    }
  }
}
