package fieldbook.internal.scene.settings;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The settings that one load of a sketch has declared, in order. */
public final class Settings {
  private final List<AbstractSetting<?>> all = new ArrayList<>();
  private final Set<AbstractSetting<?>> offered = new HashSet<>();
  private final Consumer<AbstractSetting<?>> opening;

  /** {@code opening} gives each setting its first value, when that is first needed. */
  public Settings(Consumer<AbstractSetting<?>> opening) {
    this.opening = opening;
  }

  public <S extends AbstractSetting<S>> S declare(S setting) {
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
  public <S extends AbstractSetting<S>> S offer(S setting) {
    if (find(setting.name()).isEmpty()) {
      offered.add(declare(setting));
    }
    return setting;
  }

  public boolean isOffered(AbstractSetting<?> setting) {
    return offered.contains(setting);
  }

  public List<AbstractSetting<?>> all() {
    return all;
  }

  public List<String> names() {
    return all.stream().map(AbstractSetting::name).toList();
  }

  public Optional<AbstractSetting<?>> find(String name) {
    return all.stream()
        .filter(setting -> Words.key(setting.name()).equals(Words.key(name)))
        .findFirst();
  }

  /** What the first choice that holds a thing of this type is set to. */
  public <T> Optional<T> chosen(Class<T> type) {
    return all.stream()
        .flatMap(
            setting ->
                setting instanceof ChoiceSetting<?> choice
                    ? Stream.of(choice.get())
                    : Stream.empty())
        .filter(type::isInstance)
        .map(type::cast)
        .findFirst();
  }

  /** The setting of this name, or a refusal that suggests the nearest. */
  public AbstractSetting<?> named(String name) {
    return find(name).orElseThrow(() -> new BadInput(Words.unknown("parameter", name, names())));
  }

  /** This name or, if the sketch has taken that, the same after its group's. */
  public String freeName(String group, String name) {
    return find(name).isPresent() ? group + "-" + name : name;
  }

  /** Gives every setting its first value now, so that a bad one is refused now. */
  public void applyFirstValues() {
    all.forEach(AbstractSetting::applyFirstValue);
    all.forEach(setting -> setting.running = true);
  }

  /** What a scene would hold. */
  public Map<String, Object> values() {
    Map<String, Object> values = new LinkedHashMap<>();
    all.stream()
        .filter(AbstractSetting::isSaved)
        .forEach(setting -> values.put(setting.name(), setting.undrivenValue()));
    return values;
  }

  /**
   * The formulas that settings follow. One that the sketch drives and the user has freed has "".
   */
  public Map<String, String> drives() {
    Map<String, String> drives = new LinkedHashMap<>();
    for (AbstractSetting<?> setting : all) {
      if (setting.currentDrive() != null || !setting.initialDrive().isEmpty()) {
        drives.put(setting.name(), setting.driveText());
      }
    }
    return drives;
  }

  /** Gives each setting its formula from {@code drives}, or else none. */
  public void restoreDrives(Map<String, String> drives) {
    all.forEach(setting -> setting.setDrive(drives.getOrDefault(setting.name(), "")));
  }

  /**
   * Gives each setting the scene's value and drive, or else its declared ones. A bad one changes
   * nothing.
   */
  public void applyScene(Scene scene) {
    Map<String, Object> values = values();
    Map<String, String> drives = drives();
    try {
      all.forEach(setting -> setting.setDrive(scene.driveOf(setting)));
      restore(scene.withImplied());
    } catch (BadInput e) {
      restoreDrives(drives);
      restore(values);
      throw e;
    }
  }

  /** Gives each saved setting its value from {@code values}, or else its declared one. */
  public void restore(Map<String, Object> values) {
    all.stream()
        .filter(AbstractSetting::isSaved)
        .forEach(setting -> setting.assign(setting.initial()));
    values.forEach((name, value) -> find(name).ifPresent(setting -> setting.assign(value)));
  }
}
