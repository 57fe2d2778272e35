package fieldbook.internal.controls.panel;

import fieldbook.internal.engine.base.Words;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.ChoiceSetting;
import fieldbook.internal.scene.settings.ColorSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.SwitchSetting;
import fieldbook.internal.scene.settings.TriggerSetting;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Turns a setting into the rows that control it. */
final class Rows {
  private static final List<String> CHANNELS = List.of("red", "green", "blue");
  private static final int NUDGES = 40;

  private Rows() {}

  /**
   * {@code toggle} folds or unfolds a choice or a colour, and {@code type} asks for a value in
   * words.
   */
  static List<Row> of(
      AbstractSetting<?> setting, boolean unfolded, Runnable toggle, Runnable type) {
    String id = setting.group() + "/" + setting.name();
    List<Row> rows = new ArrayList<>();
    if (setting instanceof NumberSetting param) {
      rows.add(slider(id, param));
    } else if (setting instanceof SwitchSetting onOff) {
      Row row = new Row(id, Row.Kind.SWITCH, label(setting));
      row.on = onOff.get();
      row.click = () -> stopDrive(onOff, onOff.get() ? 0 : 1);
      rows.add(row);
    } else if (setting instanceof TriggerSetting trigger) {
      Row row = new Row(id, Row.Kind.BUTTON, setting.name());
      row.click = trigger::press;
      rows.add(row);
    } else {
      Row opener = new Row(id, Row.Kind.OPENER, label(setting));
      opener.value = setting.text();
      opener.on = unfolded;
      opener.click = toggle;
      rows.add(opener);
      if (setting instanceof ChoiceSetting<?> choice) {
        opener.nudge = by -> stopDrive(choice, choice.index() + by);
        IntStream.range(0, unfolded ? choice.names().size() : 0)
            .forEach(i -> rows.add(option(id, choice, i)));
        if (unfolded && choice.takesColors()) {
          Row own = new Row(id + "/your own…", Row.Kind.BUTTON, "your own…");
          own.click = type;
          rows.add(own);
        }
      } else if (setting instanceof ColorSetting color) {
        opener.swatch = color.get();
        IntStream.range(0, unfolded ? 3 : 0).forEach(i -> rows.add(channel(id, color, i)));
      }
    }
    for (Row row : rows) {
      row.setting = setting;
      row.help = setting.currentDrive() == null ? setting.help() : "= " + setting.driveText();
    }
    return rows;
  }

  private static String label(AbstractSetting<?> setting) {
    return setting.name() + (setting.currentDrive() == null ? "" : " ~");
  }

  private static void stopDrive(AbstractSetting<?> setting, int to) {
    setting.stopDrive();
    setting.follow(to);
  }

  private static Row slider(String id, NumberSetting param) {
    Row row = new Row(id, Row.Kind.SLIDER, label(param));
    row.value =
        param.isWhole() ? Words.count(param.getInt()) : Words.number(param.getAsDouble(), 4);
    row.share = param.share();
    row.slide = param::slide;
    double step = Math.max(1.0 / NUDGES, param.isWhole() ? 1 / (param.high() - param.low()) : 0);
    row.nudge = by -> param.slide(param.share() + by * step);
    return row;
  }

  private static Row option(String id, ChoiceSetting<?> choice, int index) {
    Row row =
        new Row(id + "/" + choice.names().get(index), Row.Kind.BUTTON, choice.names().get(index));
    row.on = choice.index() == index;
    row.click = () -> stopDrive(choice, index);
    return row;
  }

  private static Row channel(String id, ColorSetting color, int channel) {
    int shift = 16 - 8 * channel;
    int level = color.get() >> shift & 255;
    Row row = new Row(id + "/" + CHANNELS.get(channel), Row.Kind.SLIDER, CHANNELS.get(channel));
    row.value = Integer.toString(level);
    row.share = level / 255f;
    row.slide =
        to ->
            color.set(
                (color.get() & ~(255 << shift))
                    | (int) Math.round(255 * Math.max(0, Math.min(1, to))) << shift);
    row.nudge = by -> row.slide.accept(row.share + (double) by / NUDGES);
    return row;
  }
}
