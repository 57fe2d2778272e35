package fieldbook.internal.engine.lift;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One way through a method: where it has got to, under which conditions, and with what values. */
final class ExecutionPath {
  /** The conditions that lead here, the latest first. */
  static final class Guard {
    static final Guard NONE = new Guard(null, new Condition(0, false));

    final Guard earlier;
    final Condition condition;
    final int depth;

    Guard(@Nullable Guard earlier, Condition condition) {
      this.earlier = earlier != null ? earlier : this;
      this.condition = condition;
      depth = earlier == null ? 0 : earlier.depth + 1;
    }

    Guard sharedWith(Guard other) {
      Guard mine = this;
      Guard theirs = other;
      while (mine != theirs) {
        if (mine.depth >= theirs.depth) {
          mine = mine.earlier;
        } else {
          theirs = theirs.earlier;
        }
      }
      return mine;
    }

    /** Those that come after an earlier guard, in their order. */
    List<Condition> since(Guard start) {
      List<Condition> all = new ArrayList<>();
      for (Guard guard = this; guard != start; guard = guard.earlier) {
        all.add(guard.condition);
      }
      Collections.reverse(all);
      return all;
    }
  }

  /**
   * Stands in the heap for null, since an empty place there belongs to an object of another run's.
   */
  private static final Object NULL = new Object();

  int at;

  /** It waits until every other run has got as far as this. */
  int turn;

  Guard guard = Guard.NONE;

  /** The locals, and then the stack, on which every value takes one place. */
  @Nullable Object[] values;

  int top;
  @Nullable Object[] heap;

  ExecutionPath(int locals, int stack, @Nullable Object[] heap) {
    values = new Object[locals + stack + 1];
    top = locals;
    this.heap = heap;
  }

  void push(@Nullable Object value) {
    values[top++] = value;
  }

  @Nullable Object pop() {
    return values[--top];
  }

  /** So many values off the stack, the deepest first. */
  @Nullable Object[] pop(int count) {
    top -= count;
    return Arrays.copyOfRange(values, top, top + count);
  }

  @Nullable Object load(int place) {
    return heap[place] == NULL ? null : heap[place];
  }

  void store(int place, @Nullable Object value) {
    if (place >= heap.length) {
      heap = Arrays.copyOf(heap, place + place / 2 + 16);
    }
    heap[place] = value == null ? NULL : value;
  }

  /** Goes on where a condition fails, and returns a copy that goes on where it holds. */
  ExecutionPath fork(Condition condition) {
    ExecutionPath copy = new ExecutionPath(0, 0, heap.clone());
    copy.values = values.clone();
    copy.top = top;
    copy.guard = new Guard(guard, condition);
    guard = new Guard(guard, condition.not());
    return copy;
  }

  /** Takes in another run that has come to the same instruction. */
  void merge(ExecutionPath other, Algebra algebra) {
    Guard shared = guard.sharedWith(other.guard);
    List<Condition> mine = guard.since(shared);
    List<Condition> theirs = other.guard.since(shared);
    boolean parted = mine.get(0).equals(theirs.get(0).not());
    Condition all = mine.stream().reduce(algebra::and).orElseThrow();
    Condition isMine = parted ? mine.get(0) : all;
    for (int i = 0; i < top; i++) {
      values[i] = algebra.select(isMine, values[i], other.values[i]);
    }
    for (int i = 0; i < other.heap.length; i++) {
      if (other.heap[i] != null) {
        boolean both = i < heap.length && heap[i] != null;
        store(i, both ? algebra.select(isMine, load(i), other.load(i)) : other.load(i));
      }
    }
    guard =
        parted && mine.size() + theirs.size() == 2
            ? shared
            : new Guard(
                shared, algebra.or(all, theirs.stream().reduce(algebra::and).orElseThrow()));
  }
}
