package fieldbook.internal.host.carry;

import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PImage;

/**
 * Works out, before anything is copied, which objects cannot be carried into a new load, and why.
 *
 * <p>No object arrives with a part missing. One that needs a lost object is lost too, and so on up
 * to something that the new load has made itself, which then keeps what the new load gave it.
 */
final class UncarriedState {
  private static final String OTHER_RENDERER = "it belongs to another renderer";

  private final IdentityHashMap<Object, String> lost = new IdentityHashMap<>();
  private final Snapshot state;
  private final Counterparts counterparts;
  private final StartStateDiff startDiff;

  UncarriedState(Snapshot state, Counterparts counterparts, StartStateDiff startDiff) {
    this.state = state;
    this.counterparts = counterparts;
    this.startDiff = startDiff;
    List<Object> toMake = state.order.stream().filter(old -> startDiff.heir(old) == null).toList();
    toMake.forEach(old -> whyNotMade(old).ifPresent(reason -> lost.put(old, reason)));
    if (!lost.isEmpty()) {
      spread(toMake);
    }
  }

  private void spread(List<Object> toMake) {
    IdentityHashMap<Object, List<Object>> holders = new IdentityHashMap<>();
    for (Object old : toMake) {
      if (!lost.containsKey(old)) {
        needs(old, part -> holders.computeIfAbsent(part, key -> new ArrayList<>(1)).add(old));
      }
    }
    Deque<Object> waiting =
        new ArrayDeque<>(state.order.stream().filter(lost::containsKey).toList());
    while (!waiting.isEmpty()) {
      Object part = waiting.poll();
      for (Object holder : holders.getOrDefault(part, List.of())) {
        if (lost.putIfAbsent(holder, lost.get(part)) == null) {
          waiting.add(holder);
        }
      }
    }
  }

  /** The parts that a new copy of an object cannot do without. */
  private void needs(Object old, Consumer<Object> part) {
    Snapshot.Node node = state.node(old);
    Stream<@Nullable Object> fields =
        ClassLayout.of(old).kind == ClassLayout.Kind.COMPOSITE
            ? mappings(old).stream()
                .filter(this::isNeeded)
                .map(mapping -> node.fields[mapping.from()])
            : Arrays.stream(node.fields);
    Stream.concat(fields, Stream.concat(Arrays.stream(node.settings), Arrays.stream(node.items)))
        .filter(Objects::nonNull)
        .forEach(part);
  }

  private boolean isNeeded(FieldMapping mapping) {
    return mapping.from() >= 0 && !hasOwnValue(mapping);
  }

  /** An initialiser that has a value to give runs again in place of what is lost. */
  private static boolean hasOwnValue(FieldMapping mapping) {
    return mapping.initialiser().filter(ClassLayout::givesValue).isPresent();
  }

  private List<FieldMapping> mappings(Object old) {
    ClassLayout classLayout = ClassLayout.of(old);
    return counterparts.mappings(
        classLayout, ClassLayout.ofClass(counterparts.of(classLayout.type).orElseThrow()));
  }

  private Optional<String> whyNotMade(Object old) {
    ClassLayout classLayout = ClassLayout.of(old);
    if (old instanceof Enum<?> constant) {
      return unless(counterparts.constant(constant).isPresent(), constant.name() + " is gone");
    }
    return switch (classLayout.kind) {
      case IMAGE -> unless(ImageCopier.canMake((PImage) old, counterparts.sketch), OTHER_RENDERER);
      case SHAPE ->
          unless(ImageCopier.canAdopt(state.sketch.g, counterparts.sketch.g), OTHER_RENDERER);
      case LAMBDA -> unless(canRemake(old), "the new code has no lambda that matches the old one");
      case CLASS -> unless(counterparts.of((Class<?>) old).isPresent(), "its class is gone");
      case COMPOSITE -> whyNotBuilt(old, classLayout);
      case OPAQUE -> unless(SurvivalCheck.canOutlive(old, counterparts.sketch.g), cannotCarry(old));
      default -> Optional.empty();
    };
  }

  static String cannotCarry(Object old) {
    return "a save cannot carry the " + ClassLayout.of(old).publicType().getSimpleName() + " in it";
  }

  private static Optional<String> unless(boolean fine, String reason) {
    return fine ? Optional.empty() : Optional.of(reason);
  }

  private boolean canRemake(Object old) {
    @Nullable Object[] captured = state.node(old).fields;
    return counterparts
        .lambdas
        .factory(old.getClass())
        .map(Executable::getParameterTypes)
        .filter(types -> types.length == captured.length)
        .filter(
            types -> IntStream.range(0, types.length).allMatch(i -> fits(captured[i], types[i])))
        .isPresent();
  }

