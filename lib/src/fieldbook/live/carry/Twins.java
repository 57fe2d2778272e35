package fieldbook.live.carry;

import fieldbook.base.Words;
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
import org.jspecify.annotations.Nullable;

/**
 * Pairs the objects that an old load started with and those that a new one does, and finds the
 * fields that the two start differently. The user has edited those, and wants to see it.
 */
final class Twins {
  /** For an object of the old load's start, the new load's. */
  final IdentityHashMap<Object, Object> of = new IdentityHashMap<>();

  /** The same where the new one is to stay as it is. */
  final IdentityHashMap<Object, Object> replaced = new IdentityHashMap<>();

  /** For an object of the new load, its fields that start afresh. */
  final IdentityHashMap<Object, BitSet> afresh = new IdentityHashMap<>();

  /** Those fields by name, each with its reason. */
  final Map<String, String> reasons = new LinkedHashMap<>();

  private final Snapshot old;
  private final Snapshot fresh;
  private final Set<Object> taken = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<Object> waiting = new ArrayDeque<>();
  private String reason = "";

  Twins(Snapshot old, Snapshot fresh) {
    this.old = old;
    this.fresh = fresh;
    old.roots.forEach(
        (name, root) -> {
          Object twin = fresh.roots.get(name);
          if (twin != null && (root == old.sketch || name(root).equals(name(twin)))) {
            pair(root, twin);
          }
        });
    while (!waiting.isEmpty()) {
      judgeFields(waiting.poll());
    }
  }

  private static String name(Object object) {
    return Anatomy.of(object).type.getName();
  }

  private void pair(Object before, Object after) {
    if (!of.containsKey(before) && taken.add(after)) {
      of.put(before, after);
      if (Anatomy.of(before).own && Anatomy.of(before).kind == Anatomy.Kind.COMPOSITE) {
        waiting.add(before);
      }
    }
  }

  private void judgeFields(Object before) {
    Object after = Objects.requireNonNull(of.get(before));
    Anatomy anatomy = Anatomy.of(after);
    for (int field = 0; field < anatomy.fields.size(); field++) {
      int oldField = Anatomy.of(before).indexOf(anatomy, field);
      if (oldField < 0) {
        continue;
      }
      Object was = old.node(before).fields[oldField];
      Object is = fresh.node(after).fields[field];
      IdentityHashMap<Object, Object> pairs = new IdentityHashMap<>(4);
      List<Object> order = new ArrayList<>(2);
      reason = "it starts at another value";
      if (same(was, is, pairs, order)) {
        order.forEach(one -> pair(one, Objects.requireNonNull(pairs.get(one))));
      } else {
        afresh.computeIfAbsent(after, key -> new BitSet()).set(field);
        reasons.putIfAbsent(anatomy.name(field), reason);
        if (was != null && is != null && Anatomy.of(was).kind != Anatomy.Kind.VALUE) {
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
    } else if (was instanceof Optional<?> before && is instanceof Optional<?> after) {
      // Unpaired, since every empty one is the same object.
      return same(before.orElse(null), after.orElse(null), pairs, order);
    } else if (was == old.sketch.g || of.containsKey(was) || pairs.containsKey(was)) {
      return true;
    }
    Anatomy anatomy = Anatomy.of(was);
    if (anatomy.kind == Anatomy.Kind.VALUE) {
      return was instanceof Enum<?> constant
          ? is instanceof Enum<?> other && constant.name().equals(other.name())
          : was.equals(is) || (was.getClass() == Object.class && is.getClass() == Object.class);
    }
    pairs.put(was, is);
    order.add(was);
    if (isCode(anatomy) || isCode(Anatomy.of(is))) {
      return isCode(anatomy) && isCode(Anatomy.of(is));
    } else if (is == fresh.sketch.g || !name(was).equals(name(is))) {
      return false;
    }
    Snapshot.Node before = old.node(was);
    Snapshot.Node after = fresh.node(is);
    if (anatomy.kind == Anatomy.Kind.BLOCK && Array.getLength(was) != Array.getLength(is)) {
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
    return before.digest == after.digest
        && (anatomy.own || sameRow(before.fields, after.fields, pairs, order))
        && sameRow(comparable(was, before.items), comparable(is, after.items), pairs, order);
  }

  private static boolean isCode(Anatomy anatomy) {
    return anatomy.kind == Anatomy.Kind.OPAQUE || anatomy.kind == Anatomy.Kind.LAMBDA;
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
                    .filter(key -> Anatomy.of(key).kind == Anatomy.Kind.VALUE)
                    .isPresent())
        .boxed()
        .sorted(Comparator.comparing(n -> String.valueOf(items[n * each])))
        .flatMap(n -> Arrays.stream(items, n * each, (n + 1) * each))
        .toArray();
  }
}
