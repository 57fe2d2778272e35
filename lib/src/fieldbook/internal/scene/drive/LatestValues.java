package fieldbook.internal.scene.drive;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The latest value for each key, from another thread. However fast they come, a frame has little to
 * read and the memory is bounded.
 *
 * @param <V> the values
 */
public final class LatestValues<V> {
  private static final int MOST_KEYS = 4096;

  private Map<String, V> waiting = new LinkedHashMap<>();

  synchronized void put(String key, V value) {
    waiting.remove(key);
    waiting.put(key, value);
    if (waiting.size() > MOST_KEYS) {
      waiting.remove(waiting.keySet().iterator().next());
    }
  }

  public synchronized boolean isEmpty() {
    return waiting.isEmpty();
  }

  /** Takes all that has come, oldest first. */
  public synchronized Map<String, V> take() {
    Map<String, V> taken = waiting.isEmpty() ? Map.of() : waiting;
    waiting = taken.isEmpty() ? waiting : new LinkedHashMap<>();
    return taken;
  }
}
