package fieldbook.internal.scene.drive;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.ChoiceSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.Settings;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;

/** Which knob turns which setting of one sketch, as a file remembers it. */
public final class MidiMapping {
  /** Where a knob was last, and where its slider was left if the knob had hold of it. */
  private record Grip(double knob, double left) {}

  private final Path file;
  private final Properties settingByKnob = new Properties();
  private final Map<String, Grip> grips = new HashMap<>();

  public MidiMapping(Path file) {
    this.file = file;
    if (Files.exists(file)) {
      try (Reader text = Files.newBufferedReader(file)) {
        settingByKnob.load(text);
      } catch (IOException | IllegalArgumentException e) {
        throw new BadInput(
            "cannot read the knobs in " + file + "; save it as UTF-8, or delete it", e);
      }
    }
  }

  public boolean isEmpty() {
    return settingByKnob.isEmpty();
  }

  /** Gives a setting this knob in place of any other; with "", none. */
  public void learn(String knob, String setting) {
    settingByKnob.values().remove(setting);
    if (!knob.isEmpty()) {
      settingByKnob.setProperty(knob, setting);
    }
    grips.remove(knob);
    AtomicFile.write(
        file,
        out ->
            settingByKnob.store(
                new OutputStreamWriter(out, UTF_8), "MIDI channel/controller=parameter"));
  }

  /** Hears that a knob is now at a place from 0 to 1. */
  public void turn(String knob, double to, Settings settings) {
    AbstractSetting<?> setting =
        settings
            .find(settingByKnob.getProperty(knob, ""))
            .filter(AbstractSetting::takesNumbers)
            .orElse(null);
    if (setting instanceof NumberSetting param) {
      // A knob that took over where it happened to stand would make the picture jump.
      Grip last = grips.getOrDefault(knob, new Grip(to, Double.NaN));
      double now = param.share();
      boolean holds =
          now == last.left()
              || (last.knob() - now) * (to - now) <= 0
              || Math.abs(to - now) < 1 / 127.0;
      if (holds) {
        param.slide(to);
      }
      grips.put(knob, new Grip(to, holds ? param.share() : Double.NaN));
    } else if (setting != null) {
      setting.stopDrive();
      setting.follow(
          setting instanceof ChoiceSetting<?> choice
              ? Math.min(to, 0.999) * choice.names().size()
              : to);
    }
  }
}
