package fieldbook.internal.scene.settings;

import fieldbook.base.Palette;
import fieldbook.base.Swatches;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.CustomSwatches;
import fieldbook.internal.engine.base.Words;
import fieldbook.param.Choice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Choice}, with what the panel, drives and scenes need of it.
 *
 * @param <T> what is chosen
 */
public final class ChoiceSetting<T> extends AbstractSetting<ChoiceSetting<T>> implements Choice<T> {
  private final List<String> names = new ArrayList<>();
  private final List<T> options = new ArrayList<>();
  private String initial = "";
  private int index;

  /** Turns typed colours into an option, if this is a choice of colours. */
  private @Nullable Function<String, T> fromColors;

  /** The name of the option that was last typed. */
  private String typed = "";

  @SuppressWarnings("unchecked") // A constant's siblings implement whatever it does.
  public ChoiceSetting(String name, T first) {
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
  public static ChoiceSetting<Swatches> ofSwatches(String name, Swatches first) {
    ChoiceSetting<Swatches> choice =
        new ChoiceSetting<>(name, first instanceof Enum<?> ? first : Palette.CANDY);
    choice.fromColors = text -> CustomSwatches.parse(name, text);
    String own = first instanceof CustomSwatches ? first.toString() : "default";
    return first instanceof Enum<?> ? choice : choice.or(own, first).initially(own);
  }

  public boolean takesColors() {
    return fromColors != null;
  }

  @Override
  public ChoiceSetting<T> initially(String name) {
    if (fromColors != null && CustomSwatches.isColorList(name)) {
      T own = fromColors.apply(name);
      initial = own.toString();
      return or(initial, own);
    }
    initial = name;
    return or(name, options.get(names.contains(name) ? names.indexOf(name) : index));
  }

  @Override
  public ChoiceSetting<T> or(String name, T option) {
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

  @Override
  public List<String> names() {
    return Collections.unmodifiableList(names);
  }

  @Override
  public int index() {
    applyFirstValue();
    return index;
  }

  @Override
  public void select(int position) {
    applyFirstValue();
    index = Math.floorMod(position, names.size());
  }

  @Override
  public void set(String option) {
    if (Words.find(option, names).isEmpty() && CustomSwatches.isColorList(option)) {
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
    applyFirstValue();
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

  @Override
  public boolean takesNumbers() {
    return true;
  }

  @Override
  public boolean follow(double number) {
    select((int) Math.floor(number));
    return true;
  }

  @Override
  void parse(String text) {
    set(text);
  }

  @Override
  public Object value() {
    return names.get(index());
  }

  @Override
  public Object initial() {
    return initial;
  }

  /** The chosen thing as Java source, if it is a constant. */
  public Optional<String> constantName() {
    return get() instanceof Enum<?> constant ? Optional.of(constant.name()) : Optional.empty();
  }

  @Override
  ChoiceSetting<T> self() {
    return this;
  }
}
