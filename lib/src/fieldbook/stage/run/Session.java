package fieldbook.stage.run;

import fieldbook.base.BadInput;
import fieldbook.base.Internal;
import fieldbook.base.Loop;
import fieldbook.base.Words;
import fieldbook.base.Workers;
import fieldbook.drive.Microphone;
import fieldbook.drive.Sound;
import fieldbook.drive.SoundFile;
import fieldbook.io.Film;
import fieldbook.param.AbstractSetting;
import fieldbook.param.Scene;
import fieldbook.param.SceneClock;
import fieldbook.param.Settings;
import fieldbook.param.View;
import fieldbook.stage.gl.Passes;
import fieldbook.stage.panel.Cards;
import fieldbook.stage.panel.Layout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.opengl.PGraphicsOpenGL;

/** All that outlives a reload of the sketch: the clock, the scene and the state of things. */
@Internal
public final class Session {
  /**
   * A parameter's value, and the default that it had then, to tell whether that has been edited.
   */
  private record Carried(Object value, Object initial) {}

  /** The same for its formula. */
  private record CarriedDrive(String formula, String initial) {}

  public volatile RunOptions options;
  public final Workers workers;
  public final SceneClock clock = new SceneClock();
  public final Notices notices = new Notices();
  public final Layout layout = new Layout();

  /** The preset that was last chosen; empty for none. */
  public String preset = "";

  public View homeView = View.FRONT;

  /** The view that was last chosen to show a large solid; null if there is no such solid. */
  public @Nullable View framedView;

  /** What drives hear. */
  public Sound sound = Sound.SILENCE;

  /** The loop that the last load declared, to tell whether that has been edited. */
  @Nullable Double declaredLoop;

  /** The mouse, as shares of the window's size; null until it has been seen. */
  public Scene.@Nullable Spot pointer;

  /** The size that the sketch declared, if it is being shown at another. */
  public Scene.@Nullable Size declaredSize;

  /** Asks the host for a new load of the sketch, with none of this one's fields. */
  public volatile boolean restartWanted;

  /** Hears how many steps of a replay are done, and how many are due. */
  public BiConsumer<Integer, Integer> onReplay = (done, due) -> {};

  /** Whether the background is left clear, as --alpha asks. */
  public boolean clearBackground;

  /** Whether frames are being drawn between steps, for motion blur. */
  public boolean shutterOpen;

  final Governor governor = new Governor();

  /** The scene that was last loaded. */
  Scene scene;

  /** Whether a sketch has taken its state from a scene yet. From then on, state carries over. */
  boolean begun;

  View view = View.FRONT;

  private final Set<String> insisted;
  private final Map<String, Object> kept = new ConcurrentHashMap<>();
  private final Map<String, Carried> carried = new HashMap<>();
  private final Map<String, CarriedDrive> carriedDrives = new HashMap<>();
  private List<String> lastNames = List.of();

  private @Nullable Passes passes;
  private @Nullable Cards cards;

  /**
   * A parameter in {@code insisted} must exist; any other that the scene names only gets a warning.
   */
  public Session(RunOptions options, Scene scene, Set<String> insisted) {
    this.options = options;
    this.workers = options.workers();
    this.scene = scene;
    this.insisted = insisted;
  }

  /** For a sketch that no host runs, as in the Processing IDE. */
  public static Session alone(PApplet sketch) {
    String name = sketch.getClass().getSimpleName();
    RunOptions options =
        new RunOptions(
            name,
            Path.of(sketch.sketchPath()),
            Workers.allCores(),
            RunOptions.Mode.WINDOW,
            false,
            false);
    return new Session(options, new Scene(name), Set.of());
  }

  /** Readies it for another sketch, which takes nothing over from this one. */
  public void turnTo(String sketch, Path folder) {
    options = options.of(sketch, folder);
    scene = new Scene(sketch);
    preset = "";

    carried.clear();
    carriedDrives.clear();
    lastNames = List.of();
  }

  public boolean isWindow() {
    return options.mode() == RunOptions.Mode.WINDOW;
  }

  public boolean hasBegun() {
    return begun;
  }

  public long seed() {
    return Objects.requireNonNullElse(scene.seed, 1L);
  }

  public Scene scene() {
    return scene;
  }

  /** The nth object of a type that lasts as long as the session, made if there is none yet. */
  public <T> T keep(Class<T> type, int nth, Supplier<T> maker) {
    return type.cast(kept.computeIfAbsent(type.getName() + nth, absent -> maker.get()));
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
                  open(setting);
                });
      }
    }
  }

  /** Keeps a load's values for the next. */
  void carry(Settings settings) {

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
  void openDrive(AbstractSetting<?> setting) {
    CarriedDrive before = carriedDrives.get(setting.name());
    if (before == null) {
      setting.setDrive(scene.driveOf(setting));
    } else if (before.initial().equals(setting.initialDrive()) && setting.takesNumbers()) {
      setting.setDrive(before.formula());
    }
  }

  /**
   * Takes up a scene's loop, film and sound. One with no sound leaves what is playing, and none
   * stops a microphone.
   */
  public void tune(Scene tuned, double opening) {
    clock.loop(Loop.of(Objects.requireNonNullElse(tuned.loop, 0.0)));
    clock.film(
        Objects.requireNonNullElse(tuned.filmStart, opening),
        Objects.requireNonNullElse(tuned.filmSeconds, SceneClock.USUAL_FILM));
    if (tuned.audio != null
        && !(sound instanceof Microphone)
        && !tuned.audio.equals(soundFile().map(heard -> heard.file).orElse(null))) {
      sound = new SoundFile(tuned.audio);
    }
  }

  public Optional<SoundFile> soundFile() {
    return sound instanceof SoundFile file ? Optional.of(file) : Optional.empty();
  }

  /** The sound for a film whose first frame is at this time. */
  public Film.@Nullable Sound soundtrack(double from) {
    return soundFile().map(heard -> new Film.Sound(heard.file, from, clock.loop())).orElse(null);
  }

  /** Gives a new setting its first value: the one from before the reload, or else the scene's. */
  void open(AbstractSetting<?> setting) {
    Carried before = carried.get(setting.name());
    if (before == null) {
      scene
          .valueOf(setting.name())
          .filter(value -> setting.isSaved() || !begun)
          .ifPresent(setting::assign);
    } else if (before.initial().equals(setting.initial())) {
      try {
        setting.assign(before.value());
      } catch (BadInput e) {
        notices.say(e.getMessage() + ", so it is back at its default");
      }
    }
  }

  /** Refuses the first parameter that must exist and is not among these. */
  public void checkInsisted(List<String> declared) {
    insisted.forEach(name -> Words.pick("parameter", name, declared));
  }

  /** Warns of the things of one kind that the scene names, and that are not among these. */
  public void warnOfUnknown(String kind, Set<String> named, List<String> declared) {
    named.stream()
        .filter(name -> Words.find(name, declared).isEmpty())
        .limit(20)
        .forEach(name -> notices.warn(Words.unknown(kind, name, declared)));
  }

  /** The ways to draw on an OpenGL canvas; null for any other. */
  public @Nullable Passes passes(PGraphics g) {
    if (!(g instanceof PGraphicsOpenGL gl)) {
      return null;
    }
    if (passes == null || !passes.gpu().drawsOn(g)) {
      passes = Passes.on(gl, options.shaderFolders(), options.projector());
    }
    return passes;
  }

  public Cards cards(PGraphics g) {
    if (cards == null || !cards.drawsOn(g)) {
      Passes gl = passes(g);
      cards = new Cards(g, gl == null ? null : gl.screen(), options.projector());
    }
    return cards;
  }
}
