package fieldbook.internal.editor;

import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.ChoiceSetting;
import fieldbook.internal.scene.settings.ColorSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.SwitchSetting;
import java.util.List;

/**
 * A parameter as it stood at one moment, for another thread to show.
 *
 * @param place a slider's place from 0 to 1, a choice's index, a colour, or 1 for a switch that is
 *     on
 */
record ControlReading(Layout layout, String text, double place) {
  /** What sort of control it has. */
  enum Sort {
    SLIDER,
    SWITCH,
    CHOICE,
    COLOR,
    BUTTON
  }

  /** All that stays the same while its value changes. */
  record Layout(Sort sort, String name, String group, String help, List<String> options) {}

  static ControlReading of(AbstractSetting<?> setting) {
    if (setting instanceof NumberSetting number) {
      return of(setting, Sort.SLIDER, List.of(), number.share());
    } else if (setting instanceof SwitchSetting toggle) {
      return of(setting, Sort.SWITCH, List.of(), toggle.get() ? 1 : 0);
    } else if (setting instanceof ChoiceSetting<?> choice) {
      return of(setting, Sort.CHOICE, List.copyOf(choice.names()), choice.index());
    } else if (setting instanceof ColorSetting color) {
      return of(setting, Sort.COLOR, List.of(), color.get());
    }
    return of(setting, Sort.BUTTON, List.of(), 0);
  }

  private static ControlReading of(
      AbstractSetting<?> setting, Sort sort, List<String> options, double place) {
    return new ControlReading(
        new Layout(sort, setting.name(), setting.group(), setting.help(), options),
        setting.text(),
        place);
  }
}
