package fieldbook.param;

import fieldbook.base.Internal;
import fieldbook.base.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One of several named things. Starting from a constant offers all its siblings.
 *
 * @param <T> what is chosen
 */
public final class Choice<T> extends Setting<Choice<T>> implements Supplier<T> {
  private final List<String> names = new ArrayList<>();
  private final List<T> options = new ArrayList<>();
  private String initial = "";
  private int index;

  @Internal
  @SuppressWarnings("unchecked") // A constant's siblings implement whatever it does.
  public Choice(String name, T first) {
    super(name);
    if (first instanceof Enum<?> constant) {
      for (Enum<?> sibling : constant.getDeclaringClass().getEnumConstants()) {
        or(Words.of(sibling), (T) sibling);
      }
    } else {
      or(first instanceof String text ? text : "default", first);
    }
    index = options.indexOf(first);
    initial = names.get(index);
  }

  /** Makes the one of this name the default, even if {@link #or} adds it later in the chain. */
  public Choice<T> initially(String name) {
    initial = name;
    return or(name, options.get(names.contains(name) ? names.indexOf(name) : index));
  }

  /** Offers one more, or replaces the one of that name. */
  public Choice<T> or(String name, T option) {
    int at = names.indexOf(name);
    if (at >= 0) {
      options.set(at, option);
    } else {
      names.add(name);
      options.add(option);
    }
    index = name.equals(initial) ? names.indexOf(name) : index;
    return this;
  }

  @Override
  public T get() {
    return options.get(index());
  }

  public List<String> names() {
    return Collections.unmodifiableList(names);
  }

  public int index() {
    settle();
    return index;
  }

  /** Chooses by position, wrapping round at the ends. */
  public void select(int position) {
    settle();
    index = Math.floorMod(position, names.size());
  }

  /** Chooses by name. */
  public void set(String option) {
    select(names.indexOf(Words.pick(name(), option, names)));
  }

  @Override
  void parse(String text) {
    set(text);
  }

  @Internal
  @Override
  public Object value() {
    return names.get(index());
  }

  @Internal
  @Override
  public Object initial() {
    return initial;
  }

  /** The chosen thing as Java source, if it is a constant. */
  @Internal
  public Optional<String> constantName() {
    return get() instanceof Enum<?> constant ? Optional.of(constant.name()) : Optional.empty();
  }

  @Override
  Choice<T> self() {
    return this;
  }
}
