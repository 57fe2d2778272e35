package fieldbook.internal.host.carry;

import fieldbook.internal.engine.base.Words;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the objects that an old load started with and those that a new one does, and finds the
 * fields that the two start differently. The user has edited those, and wants to see it.
 */
final class StartStateDiff {
  /** For an object of the old load's start, the new load's. */
  final IdentityHashMap<Object, Object> matches = new IdentityHashMap<>();

  /** The same where the new one is to stay as it is. */
  final IdentityHashMap<Object, Object> replaced = new IdentityHashMap<>();

  /** For an object of the new load, its fields that start afresh. */
  private final IdentityHashMap<Object, BitSet> afresh = new IdentityHashMap<>();

  /** Those fields by name, each with its reason. */
  final Map<String, String> reasons = new LinkedHashMap<>();

  private final Snapshot old;
  private final Snapshot fresh;
  private final Counterparts counterparts;
  private final Set<Object> taken = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<Object> waiting = new ArrayDeque<>();
  private String reason = "";

  StartStateDiff(Snapshot old, Snapshot fresh, Counterparts counterparts) {
    this.old = old;
    this.fresh = fresh;
    this.counterparts = counterparts;
    replaced.put(old.sketch.g, fresh.sketch.g);
    pair(old.sketch, fresh.sketch);
    old.roots.forEach(this::pairRoot);
    while (!waiting.isEmpty()) {
      judgeFields(waiting.poll());
    }
  }

  /** What takes an old object's place, if the new load has made that itself. */
  @Nullable Object heir(Object before) {
    Object match = matches.get(before);
    return match != null ? match : replaced.get(before);
  }

  boolean startsAfresh(Object after, int field) {
    BitSet fields = afresh.get(after);
    return fields != null && fields.get(field);
  }

  /** A root has its old name, unless its class has been renamed. */
  private void pairRoot(String name, Object root) {
    Stream<Object> renamed =
        fresh.roots.entrySet().stream()
            .filter(
                other ->
                    root instanceof ClassLayout.Statics || !old.roots.containsKey(other.getKey()))
            .map(Map.Entry::getValue);
    Stream.concat(Stream.ofNullable(fresh.roots.get(name)), renamed)
        .filter(
            match -> root instanceof ClassLayout.Statics == match instanceof ClassLayout.Statics)
        .filter(match -> !taken.contains(match) && counterparts.sameClass(root, match))
        .findFirst()
        .ifPresent(
            match -> {
              pair(root, match);
              pairConstants(root, match);
            });
  }

  /** An enum's constants go by their names, whichever fields happen to hold them. */
  private void pairConstants(Object before, Object after) {
    List<FieldMapping> mappings =
        counterparts.mappings(ClassLayout.of(before), ClassLayout.of(after));
    for (int field = 0; field < mappings.size(); field++) {
      FieldMapping mapping = mappings.get(field);
      if (mapping.field().isEnumConstant() && mapping.from() >= 0) {
        Object was = old.node(before).fields[mapping.from()];
        if (was instanceof Enum<?>) {
          pair(was, Objects.requireNonNull(fresh.node(after).fields[field]));
        }
      }
    }
  }

  private void pair(Object before, Object after) {
    if (!matches.containsKey(before) && taken.add(after)) {
      matches.put(before, after);
      if (ClassLayout.of(before).own && ClassLayout.of(before).kind == ClassLayout.Kind.COMPOSITE) {
        waiting.add(before);
      }
    }
  }

  private void judgeFields(Object before) {
    Object after = Objects.requireNonNull(matches.get(before));
    ClassLayout classLayout = ClassLayout.of(after);
    List<FieldMapping> mappings = counterparts.mappings(ClassLayout.of(before), classLayout);
    for (int field = 0; field < mappings.size(); field++) {
      FieldMapping mapping = mappings.get(field);
      if (mapping.from() < 0) {
        continue;
      }
      Object was = mapping.convert(old.node(before).fields[mapping.from()]);
      Object is = fresh.node(after).fields[field];
      IdentityHashMap<Object, Object> pairs = new IdentityHashMap<>(4);
      List<Object> order = new ArrayList<>(2);
      reason =
          was != null && is != null && !counterparts.sameClass(was, is) && !(was instanceof Enum<?>)
              ? FieldMapping.RETYPED
              : "it starts at another value";
      if (same(was, is, pairs, order)) {
        order.forEach(one -> pair(one, Objects.requireNonNull(pairs.get(one))));
      } else {
        afresh.computeIfAbsent(after, key -> new BitSet()).set(field);
        reasons.putIfAbsent(classLayout.name(field), reason);
        if (was != null && is != null && isMutable(was)) {
          replaced.put(was, is);
        }
      }
    }
  }

