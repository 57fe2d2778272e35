package fieldbook.param;

import java.util.List;
import java.util.function.Supplier;

/**
 * One of several named things. Starting from a constant offers all its siblings.
 *
 * @param <T> what is chosen
 */
public interface Choice<T> extends Setting<Choice<T>>, Supplier<T> {
  /** Makes the one of this name the default, even if {@link #or} adds it later in the chain. */
  Choice<T> initially(String name);

  /** Offers one more, or replaces the one of that name. */
  Choice<T> or(String name, T option);

  @Override
  T get();

  List<String> names();

  int index();

  /** Chooses by position, wrapping round at the ends. */
  void select(int position);

  /** Chooses by name; or, if it is a choice from {@code stage.palette}, takes colours. */
  void set(String option);
}
