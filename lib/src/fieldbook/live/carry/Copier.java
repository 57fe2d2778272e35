package fieldbook.live.carry;

import fieldbook.base.Serial;
import fieldbook.field.Ball;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PFont;
import processing.core.PImage;
import processing.core.PShape;
import processing.opengl.PShader;

/**
 * Copies a snapshot's objects into another load, and leaves the originals as they are. An object
 * with a twin there is copied into that twin, so whatever the new setup() has handed it to goes on
 * seeing it.
 */
final class Copier {
  /** Stands for what cannot be had in the new load. */
  private static final Object LOST = new Object();

  /** The names of the fields that could not be carried whole. */
  final Set<String> lost = new LinkedHashSet<>();

  /** The fields whose initialisers were edited, and so were run again. */
  final Set<String> renewed = new LinkedHashSet<>();

  final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();

  /**
   * For each field of a class's new version: where the old has it, and the initialiser if it has
   * one.
   */
  private record Slot(int from, Optional<Method> initialiser, boolean edited) {}

  private final Snapshot from;
  private final PApplet into;
  private final IdentityHashMap<Object, Object> twins;
  private final IdentityHashMap<Object, BitSet> afresh;
  private final boolean shares;
  private final Map<Anatomy, List<Slot>> slots = new HashMap<>();
  private final Map<Class<?>, Optional<Anatomy>> forms = new HashMap<>();
  private final Lambdas lambdas;
  private final Deque<Runnable> filling = new ArrayDeque<>();
  private final Deque<Runnable> initialising = new ArrayDeque<>();
  private final Deque<Runnable> sorting = new ArrayDeque<>();
  private String within = "";

  /** {@code shares} says that the old load lives on, so that its opaque objects can serve both. */
  Copier(
      Snapshot from,
      PApplet into,
      IdentityHashMap<Object, Object> twins,
      IdentityHashMap<Object, BitSet> afresh,
      boolean shares) {
    this.from = from;
    this.into = into;
    this.twins = twins;
    this.afresh = afresh;
    this.shares = shares;
    lambdas = new Lambdas(into);
    copies.put(from.sketch.g, into.g);
  }

  void copyRoots(Map<String, Object> targets) {
    from.roots.forEach(
        (name, root) ->
            Optional.ofNullable(targets.get(name))
                .filter(
                    target ->
                        Anatomy.of(target).type.getName().equals(Anatomy.of(root).type.getName())
                            || target == into)
                .ifPresent(target -> begin(root, target, true)));
    for (Deque<Runnable> work : List.of(filling, initialising, sorting)) {
      Stream.generate(work::poll).takeWhile(Objects::nonNull).forEach(Runnable::run);
    }
  }

  private @Nullable Object copy(@Nullable Object old) {
    if (old == null) {
      return null;
    }
    Anatomy anatomy = Anatomy.of(old);
    if (anatomy.kind == Anatomy.Kind.VALUE) {
      return old instanceof Enum<?> constant && anatomy.own ? constant(constant) : old;
    }
    Object copy = copies.get(old);
    if (copy == null) {
      Object twin = twins.get(old);
      boolean inPlace =
          twin != null && anatomy.kind != Anatomy.Kind.SERIAL && anatomy.kind != Anatomy.Kind.SHAPE;
      copy = twin != null && inPlace ? twin : make(old, anatomy);
      begin(old, copy, inPlace);
    }
    return copy;
  }

  private void begin(Object old, Object copy, boolean isTwin) {
    String name = within;
    if (copies.putIfAbsent(old, copy) == null && copy != LOST && copy != old) {
      filling.add(() -> fill(old, copy, isTwin, name));
    }
  }

  private Object constant(Enum<?> old) {
    Class<?> type = Snapshot.find(old.getDeclaringClass().getName(), into);
    return Arrays.<Object>stream(
            type == null || !type.isEnum() ? new Object[0] : type.getEnumConstants())
        .filter(constant -> ((Enum<?>) constant).name().equals(old.name()))
        .findFirst()
        .orElse(LOST);
  }

  private Optional<Anatomy> counterpart(Class<?> old) {
    return forms.computeIfAbsent(
        old,
        key ->
            Optional.ofNullable(Snapshot.find(old.getName(), into))
                .filter(type -> type.isArray() || !Modifier.isAbstract(type.getModifiers()))
                .map(Anatomy::ofClass));
  }

