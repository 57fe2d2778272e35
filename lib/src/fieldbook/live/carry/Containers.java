package fieldbook.live.carry;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Arrays, collections, maps and atomic references, each as a flat row of items. */
final class Containers {
  private Containers() {}

  /** A map's keys and values come in turn. */
  static @Nullable Object[] items(Object container) {
    if (container instanceof Map<?, ?> map) {
      return Arrays.stream(map.entrySet().toArray(Map.Entry<?, ?>[]::new))
          .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
          .toArray();
    } else if (container instanceof AtomicReference<?> holder) {
      return new @Nullable Object[] {holder.get()};
    }
    return container instanceof Collection<?> items
        ? items.toArray()
        : Arrays.stream((Object[]) container).toArray();
  }

  /**
   * Whether it looks into its items to place them, so that those must be whole before it is filled.
   */
  static boolean sorts(Object container) {
    return container instanceof Map<?, ?>
        || container instanceof Set<?>
        || container.getClass().getName().contains("Priority");
  }

  /** Whether two that were filled alike list their items alike. */
  static boolean keepsOrder(Object container) {
    return !sorts(container)
        || container.getClass().getName().matches(".*(Linked|Tree|SkipList|Enum|Priority).*");
  }

  static @Nullable Comparator<?> comparator(Object container) {
    if (container instanceof SortedMap<?, ?> map) {
      return map.comparator();
    }
    return container instanceof SortedSet<?> set
        ? set.comparator()
        : container instanceof PriorityQueue<?> queue ? queue.comparator() : null;
  }

  /** An empty one of the same class; for a view or a List.of, one that behaves like it. */
  static Object empty(Object like, @Nullable Object comparator) {
    try {
      return comparator == null
          ? like.getClass().getConstructor().newInstance()
          : like.getClass().getConstructor(Comparator.class).newInstance(comparator);
    } catch (ReflectiveOperationException e) {
      return like instanceof Map<?, ?>
          ? new LinkedHashMap<>()
          : like instanceof Set<?>
              ? new LinkedHashSet<>()
              : like instanceof Queue<?> ? new ArrayDeque<>() : new ArrayList<>();
    }
  }

  @SuppressWarnings(
      "unchecked") // It gets the items of its counterpart, whose declared type is the same.
  static void fill(Object container, List<@Nullable Object> items) {
    try {
      if (container instanceof Object[] array) {
        IntStream.range(0, array.length)
            .forEach(
                i ->
                    Array.set(
                        array,
                        i,
                        array.getClass().getComponentType().isInstance(items.get(i))
                            ? items.get(i)
                            : null));
      } else if (container instanceof AtomicReference<?> holder) {
        items.forEach(((AtomicReference<@Nullable Object>) holder)::set);
      } else if (container instanceof Map<?, ?> map) {
        map.clear();
        for (int i = 0; i < items.size(); i += 2) {
          ((Map<@Nullable Object, @Nullable Object>) map).put(items.get(i), items.get(i + 1));
        }
      } else if (container instanceof List<?> list && list.size() == items.size()) {
        Iterator<@Nullable Object> next = items.iterator();
        ((List<@Nullable Object>) list).replaceAll(old -> next.next());
      } else {
        ((Collection<?>) container).clear();
        ((Collection<@Nullable Object>) container).addAll(items);
      }
    } catch (UnsupportedOperationException e) {
      // It cannot change, so it holds what it started with.
    }
  }
}