  /**
   * An object of the sketch's own class counts as the same here: each of its fields is judged
   * apart.
   */
  private boolean same(
      @Nullable Object was,
      @Nullable Object is,
      IdentityHashMap<Object, Object> pairs,
      List<Object> order) {
    if (was == null || is == null) {
      return was == is;
    } else if (was == old.sketch.g) {
      return true;
    }
    ClassLayout classLayout = ClassLayout.of(was);
    boolean code = ClassLayout.isCode(was) && ClassLayout.isCode(is);
    if (matches.containsKey(was) || pairs.containsKey(was)) {
      return code || matches.getOrDefault(was, pairs.get(was)) == is;
    } else if (classLayout.kind == ClassLayout.Kind.VALUE) {
      return was.equals(is) || (was.getClass() == Object.class && is.getClass() == Object.class);
    } else if (was instanceof Enum<?> constant) {
      return counterparts.constant(constant).orElse(null) == is;
    } else if (was instanceof Class<?> type) {
      return counterparts.of(type).orElse(null) == is;
    }
    pairs.put(was, is);
    order.add(was);
    if (code) {
      pairAlike(old.node(was).fields, fresh.node(is).fields, pairs, order);
      return true;
    } else if (is == fresh.sketch.g || !counterparts.sameClass(was, is)) {
      return false;
    }
    Snapshot.Node before = old.node(was);
    Snapshot.Node after = fresh.node(is);
    if (classLayout.kind == ClassLayout.Kind.BLOCK && Array.getLength(was) != Array.getLength(is)) {
      reason = Words.count(Array.getLength(was)) + " became " + Words.count(Array.getLength(is));
    }
    if (before.items.length != after.items.length) {
      int each = was instanceof Map<?, ?> ? 2 : 1;
      reason =
          Words.count(before.items.length / each)
              + " became "
              + Words.count(after.items.length / each);
      return false;
    }
    pairAlike(before.settings, after.settings, pairs, order);
    return before.digest == after.digest
        && (classLayout.own || sameRow(before.fields, after.fields, pairs, order))
        && sameRow(comparable(was, before.items), comparable(is, after.items), pairs, order);
  }

  /** For what a lambda has captured, and for a comparator: an edit of these resets nothing else. */
  private void pairAlike(
      @Nullable Object[] was,
      @Nullable Object[] is,
      IdentityHashMap<Object, Object> pairs,
      List<Object> order) {
    for (int i = 0; i < Math.min(was.length, is.length); i++) {
      int paired = order.size();
      Object before = was[i];
      Object after = is[i];
      if (!same(before, after, pairs, order)) {
        List<Object> mistaken = order.subList(paired, order.size());
        mistaken.forEach(pairs::remove);
        mistaken.clear();
        if (before != null && after != null && isMutable(before)) {
          replaced.put(before, after);
        }
      }
    }
  }

  /** Other fields may hold an equal constant or an empty Optional, and must not be changed too. */
  private boolean isMutable(Object was) {
    return ClassLayout.of(was).kind != ClassLayout.Kind.VALUE
        && !(was instanceof Enum<?> || was instanceof Class<?>)
        && !KnownClasses.SHARED.has(was.getClass());
  }

  private boolean sameRow(
      @Nullable Object[] was,
      @Nullable Object[] is,
      IdentityHashMap<Object, Object> pairs,
      List<Object> order) {
    boolean same = was.length == is.length;
    for (int i = 0; same && i < was.length; i++) {
      same = same(was[i], is[i], pairs, order);
    }
    return same;
  }

  /** A hash table's order is luck. Its plain keys are sorted; its others cannot be told apart. */
  private static @Nullable Object[] comparable(Object container, @Nullable Object[] items) {
    if (items.length == 0 || Containers.keepsOrder(container)) {
      return items;
    }
    int each = container instanceof Map<?, ?> ? 2 : 1;
    return IntStream.range(0, items.length / each)
        .filter(
            n ->
                Optional.ofNullable(items[n * each])
                    .filter(
                        key ->
                            ClassLayout.of(key).kind == ClassLayout.Kind.VALUE
                                || key instanceof Enum<?>)
                    .isPresent())
        .boxed()
        .sorted(Comparator.comparing(n -> String.valueOf(items[n * each])))
        .flatMap(n -> Arrays.stream(items, n * each, (n + 1) * each))
        .toArray();
  }
}
