package fieldbook.internal.host.carry;

import fieldbook.internal.engine.base.SerialCopy;
import fieldbook.internal.host.load.SketchWriter;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PFont;
import processing.core.PImage;
import processing.core.PShape;

/**
 * Copies a snapshot's objects into another load, and leaves the originals as they are. An object
 * with a match there is copied into that match, so whatever the new setup() has handed it to goes
 * on seeing it.
 */
final class Copier {
  final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();

  private final Snapshot from;
  private final Counterparts counterparts;
  private final IdentityHashMap<Object, Object> matches;
  private final Deque<Runnable> filling = new ArrayDeque<>();
  private final Deque<Runnable> hashing = new ArrayDeque<>();
  private final Deque<Runnable> initialising = new ArrayDeque<>();
  private final Deque<Runnable> sorting = new ArrayDeque<>();

  /** Whether the old load ends. If it lives on, what cannot be copied serves both. */
  private boolean saving;

  /** The fields that were not carried whole, each with the reason. */
  private Map<String, String> reasons = new HashMap<>();

  private BiPredicate<Object, Integer> startsAfresh = (object, field) -> false;
  private BiFunction<@Nullable Object, Class<?>, Optional<String>> whyNot =
      (value, type) -> Optional.empty();

  /** The name of the sketch's field that leads to what is being copied. */
  private String within = "";

  private Copier(
      Snapshot from, Counterparts counterparts, IdentityHashMap<Object, Object> matches) {
    this.from = from;
    this.counterparts = counterparts;
    this.matches = matches;
    copies.put(from.sketch.g, counterparts.sketch.g);
  }

  /** Into a second load of the same code. */
  static Copier forReplay(
      Snapshot from, Counterparts counterparts, IdentityHashMap<Object, Object> matches) {
    return new Copier(from, counterparts, matches);
  }

  /** Into the next load. What is not carried is added to the reasons that {@code startDiff} has. */
  static Copier forSave(
      Snapshot from,
      Counterparts counterparts,
      StartStateDiff startDiff,
      UncarriedState uncarried) {
    Copier copier = new Copier(from, counterparts, startDiff.matches);
    copier.saving = true;
    copier.reasons = startDiff.reasons;
    copier.startsAfresh = startDiff::startsAfresh;
    copier.whyNot = uncarried::whyNot;
    startDiff.replaced.forEach(
        (old, fresh) -> {
          if (!startDiff.matches.containsKey(old)) {
            copier.copies.put(old, fresh);
          }
        });
    return copier;
  }

  void copyRoots() {
    from.roots.forEach(
        (name, root) -> {
          within = name;
          if (matches.containsKey(root)) {
            copy(root);
          }
        });
    for (Deque<Runnable> work : List.of(filling, initialising, hashing, sorting)) {
      Stream.generate(work::poll).takeWhile(Objects::nonNull).forEach(Runnable::run);
    }
  }

  private void note(String reason) {
    reasons.putIfAbsent(within, reason);
  }

  /** Whether a value can be carried into a place of some type. If not, that is noted. */
  private boolean carries(@Nullable Object old, Class<?> type) {
    Optional<String> reason = whyNot.apply(old, type);
    reason.ifPresent(this::note);
    return reason.isEmpty();
  }

  private @Nullable Object[] copyAll(@Nullable Object[] olds) {
    return Arrays.stream(olds).map(this::copy).toArray();
  }

  private @Nullable Object copy(@Nullable Object old) {
    if (old == null || ClassLayout.of(old).kind == ClassLayout.Kind.VALUE) {
      return old;
    }
    Object known = copies.get(old);
    if (known != null) {
      return known;
    }
    ClassLayout classLayout = ClassLayout.of(old);
    Object match = matches.get(old);
    if (match == null && old instanceof Enum<?> constant) {
      match = counterparts.constant(constant).orElseThrow();
    }
    boolean inPlace =
        match != null
            && classLayout.kind != ClassLayout.Kind.SERIAL
            && classLayout.kind != ClassLayout.Kind.SHAPE;
    Object copy = match != null && inPlace ? match : make(old, classLayout);
    copies.put(old, copy);
    String name = within;
    if (copy != old) {
      filling.add(() -> fill(old, copy, inPlace, name));
    }
    return copy;
  }

  private Object make(Object old, ClassLayout classLayout) {
    Snapshot.Node node = from.node(old);
    return switch (classLayout.kind) {
      case BLOCK -> Array.newInstance(classLayout.type.getComponentType(), Array.getLength(old));
      case SERIAL -> SerialCopy.copy(old);
      case CLASS -> counterparts.of((Class<?>) old).orElseThrow();
      case IMAGE -> ImageCopier.empty((PImage) old, counterparts.sketch);
      case SHAPE -> ImageCopier.adopt((PShape) old, from.sketch.g, counterparts.sketch.g);
      case WRITER -> saving && !node.closed ? ((SketchWriter) old).reopen() : old;
      case LAMBDA ->
          counterparts
              .lambdas
              .factory(classLayout.type)
              .map(factory -> LambdaRebuilder.call(factory, null, copyAll(node.fields)))
              .orElse(old);
      case COMPOSITE ->
          blank(node, ClassLayout.ofClass(counterparts.of(classLayout.type).orElseThrow()));
      default -> old;
    };
  }

