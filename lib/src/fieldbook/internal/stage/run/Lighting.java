package fieldbook.internal.stage.run;

import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.output.gl.LightSettings;
import fieldbook.internal.output.gl.Quality;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.ChoiceSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.Settings;
import fieldbook.internal.scene.settings.SwitchSetting;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parameters of the panel's group "light", and the finish that they give each frame. */
public final class Lighting {
  public static final String GROUP = "light";
  private static final List<String> ENVIRONMENTS = List.of("studio", "sunset", "daylight");

  /** Set by whatever draws a frame that is being saved, which always gets the full light. */
  public boolean exporting;

  private final Settings settings;
  private final WindowResources windowResources;
  private final boolean inWindow;
  private final Map<String, Float> defaults = new HashMap<>(Map.of("bloom", 0.4f));
  private final Map<String, NumberSetting> numbers = new HashMap<>();
  private String firstEnvironment = ENVIRONMENTS.get(0);
  private float floorHeight = Float.NaN;
  private boolean paints;
  private boolean paperFirst;
  private boolean used;
  private boolean lowered;
  private Quality quality = Quality.FULL;
  private @Nullable ChoiceSetting<String> finish;
  private @Nullable ChoiceSetting<String> environment;
  private @Nullable SwitchSetting floor;
  private @Nullable SwitchSetting paper;

  Lighting(Settings settings, WindowResources windowResources, boolean inWindow) {
    this.settings = settings;
    this.windowResources = windowResources;
    this.inWindow = inWindow;
  }

  public void initially(String name, float value) {
    Limits.check(name, value, 0, name.equals("shadows") ? 1 : 100);
    defaults.put(name, value);
    if (numbers.containsKey(name)) {
      numbers.get(name).set(value);
    }
  }

  public void environment(String name) {
    firstEnvironment = Words.pick("environment", name, ENVIRONMENTS);
    if (environment != null) {
      environment.set(name);
    }
  }

  public void floorAt(float height) {
    if (floor != null && Float.isNaN(floorHeight)) {
      floor.set(true);
    }
    floorHeight = height;
  }

  public void onPaper() {
    paperFirst = true;
    if (paper != null) {
      paper.set(true);
    }
  }

  /** Notes that the sketch has a painter, whose looks have a finish and a paper. */
  public void paints() {
    paints = true;
    used = true;
  }

  /** Called after setup(), so that the sketch's own names come first. */
  void declare(boolean is3D) {
    if (is3D || paints) {
      finish =
          offer(
              new ChoiceSetting<>(free("finish"), "auto").or("full", "full").or("plain", "plain"),
              is3D
                  ? "auto is full, but a quick draft while things move in a slow window"
                  : "plain lights each ball by itself");
    }
    if (paints) {
      paper = offer(new SwitchSetting(free("paper"), paperFirst), "a light background");
    }
    if (is3D) {
      environment = new ChoiceSetting<>(free("environment"), ENVIRONMENTS.get(0));
      for (String name : ENVIRONMENTS) {
        environment.or(name, name);
      }
      offer(environment.initially(firstEnvironment), "what shiny things mirror");
      floor =
          offer(
              new SwitchSetting(free("floor"), !Float.isNaN(floorHeight)),
              "something for the shadows to fall on");
      number("shadows", 1, 1, "how dark they are");
      number("occlusion", 3, 100, "darkens creases and hollows");
      number("bloom", 6, 100, "the glow round what is bright");
      number("exposure", 3, 100, "multiplies the light on meshes");
      number("opacity", 1, 1, "of every mesh");
    }
  }

  private String free(String name) {
    return settings.freeName(GROUP, name);
  }

  private <S extends AbstractSetting<S>> S offer(S setting, String help) {
    return settings.offer(setting.group(GROUP).help(help));
  }

  private void number(String name, float high, float most, String help) {
    numbers.put(
        name,
        offer(
            new NumberSetting(free(name), defaults.getOrDefault(name, 1f))
                .range(0, high)
                .limit(0, most),
            help));
  }

  private float number(String name) {
    NumberSetting param = numbers.get(name);
    return param == null ? defaults.getOrDefault(name, 1f) : param.get();
  }

  /** Notes that this frame shows something that the light falls on. */
  public void use() {
    used = true;
  }

  /** Whether a setting is one of these, and has had nothing to act on. */
  public boolean isIdle(AbstractSetting<?> setting) {
    return !used && settings.isOffered(setting) && setting.group().equals(GROUP);
  }

  public boolean isPlain() {
    return finish != null && finish.get().equals("plain");
  }

  public boolean isOnPaper() {
    return paper != null ? paper.get() : paperFirst;
  }

  public float opacity() {
    return number("opacity");
  }

  /** Whether the last frame had less light than an export would. */
  public boolean isLowered() {
    return lowered && used;
  }

  /** The quality of the last frame. */
  public Quality quality() {
    return quality;
  }

  /** Whether the next frame is to be drawn in full, however long that takes. */
  public boolean demandsFullQuality() {
    return !inWindow || exporting || (finish != null && finish.get().equals("full"));
  }

  /** The finish of a frame that is about to be drawn at this quality. */
  public LightSettings next(Quality affordable, boolean software) {
    quality = affordable;
    lowered = !quality.fullLight() && !isPlain();
    return new LightSettings(
        !lowered && !isPlain(),
        !(lowered && software),
        number("shadows"),
        number("occlusion"),
        number("bloom"),
        number("exposure"),
        environment == null ? 0 : environment.index(),
        floor == null || !floor.get() ? Float.NaN : Float.isNaN(floorHeight) ? -1 : floorHeight,
        windowResources.hasClearBackground());
  }
}
