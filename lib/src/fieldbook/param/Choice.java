package fieldbook.param;

import fieldbook.base.BadInput;
import fieldbook.base.Internal;
import fieldbook.base.OwnSwatches;
import fieldbook.base.Palette;
import fieldbook.base.Swatches;
import fieldbook.base.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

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

  /** Turns typed colours into an option, if this is a choice of colours. */
  private @Nullable Function<String, T> fromColors;

  /** The name of the option that was last typed. */
  private String typed = "";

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

  /** A choice among palettes or ramps that takes typed colours too. */
  @Internal
  public static Choice<Swatches> ofSwatches(String name, Swatches first) {
    Choice<Swatches> choice = new Choice<>(name, first instanceof Enum<?> ? first : Palette.CANDY);
    choice.fromColors = text -> OwnSwatches.parse(name, text);
    String own = first instanceof OwnSwatches ? first.toString() : "default";
    return first instanceof Enum<?> ? choice : choice.or(own, first).initially(own);
  }

  @Internal
  public boolean takesColors() {
    return fromColors != null;
  }

  /** Makes the one of this name the default, even if {@link #or} adds it later in the chain. */
  public Choice<T> initially(String name) {
    if (fromColors != null && OwnSwatches.isColorList(name)) {
      T own = fromColors.apply(name);
      initial = own.toString();
      return or(initial, own);
    }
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

  /** Chooses by name; or, if it is a choice from {@code stage.palette}, takes colours. */
  public void set(String option) {
    if (Words.find(option, names).isEmpty() && OwnSwatches.isColorList(option)) {
      if (fromColors != null) {
        takeTyped(fromColors.apply(option));
        return;
      } else if (options.get(0) instanceof Swatches) {
        throw new BadInput(
            name()
                + " takes only names; to give it colours, declare it with stage.palette(\""
                + name()
                + "\", ...)");
      }
    }
    select(names.indexOf(Words.pick(name(), option, names)));
  }

  private void takeTyped(T own) {
    settle();
    String name = String.valueOf(own);
    if (!names.contains(name)) {
      if (names.contains(typed)) {
        options.remove(names.indexOf(typed));
        names.remove(typed);
      }
      typed = name;
      or(name, own);
    }
    index = names.indexOf(name);
  }

  @Internal
  @Override
  public boolean takesNumbers() {
    return true;
  }

  @Internal
  @Override
  public boolean follow(double number) {
    select((int) Math.floor(number));
    return true;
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
