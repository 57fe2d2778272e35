package fieldbook.internal.teaching.course;

import fieldbook.internal.output.files.Json;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.ChoiceSetting;
import fieldbook.internal.scene.settings.ColorSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.Settings;
import fieldbook.internal.scene.settings.SwitchSetting;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/**
 * Chooses the values that the parameters have in one run of a check. The teacher's sketch and the
 * student's both get these. So it does not matter what a student's sliders start at, and a number
 * that is typed in place of a parameter is found out.
 */
final class ParameterValues {
  /** A number moves by at least this share of itself, and by at most twice that. */
  private static final double LEAST_MOVE = 0.15;

  private ParameterValues() {}

  /** {@code settings} are those of the teacher's sketch, set up for the step. They are changed. */
  static Map<String, String> choose(Settings settings, Probe probe) {
    Probe.Parameters wanted = probe.parameters();
    SplittableRandom dice = new SplittableRandom(probe.seed());
    Map<String, String> values = new LinkedHashMap<>();
    for (AbstractSetting<?> setting : settings.all()) {
      if (setting.isSaved()
          && !settings.isOffered(setting)
          && setting.currentDrive() == null
          && !HandIns.isNamed(wanted.formula(), setting.name())) {
        if (wanted.variation() > 0) {
          vary(setting, wanted.variation() == 1, dice);
        }
        values.put(setting.name(), String.valueOf(Json.tidy(setting.value())));
      }
    }
    return values;
  }

  /** Between them, the two variations change every kind of parameter, and numbers both ways. */
  private static void vary(AbstractSetting<?> setting, boolean first, SplittableRandom dice) {
    if (setting instanceof NumberSetting number) {
      boolean up = first == (number.name().hashCode() % 2 == 0);
      move(number, (up ? 1 : -1) * dice.nextDouble(LEAST_MOVE, 2 * LEAST_MOVE));
    } else if (setting instanceof SwitchSetting toggle && first) {
      toggle.set(!toggle.get());
    } else if (setting instanceof ChoiceSetting<?> choice && !first) {
      choice.select(choice.index() + 1);
    } else if (setting instanceof ColorSetting color) {
      color.set(color.get() ^ 0x404040 ^ dice.nextInt(0x1000000) & 0x3f3f3f);
    }
  }

  /** It stays on its slider, and near its value, so that a run takes about as long as before. */
  private static void move(NumberSetting number, double share) {
    double value = number.getAsDouble();
    double range = number.high() - number.low();
    double step = share * (value == 0 ? range : Math.min(range, Math.abs(value)));
    if (number.isWhole()) {
      step = Math.copySign(Math.max(1, Math.abs(step)), step);
    }
    double moved = value + new BigDecimal(step).round(new MathContext(2)).doubleValue();
    double tidy = new BigDecimal(moved).round(new MathContext(7)).doubleValue();
    number.follow(
        Math.max(Math.min(value, number.low()), Math.min(Math.max(value, number.high()), tidy)));
  }

  /** Such as ", with rate = 40, size = 3", for the values that are not the usual ones. */
  static String describe(Map<String, String> usual, Map<String, String> values) {
    String changed =
        values.entrySet().stream()
            .filter(entry -> !entry.getValue().equals(usual.get(entry.getKey())))
            .map(entry -> entry.getKey() + " = " + entry.getValue())
            .collect(Collectors.joining(", "));
    return changed.isEmpty() ? "" : ", with " + changed;
  }
}
