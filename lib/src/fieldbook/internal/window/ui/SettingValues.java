package fieldbook.internal.window.ui;

import fieldbook.internal.scene.settings.Settings;
import java.util.Map;

/** The parameters and their drives, at one moment. */
record SettingValues(Map<String, Object> values, Map<String, String> drives) {
  static final SettingValues NONE = new SettingValues(Map.of(), Map.of());

  SettingValues(Settings settings) {
    this(settings.values(), settings.drives());
  }

  void restore(Settings settings) {
    settings.restoreDrives(drives);
    settings.restore(values);
  }
}
