package fieldbook.effect;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Several ways to one result. The comparison times each, and checks it against the first. */
public interface Methods {
  /**
   * Offers a method. It is run many times, so it must leave the effect as it was.
   *
   * @param work gives a number, a string or a PVector, or arrays or lists of those
   */
  default void add(String name, Supplier<?> work) {
    Object[] last = new Object[1];
    add(name, () -> last[0] = work.get(), () -> last[0]);
  }

  /** The same, where fetching the result is not to be timed. A null result is not checked. */
  void add(String name, Runnable work, Supplier<? extends @Nullable Object> result);

  /** From within a method: says how much work it has done, such as 5,000 "pairs". */
  void count(String unit, long count);
}
