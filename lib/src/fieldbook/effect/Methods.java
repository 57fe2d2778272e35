package fieldbook.effect;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Several ways to work out one result. When the user presses C, Fieldbook times each, and checks
 * that it gives the same result as the first. {@link fieldbook.stage.Effect#compare} hands you one
 * of these.
 */
public interface Methods {
  /**
   * Adds a method. It is run many times, so it must not change the effect.
   *
   * @param name what the comparison calls it
   * @param work does the work; if there is no {@code result}, it returns a number, a string, a
   *     PVector, or an array or list of those
   */
  default void add(String name, Supplier<?> work) {
    Object[] last = new Object[1];
    add(name, () -> last[0] = work.get(), () -> last[0]);
  }

  /**
   * The same, where fetching the result should not count toward the time.
   *
   * @param result returns what the work has found, or null if that is not to be checked
   */
  void add(String name, Runnable work, Supplier<? extends @Nullable Object> result);

  /**
   * Says how much work a method has done. Call it from inside the method.
   *
   * @param unit what is counted, such as "pairs"
   * @param count how many
   */
  void count(String unit, long count);
}
