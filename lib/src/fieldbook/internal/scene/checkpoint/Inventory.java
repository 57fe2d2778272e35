package fieldbook.internal.scene.checkpoint;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import processing.core.PImage;

/**
 * The objects that a sketch held when its setup() had run, each numbered by the way that led to it.
 * Another run's setup() gives its own objects the same numbers. So a stored object is put back into
 * its twin, which lambdas and libraries may be holding on to.
 */
final class Inventory {
  /** Objects past this many are not numbered, and so are made anew when they are put back. */
  private static final int MOST = 20_000;

  private final IdentityHashMap<Object, Long> numbers = new IdentityHashMap<>();
  private final Map<Long, Object> objects = new HashMap<>();
  private final IdentityHashMap<PImage, Integer> pixelSums = new IdentityHashMap<>();

  Inventory(StorableClasses layouts, List<Object> roots) {
    Deque<Object> waiting = new ArrayDeque<>();
    add(roots, 1, layouts, waiting);
    while (!waiting.isEmpty() && numbers.size() < MOST) {
      Object holder = waiting.removeFirst();
      StorageKind kind = layouts.kind(holder);
      if (kind != null) {
        add(layouts.parts(holder, kind), number(holder), layouts, waiting);
      }
    }
  }

  private void add(
      List<? extends @Nullable Object> parts,
      long holder,
      StorableClasses layouts,
      Deque<Object> waiting) {
    for (int i = 0; i < parts.size() && numbers.size() < MOST; i++) {
      Object part = parts.get(i);
      if (part != null && !numbers.containsKey(part) && layouts.kind(part) != StorageKind.VALUE) {
        long number = Long.rotateLeft(holder * 0x9E3779B97F4A7C15L, 31) + i;
        numbers.put(part, number);
        objects.put(number, part);
        waiting.add(part);
        if (part.getClass() == PImage.class) {
          pixelSums.put((PImage) part, Arrays.hashCode(((PImage) part).pixels));
        }
      }
    }
  }

  /** 0 for an object that has been made since. */
  long number(Object object) {
    return numbers.getOrDefault(object, 0L);
  }

  @Nullable Object object(long number) {
    return objects.get(number);
  }

  /** Whether an object was there after setup() and, if it is an image, still has those pixels. */
  boolean hasUnchanged(Object object) {
    return numbers.containsKey(object)
        && (!(object instanceof PImage image)
            || Integer.valueOf(Arrays.hashCode(image.pixels)).equals(pixelSums.get(image)));
  }
}
