package fieldbook.param;

import fieldbook.base.Internal;
import fieldbook.base.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** The settings that one load of a sketch has declared, in order. */
@Internal
public final class Settings {
  private final List<Setting<?>> all = new ArrayList<>();
  private final Set<Setting<?>> offered = new HashSet<>();
  private final Consumer<Setting<?>> opening;

  /** {@code opening} gives each setting its first value, when that is first needed. */
  public Settings(Consumer<Setting<?>> opening) {
    this.opening = opening;
  }

  public <S extends Setting<S>> S declare(S setting) {
    find(setting.name()).filter(offered::remove).ifPresent(all::remove);
    if (find(setting.name()).isPresent()) {
      throw new IllegalStateException(
          "the parameter " + Words.quote(setting.name()) + " is declared twice");
    }
    setting.defer(() -> opening.accept(setting));
    all.add(setting);
    return setting;
  }

  /** Declares one of the stage's own, which gives way if the sketch comes to want its name. */
  public <S extends Setting<S>> S offer(S setting) {
    if (find(setting.name()).isEmpty()) {
      offered.add(declare(setting));
    }
    return setting;
  }

  public boolean isOffered(Setting<?> setting) {
    return offered.contains(setting);
  }

  public List<Setting<?>> all() {
    return all;
  }

  public List<String> names() {
    return all.stream().map(Setting::name).toList();
  }

  public Optional<Setting<?>> find(String name) {
    return all.stream()
        .filter(setting -> Words.key(setting.name()).equals(Words.key(name)))
        .findFirst();
  }

  /** Gives every setting its first value now, so that a bad one is refused now. */
  public void settle() {
    all.forEach(Setting::settle);
  }

  /** What a scene would hold. */
  public Map<String, Object> values() {
    Map<String, Object> values = new LinkedHashMap<>();
    all.stream()
        .filter(Setting::isSaved)
        .forEach(setting -> values.put(setting.name(), setting.value()));
    return values;
  }

  /** Gives each saved setting its value from {@code values}, or else its declared one. */
  public void restore(Map<String, Object> values) {
    all.stream().filter(Setting::isSaved).forEach(setting -> setting.assign(setting.initial()));
    values.forEach((name, value) -> find(name).ifPresent(setting -> setting.assign(value)));
  }
}
