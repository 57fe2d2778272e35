package fieldbook.internal.engine.base;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Walks through all the objects that some roots lead to, for a save and for a checkpoint. It goes
 * breadth first, with a queue, so a chain of any length will do.
 */
public final class ObjectGraph {
  /** Says how far a walk goes, and hears of what it finds. */
  public interface Visitor {
    /**
     * Returns whether to go into an object that has not been entered yet.
     *
     * @param holder the object that it was found in; null for a root
     * @param index its place among the holder's parts, or among the roots
     */
    boolean enter(Object object, @Nullable Object holder, int index);

    /** The objects that an object holds. It is asked once for each, the nearest first. */
    List<? extends @Nullable Object> partsOf(Object object);
  }

  private final Visitor visitor;
  private final Set<Object> entered = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<Object> waiting = new ArrayDeque<>();

  private ObjectGraph(Visitor visitor) {
    this.visitor = visitor;
  }

  public static void walk(List<?> roots, Visitor visitor) {
    ObjectGraph graph = new ObjectGraph(visitor);
    graph.offer(roots, null);
    while (!graph.waiting.isEmpty()) {
      Object holder = graph.waiting.removeFirst();
      graph.offer(visitor.partsOf(holder), holder);
    }
  }

  private void offer(List<? extends @Nullable Object> parts, @Nullable Object holder) {
    for (int index = 0; index < parts.size(); index++) {
      Object part = parts.get(index);
      if (part != null && !entered.contains(part) && visitor.enter(part, holder, index)) {
        entered.add(part);
        waiting.add(part);
      }
    }
  }
}
