package fieldbook.internal.stage.run;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The values and drives that one load's settings leave for the next load's. */
final class CarriedSettings {
  /**
   * A parameter's value, and the default that it had then, to tell whether that has been edited.
   */
  private record Carried(Object value, Object initial) {}

  /** The same for its formula. */
  private record CarriedDrive(String formula, String initial) {}

  private final SceneState state;
  private final Notices notices;
  private final Map<String, Carried> carried = new HashMap<>();
  private final Map<String, CarriedDrive> carriedDrives = new HashMap<>();

  /** By a name and a default, the value that an edit of that default has replaced, for an undo. */
  private final Map<List<Object>, Carried> setAside = new HashMap<>();

  private List<String> lastNames = List.of();

  CarriedSettings(SceneState state, Notices notices) {
    this.state = state;
    this.notices = notices;
  }

  void forget() {
    carried.clear();
    setAside.clear();
    carriedDrives.clear();
    lastNames = List.of();
  }

  /** A setting that stands in for one that has gone, with the same default, is that one renamed. */
  void carryRenamed(Settings settings) {
    List<String> gone = new ArrayList<>(lastNames);
    gone.removeIf(name -> settings.find(name).isPresent());
    for (AbstractSetting<?> setting : settings.all()) {
      if (!lastNames.contains(setting.name())) {
        gone.stream()
            .filter(
                name ->
                    carried.containsKey(name)
                        && carried.get(name).initial().equals(setting.initial()))
            .findFirst()
            .ifPresent(
                name -> {
                  gone.remove(name);
                  carried.put(setting.name(), Objects.requireNonNull(carried.get(name)));
                  Optional.ofNullable(carriedDrives.get(name))
                      .ifPresent(drive -> carriedDrives.put(setting.name(), drive));
                  giveFirstValue(setting);
                });
      }
    }
  }

  /** Keeps a load's values for the next. */
  void remember(Settings settings) {

    lastNames = settings.names();
    settings.all().stream()
        .filter(AbstractSetting::isSaved)
        .forEach(
            setting ->
                carried.put(
                    setting.name(), new Carried(setting.undrivenValue(), setting.initial())));
    settings
        .all()
        .forEach(
            setting ->
                carriedDrives.put(
                    setting.name(), new CarriedDrive(setting.driveText(), setting.initialDrive())));
  }

  /**
   * Gives a new setting its drive: the one from before the reload, unless the code's has changed;
   * or else the scene's.
   */
  void giveFirstDrive(AbstractSetting<?> setting) {
    CarriedDrive before = carriedDrives.get(setting.name());
    if (before == null) {
      setting.setDrive(state.scene().driveOf(setting));
    } else if (before.initial().equals(setting.initialDrive()) && setting.takesNumbers()) {
      setting.setDrive(before.formula());
    }
  }

  /** Gives a new setting its first value: the one from before the reload, or else the scene's. */
  void giveFirstValue(AbstractSetting<?> setting) {
    Carried before = carried.get(setting.name());
    if (before != null && !before.initial().equals(setting.initial()) && notices.isEditorOpen()) {
      setAside.put(List.of(setting.name(), before.initial()), before);
      before = setAside.getOrDefault(List.of(setting.name(), setting.initial()), before);
    }
    if (before == null) {
      state
          .scene()
          .valueOf(setting.name())
          .filter(value -> setting.isSaved() || !state.hasBegun())
          .ifPresent(setting::assign);
    } else if (before.initial().equals(setting.initial())) {
      try {
        setting.assign(before.value());
      } catch (BadInput e) {
        notices.say(e.getMessage() + ", so it is back at its default");
      }
    }
  }
}
