package fieldbook.param;

import java.util.List;
import java.util.function.Supplier;

/**
 * A parameter that is one of several named things. The panel shows it as a list. Get one from
 * {@code stage.choice} or {@code stage.palette}.
 *
 * @param <T> what is chosen
 */
public interface Choice<T> extends Setting<Choice<T>>, Supplier<T> {
  /**
   * Sets the option that it starts with, and returns this choice.
   *
   * @param name the option's name, which a later {@link #or} in the same chain may add
   */
  Choice<T> initially(String name);

  /**
   * Adds an option, or replaces the one of that name, and returns this choice.
   *
   * @param name what the panel and {@code --set} call it
   * @param option what {@link #get} returns when it is chosen
   */
  Choice<T> or(String name, T option);

  /** Returns the option that is chosen now. */
  @Override
  T get();

  /** Returns the names of all the options, in order. */
  List<String> names();

  /** Returns the position of the chosen option, counted from 0. */
  int index();

  /**
   * Chooses an option by its position.
   *
   * @param position counted from 0; after the last option it starts again from the first
   */
  void select(int position);

  /**
   * Chooses an option by its name.
   *
   * @param option the name; a palette also takes colours, such as "#00c000,#10a010"
   */
  void set(String option);
}
