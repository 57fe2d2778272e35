package fieldbook.internal.scene.checkpoint;

import fieldbook.internal.engine.base.ObjectGraph;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import processing.core.PImage;

/**
 * The objects that a sketch held when its setup() had run, each numbered by the way that led to it.
 * Another run's setup() gives its own objects the same numbers. So a stored object is put back into
 * its match, which lambdas and libraries may be holding on to.
 */
final class SetupObjects implements ObjectGraph.Visitor {
  /** Objects past this many are not numbered, and so are made anew when they are put back. */
  private static final int MOST = 20_000;

  private final StorableClasses storable;
  private final IdentityHashMap<Object, Long> numbers = new IdentityHashMap<>();
  private final Map<Long, Object> objects = new HashMap<>();
  private final IdentityHashMap<PImage, Integer> pixelSums = new IdentityHashMap<>();

  SetupObjects(StorableClasses storable, List<Object> roots) {
    this.storable = storable;
    ObjectGraph.walk(roots, this);
  }

  @Override
  public boolean enter(Object object, @Nullable Object holder, int index) {
    if (numbers.size() >= MOST || storable.kind(object) == StorageKind.VALUE) {
      return false;
    }
    long way = holder == null ? 1 : number(holder);
    long number = Long.rotateLeft(way * 0x9E3779B97F4A7C15L, 31) + index;
    numbers.put(object, number);
    objects.put(number, object);
    if (object.getClass() == PImage.class) {
      pixelSums.put((PImage) object, Arrays.hashCode(((PImage) object).pixels));
    }
    return true;
  }

  @Override
  public List<@Nullable Object> partsOf(Object object) {
    StorageKind kind = numbers.size() < MOST ? storable.kind(object) : null;
    return kind == null ? List.of() : storable.parts(object, kind);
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