  private Object blank(Snapshot.Node node, ClassLayout classLayout) {
    if (classLayout.type.isArray()) {
      return Array.newInstance(classLayout.type.getComponentType(), node.items.length);
    }
    return classLayout.hasItems()
        ? Containers.empty(classLayout, copyAll(node.settings))
        : classLayout.blank(List.of(), new Object[0]);
  }

  private void fill(Object old, Object copy, boolean isMatch, String name) {
    ClassLayout classLayout = ClassLayout.of(copy);
    Snapshot.Node node = from.node(old);
    within = name;
    if (classLayout.kind == ClassLayout.Kind.BLOCK) {
      System.arraycopy(old, 0, copy, 0, Array.getLength(old));
    } else if (classLayout.kind == ClassLayout.Kind.IMAGE) {
      fillImage((PImage) old, (PImage) copy, isMatch);
    } else if (classLayout.kind == ClassLayout.Kind.COMPOSITE) {
      List<FieldMapping> mappings = counterparts.mappings(ClassLayout.of(old), classLayout);
      for (int field = 0; field < mappings.size(); field++) {
        within =
            classLayout.own && !mappings.get(field).field().isSynthetic()
                ? classLayout.name(field)
                : name;
        fillField(node, copy, field, mappings.get(field), isMatch);
      }
      within = name;
      if (copy instanceof Object[] array) {
        fillArray(node, array);
      } else if (classLayout.hasItems()) {
        fillContainer(old, copy, name);
      }
    } else if (copy instanceof SketchWriter writer && node.closed) {
      writer.close();
    } else if (isMatch && ClassLayout.of(old).kind == ClassLayout.Kind.LAMBDA) {
      fillCaptured(node.fields, copy);
    } else if (isMatch
        && ClassLayout.of(old).kind == ClassLayout.Kind.OPAQUE
        && mayHoldState(old)) {
      note(UncarriedState.cannotCarry(old));
    }
  }

  /** What Fieldbook's own objects hold, the stage carries. A font only makes letters. */
  private static boolean mayHoldState(Object opaque) {
    return !(opaque instanceof PFont)
        && !ClassLayout.of(opaque).publicType().getName().startsWith("fieldbook.")
        && !(opaque.getClass().isHidden() && opaque.getClass().getName().startsWith("fieldbook."));
  }

  private void fillImage(PImage old, PImage copy, boolean isMatch) {
    int[] pixels = from.node(old).pixels;
    if (pixels.length > 0) {
      ImageCopier.reshape(copy, old);
      ImageCopier.write(pixels, copy);
      if (!isMatch) {
        ImageCopier.copyStyle(old, copy);
      }
    }
  }

  /** A matched lambda or collection keeps what it was made with, so that is filled in place. */
  private void fillCaptured(@Nullable Object[] captured, Object match) {
    for (Object old : captured) {
      if (old == null
          || ClassLayout.of(old).kind == ClassLayout.Kind.VALUE
          || old instanceof Enum<?>) {
        continue;
      }
      boolean carried =
          old == from.sketch.g || (matches.containsKey(old) && copy(old) == matches.get(old));
      if (!carried
          && ClassLayout.of(match).kind == ClassLayout.Kind.LAMBDA
          && !ClassLayout.isCode(old)) {
        note("its lambda has captured a new " + ClassLayout.of(old).shortName());
      }
    }
  }

  private void fillField(
      Snapshot.Node node, Object copy, int field, FieldMapping mapping, boolean isMatch) {
    if (startsAfresh.test(copy, field)) {
      return;
    }
    // A match's constructor has run, and has left what an initialiser would.
    if (mapping.from() >= 0 && (isMatch || !mapping.edited())) {
      Object old = mapping.convert(node.fields[mapping.from()]);
      if (carries(old, mapping.field().getType())) {
        if (ClassLayout.of(copy).set(copy, field, copy(old))) {
          return;
        }
        note("it is static and final");
      }
    } else if (mapping.refusal().isPresent()) {
      note(mapping.refusal().get());
    } else if (mapping.edited()) {
      note("its initialiser has changed");
    } else if (!isMatch && mapping.constructed() && mapping.initialiser().isEmpty()) {
      note("it is 0 in the objects that were made before it");
    }
    if (!isMatch) {
      mapping
          .initialiser()
          .ifPresent(method -> initialising.add(() -> LambdaRebuilder.call(method, copy)));
    }
  }

  private void fillArray(Snapshot.Node node, @Nullable Object[] array) {
    for (int i = 0; i < array.length; i++) {
      if (carries(node.items[i], array.getClass().getComponentType())) {
        array[i] = copy(node.items[i]);
      }
    }
  }

  /** One that would lack an item stays as the new setup() has made it. */
  private void fillContainer(Object old, Object copy, String name) {
    Snapshot.Node node = from.node(old);
    if (!Arrays.stream(node.items).allMatch(item -> carries(item, Object.class))) {
      return;
    }
    fillCaptured(node.settings, copy);
    @Nullable Object[] items = copyAll(node.items);
    Runnable fill =
        () -> {
          if (!Containers.fill(copy, items)) {
            reasons.putIfAbsent(name, "under the new code it cannot hold all of its items");
          }
          Containers.copyChangeCount(old, copy);
        };
    if (!Containers.looksIntoItems(copy)) {
      fill.run();
    } else {
      (Containers.compares(copy) ? sorting : hashing).push(fill); // The innermost first.
    }
  }
}