  private Object make(Object old, Anatomy anatomy) {
    Object made =
        switch (anatomy.kind) {
          case BLOCK -> Array.newInstance(anatomy.type.getComponentType(), Array.getLength(old));
          case SERIAL -> Serial.copy(old);
          case OPTIONAL -> {
            Object held = copy(((Optional<?>) old).orElse(null));
            yield held == LOST ? null : Optional.ofNullable(held);
          }
          case IMAGE -> Images.empty((PImage) old, into);
          case SHAPE -> Images.adopt((PShape) old, from.sketch.g, into.g);
          case LAMBDA ->
              lambdas.remake(old, Arrays.stream(from.node(old).fields).map(this::copy).toArray());
          case COMPOSITE ->
              counterpart(anatomy.type)
                  .filter(next -> next.kind == anatomy.kind)
                  .map(next -> blank(old, next))
                  .orElse(null);
          default ->
              shares
                      || old instanceof PFont
                      || old instanceof Ball
                      || (old instanceof PShader && from.sketch.g == into.g)
                  ? old
                  : null;
        };
    return made == null ? LOST : made;
  }

  private Object blank(Object old, Anatomy anatomy) {
    if (anatomy.type.isArray()) {
      return Array.newInstance(anatomy.type.getComponentType(), Array.getLength(old));
    } else if (anatomy.hasItems() && !anatomy.own) {
      Comparator<?> order = Containers.comparator(old);
      Object copy =
          order == null
                  || Anatomy.of(order).kind == Anatomy.Kind.VALUE
                  || from.nodes.containsKey(order)
              ? copy(order)
              : shares ? order : LOST;
      return copy == LOST ? LOST : Containers.empty(old, copy);
    }
    // One that would be left with a hole is better left out: the sketch would only trip over it.
    List<Slot> all = slots(Anatomy.of(old), anatomy);
    for (int field = 0; field < all.size(); field++) {
      Slot slot = all.get(field);
      Object value = slot.from() < 0 ? null : from.node(old).fields[slot.from()];
      boolean opaque = value != null && Anatomy.of(value).kind == Anatomy.Kind.OPAQUE;
      if (slot.initialiser().isEmpty() && opaque && copy(value) == LOST) {
        return LOST;
      }
    }
    return anatomy.blank();
  }

  private List<Slot> slots(Anatomy old, Anatomy anatomy) {
    return slots.computeIfAbsent(
        anatomy,
        key ->
            IntStream.range(0, anatomy.fields.size())
                .mapToObj(
                    field -> {
                      int was = old.indexOf(anatomy, field);
                      Optional<Method> initialiser = anatomy.initialiser(field);
                      return new Slot(
                          was,
                          initialiser,
                          was >= 0
                              && initialiser.isPresent()
                              && !initialiser
                                  .map(Method::getName)
                                  .equals(old.initialiser(was).map(Method::getName)));
                    })
                .toList());
  }

  private void fill(Object old, Object copy, boolean isTwin, String name) {
    Anatomy anatomy = Anatomy.of(copy);
    Snapshot.Node node = from.node(old);
    if (anatomy.kind == Anatomy.Kind.BLOCK) {
      System.arraycopy(old, 0, copy, 0, Array.getLength(old));
    } else if (anatomy.kind == Anatomy.Kind.IMAGE) {
      Images.write(node.pixels, (PImage) copy);
    } else if (anatomy.kind == Anatomy.Kind.COMPOSITE) {
      List<Slot> all = slots(Anatomy.of(old), anatomy);
      for (int field = 0; field < all.size(); field++) {
        within = anatomy.own ? anatomy.name(field) : name;
        fillField(node, copy, field, all.get(field), isTwin);
      }
      within = name;
      if (anatomy.hasItems()) {
        fillItems(node, copy);
      }
    }
  }

  private void fillField(Snapshot.Node node, Object copy, int field, Slot slot, boolean isTwin) {
    BitSet fresh = afresh.get(copy);
    if (fresh != null && fresh.get(field)) {
      return;
    }
    // A twin's constructor has run, and has left what an initialiser would.
    if (slot.from() >= 0 && (isTwin || !slot.edited())) {
      Object value = copy(node.fields[slot.from()]);
      if (value != LOST && Anatomy.of(copy).set(copy, field, value)) {
        return;
      }
      lost.add(within);
    } else if (slot.edited()) {
      renewed.add(within);
    }
    if (!isTwin) {
      slot.initialiser().ifPresent(method -> initialising.add(() -> Lambdas.call(method, copy)));
    }
  }

  private void fillItems(Snapshot.Node node, Object copy) {
    int each = copy instanceof Map<?, ?> ? 2 : 1;
    List<@Nullable Object> items = new ArrayList<>(node.items.length);
    for (int i = 0; i < node.items.length; i += each) {
      Object first = copy(node.items[i]);
      Object last = each == 1 ? first : copy(node.items[i + 1]);
      if (first == LOST || last == LOST) {
        lost.add(within);
        if (copy.getClass().isArray()) {
          items.add(null);
        }
      } else {
        items.addAll(each == 1 ? Collections.singletonList(first) : Arrays.asList(first, last));
      }
    }
    if (Containers.sorts(copy)) {
      sorting.push(() -> Containers.fill(copy, items)); // The innermost first.
    } else {
      Containers.fill(copy, items);
    }
  }
}
