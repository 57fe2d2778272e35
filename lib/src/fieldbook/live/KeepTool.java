package fieldbook.live;

import fieldbook.base.BadInput;
import fieldbook.base.Failure;
import fieldbook.base.Internal;
import fieldbook.host.compile.Sketch;
import fieldbook.host.compile.Source;
import fieldbook.host.load.HostedApplet;
import fieldbook.io.WholeFile;
import fieldbook.param.Setting;
import fieldbook.param.Trigger;
import fieldbook.stage.run.Declarations;
import fieldbook.stage.run.Notices;
import fieldbook.stage.ui.Key;
import fieldbook.stage.ui.Tool;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The "keep" button: writes the panel's values into the sketch's source, as its defaults. */
@Internal
public final class KeepTool implements Tool {
  private @Nullable Trigger button;

  @Override
  public void attach(Declarations declared) {
    Notices notices = declared.session.notices;
    button =
        HostedApplet.fieldbookBuild(declared.applet)
            .map(
                build ->
                    new Trigger(
                        "keep",
                        () ->
                            notices.guard(
                                () -> notices.say(keep(build.sources(), declared.settings.all())))))
            .map(
                trigger ->
                    trigger
                        .group("scene")
                        .help("K: write these values into the source, as its defaults"))
            .orElse(null);
  }

  @Override
  public List<Setting<?>> controls() {
    return button == null ? List.of() : List.of(button);
  }

  @Override
  public Map<String, String> keys() {
    return button == null ? Map.of() : Map.of("K", "keep values as defaults");
  }

  @Override
  public boolean key(Key key) {
    boolean ours = key.letter() == 'k';
    if (ours && button != null) {
      button.press();
    }
    return ours;
  }

  /** Returns what was done, in words. {@code sources} are those of the code that is running. */
  static String keep(List<Source> sources, List<Setting<?>> settings) {
    List<Setting<?>> left = new ArrayList<>(settings);
    left.removeIf(setting -> !setting.isSaved() || setting.value().equals(setting.initial()));
    int changed = left.size();
    Map<Path, byte[]> rewritten = new LinkedHashMap<>();
    for (Source source : sources) {
      if (!Files.exists(source.file)
          || !Arrays.equals(source.bytes(), Source.read(source.file).bytes())) {
        throw new BadInput(
            "nothing was kept: "
                + source.name()
                + " has changed since the running code was loaded");
      }
      Defaults defaults = new Defaults(source.bytes(), Sketch.isPde(source.file));
      if (left.removeIf(defaults::keep)) {
        if (!Files.isWritable(source.file)) {
          throw new Failure(
              "nothing was kept: "
                  + source.name()
                  + " is read-only; copy it with 'fieldbook new NAME --from SKETCH'");
        }
        rewritten.put(source.file, defaults.bytes());
      }
    }
    rewritten.forEach((file, bytes) -> WholeFile.write(file, out -> out.write(bytes)));
    String missed = left.stream().map(Setting::name).collect(Collectors.joining(", "));
    return "kept "
        + (changed - left.size())
        + " of "
        + changed
        + " changed values"
        + (left.isEmpty() ? "" : "; no literal or constant in the source can hold: " + missed);
  }
}