  private Optional<String> whyNotBuilt(Object old, ClassLayout classLayout) {
    Class<?> type = counterparts.of(classLayout.type).orElse(null);
    if (type == null || old instanceof ClassLayout.Statics) {
      return Optional.of("the new code has no class that matches " + classLayout.shortName());
    } else if (type.isArray()) {
      return unless(
          Arrays.stream(state.node(old).items)
              .allMatch(item -> fits(item, type.getComponentType())),
          FieldMapping.RETYPED);
    }
    ClassLayout fresh = ClassLayout.ofClass(type);
    if (Modifier.isAbstract(type.getModifiers())
        || fresh.kind != classLayout.kind
        || (fresh.base != classLayout.base && (fresh.hasItems() || classLayout.hasItems()))
        || type.isEnum()) {
      return Optional.of(classLayout.shortName() + " has become another kind of class");
    }
    List<FieldMapping> mappings = classLayout.own ? mappings(old) : List.of();
    for (int field = 0; field < mappings.size(); field++) {
      FieldMapping mapping = mappings.get(field);
      if (hasOwnValue(mapping)
          || (mapping.field().getType().isPrimitive() && !mapping.field().isSynthetic())) {
        continue;
      } else if (mapping.from() < 0 && mapping.initialiser().isEmpty() && mapping.constructed()) {
        return Optional.of("only the constructor can set " + fresh.name(field));
      }
      Object value = mapping.from() < 0 ? null : state.node(old).fields[mapping.from()];
      if (mapping.from() < 0
          ? mapping.refusal().isPresent()
              && !counterparts.classes.fresh.expectsNull(mapping.field())
          : !fits(mapping.convert(value), mapping.field().getType())) {
        return Optional.of(fresh.name(field) + " has changed");
      }
    }
    return Optional.empty();
  }

  /** Whether the copy of an old value will be of a type. One that has no copy is lost anyway. */
  private boolean fits(@Nullable Object old, Class<?> type) {
    if (old == null) {
      return !type.isPrimitive();
    }
    Class<?> wanted = type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
    Object heir = startDiff.heir(old);
    Optional<Class<?>> made;
    if (heir != null) {
      made = Optional.of(heir.getClass());
    } else if (old instanceof Enum<?> constant) {
      made = counterparts.of(constant.getDeclaringClass());
    } else if (ClassLayout.of(old).own && ClassLayout.of(old).kind == ClassLayout.Kind.LAMBDA) {
      made = counterparts.of(old.getClass().getInterfaces()[0]);
    } else {
      made = counterparts.of(old.getClass());
    }
    return made.map(wanted::isAssignableFrom).orElse(true);
  }

  /** Why an old value cannot go into a field or an array of a type; empty if it can. */
  Optional<String> whyNot(@Nullable Object old, Class<?> type) {
    return Optional.ofNullable(lost.get(old))
        .or(() -> unless(fits(old, type), FieldMapping.RETYPED));
  }

  /**
   * A field or an array that would be null in place of something lost, while the state around it
   * says otherwise, with the reason. The sketch would trip over that, so it must start clean.
   */
  Optional<String> hole() {
    for (Object old : state.order) {
      Object match = startDiff.matches.get(old);
      if (match == null || ClassLayout.of(match).kind != ClassLayout.Kind.COMPOSITE) {
        continue;
      }
      Optional<String> hole =
          match instanceof Object[] array ? holeInArray(old, array) : holeInFields(old, match);
      if (hole.isPresent()) {
        return hole;
      }
    }
    return Optional.empty();
  }

  private Optional<String> holeInArray(Object old, @Nullable Object[] match) {
    @Nullable Object[] items = state.node(old).items;
    return IntStream.range(0, items.length)
        .filter(i -> match[i] == null && items[i] != null)
        .mapToObj(i -> whyNot(items[i], match.getClass().getComponentType()))
        .flatMap(Optional::stream)
        .findFirst()
        .map(reason -> state.nameOf(old) + ": " + reason);
  }

  private Optional<String> holeInFields(Object old, Object match) {
    ClassLayout classLayout = ClassLayout.of(match);
    List<FieldMapping> mappings = counterparts.mappings(ClassLayout.of(old), classLayout);
    for (int field = 0; field < mappings.size(); field++) {
      FieldMapping mapping = mappings.get(field);
      Object value = mapping.previous() < 0 ? null : state.node(old).fields[mapping.previous()];
      if (value == null
          || classLayout.get(match, field) != null
          || startDiff.startsAfresh(match, field)) {
        continue;
      }
      Optional<String> reason =
          mapping.refusal().or(() -> whyNot(mapping.convert(value), mapping.field().getType()));
      if (reason.isPresent() && !counterparts.classes.fresh.expectsNull(mapping.field())) {
        return Optional.of(
            (classLayout.own ? classLayout.name(field) : state.nameOf(old)) + ": " + reason.get());
      }
    }
    return Optional.empty();
  }
}
