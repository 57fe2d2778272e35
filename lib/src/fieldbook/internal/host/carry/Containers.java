package fieldbook.internal.host.carry;

import fieldbook.internal.engine.base.ObjectFields;
import fieldbook.internal.engine.base.Reflect;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Properties;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.WeakHashMap;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The JDK's collections and maps that are copied by making an empty one and adding each item, since
 * where an item lies may depend on its hash code or on the sketch's code.
 */
final class Containers {
  /** The constructor that makes an empty one, and how to read its arguments from a full one. */
  private record Recipe(List<Class<?>> parameters, Function<Object, @Nullable Object[]> settings) {}

  private static final Map<Class<?>, Recipe> RECIPES = new HashMap<>();

  /** The classes of Set.of() and Map.of(), which take all their items at once. */
  private static final Set<Class<?>> IMMUTABLE = Set.of(Set.of().getClass(), Map.of().getClass());

  static {
    know(
        List.of(
            ArrayList.class,
            LinkedList.class,
            ArrayDeque.class,
            Vector.class,
            Stack.class,
            HashSet.class,
            LinkedHashSet.class,
            HashMap.class,
            IdentityHashMap.class,
            WeakHashMap.class,
            Hashtable.class,
            ConcurrentHashMap.class,
            ConcurrentLinkedQueue.class,
            ConcurrentLinkedDeque.class,
            CopyOnWriteArrayList.class,
            CopyOnWriteArraySet.class),
        List.of(),
        any -> row());
    know(
        List.of(TreeMap.class, ConcurrentSkipListMap.class),
        List.of(Comparator.class),
        map -> row(((SortedMap<?, ?>) map).comparator()));
    know(
        List.of(TreeSet.class, ConcurrentSkipListSet.class),
        List.of(Comparator.class),
        set -> row(((SortedSet<?>) set).comparator()));
    know(
        List.of(PriorityQueue.class),
        List.of(int.class, Comparator.class),
        queue -> row(1, ((PriorityQueue<?>) queue).comparator()));
    know(
        List.of(PriorityBlockingQueue.class),
        List.of(int.class, Comparator.class),
        queue -> row(1, ((PriorityBlockingQueue<?>) queue).comparator()));
    know(
        List.of(ArrayBlockingQueue.class, LinkedBlockingQueue.class, LinkedBlockingDeque.class),
        List.of(int.class),
        queue ->
            row(((BlockingQueue<?>) queue).remainingCapacity() + ((Collection<?>) queue).size()));
    know(
        List.of(LinkedHashMap.class),
        List.of(int.class, float.class, boolean.class),
        map -> row(16, 0.75f, Reflect.get(LinkedHashMap.class, map, "accessOrder")));
    know(
        List.of(Properties.class),
        List.of(Properties.class),
        map -> row(Reflect.get(Properties.class, map, "defaults")));
    know(
        List.of(EnumMap.class),
        List.of(Class.class),
        map -> row(Reflect.get(EnumMap.class, map, "keyType")));
    know(
        List.of(EnumSet.class),
        List.of(Class.class),
        set -> row(Reflect.get(EnumSet.class, set, "elementType")));
    know(IMMUTABLE, List.of(Object[].class), any -> row());
  }

  private Containers() {}

  private static void know(
      Collection<Class<?>> types,
      List<Class<?>> parameters,
      Function<Object, @Nullable Object[]> settings) {
    types.forEach(type -> RECIPES.put(type, new Recipe(parameters, settings)));
  }

  private static @Nullable Object[] row(@Nullable Object... values) {
    return values;
  }

  private static @Nullable Recipe recipe(Class<?> type) {
    return RECIPES.get(EnumSet.class.isAssignableFrom(type) ? EnumSet.class : type);
  }

  static boolean isKnown(Class<?> type) {
    return recipe(type) != null;
  }

  /** What it was made with, such as its comparator. */
  static @Nullable Object[] settings(Object container) {
    return Objects.requireNonNull(recipe(ClassLayout.of(container).base))
        .settings()
        .apply(container);
  }

  /** The items of one, or of an array. A map's keys and values come in turn. */
  static @Nullable Object[] items(Object container) {
    if (container instanceof Map<?, ?> map) {
      return Arrays.stream(map.entrySet().toArray(Map.Entry<?, ?>[]::new))
          .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
          .toArray();
    }
    return container instanceof Collection<?> items
        ? items.toArray()
        : Arrays.stream((Object[]) container).toArray();
  }

  /** Whether it compares its items, and so may consult any other collection as it is filled. */
  static boolean compares(Object container) {
    return container instanceof SortedMap<?, ?>
        || container instanceof SortedSet<?>
        || container instanceof PriorityQueue<?>
        || container instanceof PriorityBlockingQueue<?>;
  }

  /** Whether it looks into its items to place them, so that those must be whole first. */
  static boolean looksIntoItems(Object container) {
    return container instanceof Map<?, ?> || container instanceof Set<?> || compares(container);
  }

  /** Whether two that were filled alike list their items alike. */
  static boolean keepsOrder(Object container) {
    return !looksIntoItems(container)
        || compares(container)
        || container instanceof LinkedHashMap<?, ?>
        || container instanceof LinkedHashSet<?>;
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // The setting of an EnumSet is an enum's class.
  static Object empty(ClassLayout classLayout, @Nullable Object[] settings) {
    if (EnumSet.class.isAssignableFrom(classLayout.type)) {
      return EnumSet.noneOf((Class) Objects.requireNonNull(settings[0]));
    }
    return classLayout.blank(
        Objects.requireNonNull(recipe(classLayout.base)).parameters(),
        IMMUTABLE.contains(classLayout.type) ? new Object[] {new Object[0]} : settings);
  }

  /** Returns whether it has taken every item. */
  @SuppressWarnings("unchecked") // Its counterpart had the same type arguments.
  static boolean fill(Object container, @Nullable Object[] items) {
    try {
      if (IMMUTABLE.contains(container.getClass())) {
        become(
            container,
            ClassLayout.of(container).blank(List.of(Object[].class), row((Object) items)));
        return true;
      } else if (container instanceof Map<?, ?> map) {
        map.clear();
        for (int i = 0; i < items.length; i += 2) {
          ((Map<@Nullable Object, @Nullable Object>) map).put(items[i], items[i + 1]);
        }
        return 2 * map.size() == items.length;
      }
      Collection<@Nullable Object> collection = (Collection<@Nullable Object>) container;
      collection.clear();
      collection.addAll(Arrays.asList(items));
      return collection.size() == items.length;
    } catch (RuntimeException e) {
      return false; // The new code's capacity, comparator or equals() has refused one.
    }
  }

  private static void become(Object container, Object model) {
    for (java.lang.reflect.Field field : ObjectFields.declaredBy(container.getClass())) {
      ObjectFields.copy(field, model, container);
    }
  }

  /** A sublist or an iterator works only while its list's count of changes is what it was. */
  static void copyChangeCount(Object old, Object copy) {
    if (copy instanceof AbstractList<?>) {
      Reflect.set(
          AbstractList.class, copy, "modCount", Reflect.get(AbstractList.class, old, "modCount"));
    }
  }
}
