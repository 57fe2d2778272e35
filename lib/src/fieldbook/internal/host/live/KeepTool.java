package fieldbook.internal.host.live;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.TriggerSetting;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.Notices;
import fieldbook.internal.window.ui.Key;
import fieldbook.internal.window.ui.Tool;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The "keep" button: writes the panel's values and the dragged numbers into the sketch's source.
 */
public final class KeepTool implements Tool {
  private final TriggerSetting button;
  private List<AbstractSetting<?>> settings = List.of();

  public KeepTool(WorkingCopy workingCopy, Notices notices) {
    Runnable keep =
        () -> {
          notices.say(keep(workingCopy.saved(), workingCopy.shown(), settings));
          workingCopy.noteKept();
        };
    button =
        new TriggerSetting("keep", () -> notices.guard(keep))
            .group("scene")
            .help("K: write these values into the source, as its defaults");
  }

  @Override
  public void attach(LoadContext context) {
    settings = context.settings().all();
  }

  /** For a sketch with no stage. */
  public void keepNumbers() {
    settings = List.of();
    button.press();
  }

  @Override
  public List<AbstractSetting<?>> controls() {
    return List.of(button);
  }

  @Override
  public Map<String, String> keys() {
    return Map.of("K", "keep values as defaults");
  }

  @Override
  public boolean key(Key key) {
    boolean ours = key.letter() == 'k';
    if (ours) {
      button.press();
    }
    return ours;
  }

  /**
   * Returns what was done, in words. {@code shown} are the {@code saved} sources with their dragged
   * numbers.
   */
  static String keep(List<Source> saved, List<Source> shown, List<AbstractSetting<?>> settings) {
    List<AbstractSetting<?>> left = new ArrayList<>(settings);
    left.removeIf(
        setting ->
            !setting.isSaved()
                || setting.currentDrive() != null
                || setting.value().equals(setting.initial()));
    int changed = left.size();
    Map<Path, byte[]> rewritten = new LinkedHashMap<>();
    boolean dragged = false;
    for (int i = 0; i < saved.size(); i++) {
      Source source = saved.get(i);
      if (!Files.exists(source.file)
          || !Arrays.equals(source.bytes(), Source.read(source.file).bytes())) {
        throw new BadInput(
            "nothing was kept: "
                + source.name()
                + " has changed since the running code was loaded");
      }
      DefaultsRewriter defaults =
          new DefaultsRewriter(shown.get(i).bytes(), Sketch.isPde(source.file));
      dragged |= !Arrays.equals(source.bytes(), defaults.bytes());
      left.removeIf(defaults::keep);
      if (!Arrays.equals(source.bytes(), defaults.bytes())) {
        if (!Files.isWritable(source.file)) {
          throw new Failure(
              "nothing was kept: "
                  + source.name()
                  + " is read-only; copy it with 'fieldbook new NAME --from SKETCH'");
        }
        rewritten.put(source.file, defaults.bytes());
      }
    }
    rewritten.forEach((file, bytes) -> AtomicFile.write(file, out -> out.write(bytes)));
    String missed = left.stream().map(AbstractSetting::name).collect(Collectors.joining(", "));
    if (dragged && changed == 0) {
      return "kept the dragged numbers";
    }
    return (dragged ? "kept the dragged numbers, and " : "kept ")
        + (changed - left.size())
        + " of "
        + changed
        + " changed values"
        + (left.isEmpty() ? "" : "; no literal or constant in the source can hold: " + missed);
  }
}
