package fieldbook.internal.scene.drive;

import fieldbook.base.Colors;
import fieldbook.internal.engine.base.ColorText;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.ColorSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.Settings;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Eases numbers and colours from the values that they had to those that they have just been given.
 */
public final class Glide {
  /** A setting's way, and where along it we last put it, to notice the user's hand. */
  private record Way(Object from, Object to, Object left) {}

  private final Map<AbstractSetting<?>, Way> ways = new HashMap<>();
  private final double seconds;
  private double elapsed;

  /** {@code from} is what {@link #note} gave before the change. */
  public Glide(Map<AbstractSetting<?>, Object> from, double seconds) {
    this.seconds = seconds;
    from.forEach(
        (setting, value) -> {
          if (setting.currentDrive() != null || !value.equals(setting.value())) {
            ways.put(setting, new Way(value, setting.value(), setting.value()));
          }
        });
    pass(0);
  }

  /** The values that can glide, as they stand. */
  public static Map<AbstractSetting<?>, Object> note(Settings settings) {
    return settings.all().stream()
        .filter(setting -> setting instanceof NumberSetting || setting instanceof ColorSetting)
        .collect(Collectors.toMap(setting -> setting, AbstractSetting::value));
  }

  private double share() {
    double x = elapsed >= seconds ? 1 : elapsed / seconds;
    return x * x * (3 - 2 * x);
  }

  /** Moves on by so many seconds. */
  public void pass(double time) {
    if (ways.isEmpty()) {
      return;
    }
    elapsed += time;
    ways.entrySet()
        .removeIf(
            way ->
                way.getKey().currentDrive() == null
                    && !way.getValue().left().equals(way.getKey().value()));
    ways.replaceAll(this::move);
    if (elapsed >= seconds) {
      ways.clear();
    }
  }

  private Way move(AbstractSetting<?> setting, Way way) {
    if (setting.currentDrive() != null) {
      return way;
    }
    if (elapsed >= seconds) {
      setting.assign(way.to());
    } else if (way.to() instanceof Double to) {
      setting.follow(toward(setting, to));
    } else if (setting instanceof ColorSetting color) {
      color.set(
          Colors.mix(
              ColorText.parse("", way.from().toString()),
              ColorText.parse("", way.to().toString()),
              (float) share()));
    }
    return new Way(way.from(), way.to(), setting.value());
  }

  /** Where a number stands now on its way to a goal, which may itself be moving. */
  double toward(AbstractSetting<?> setting, double goal) {
    Way way = ways.get(setting);
    return way != null && way.from() instanceof Double from && Double.isFinite(goal)
        ? from + (goal - from) * share()
        : goal;
  }
}
