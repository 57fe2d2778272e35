package fieldbook.internal.stage.run;

import fieldbook.internal.engine.base.Loop;
import fieldbook.internal.output.files.Film;
import fieldbook.internal.scene.drive.Microphone;
import fieldbook.internal.scene.drive.Sound;
import fieldbook.internal.scene.drive.SoundFile;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.scene.settings.SceneClock;
import fieldbook.param.View;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where the scene has got to: its clock, its view, its sound and the state of the stage's effects.
 * It outlives a reload, so a save changes the formulas and keeps the scene.
 */
public final class SceneState {
  private final SceneClock clock = new SceneClock();
  private final Map<String, Object> kept = new ConcurrentHashMap<>();
  private Scene scene;
  private String preset = "";
  private View view = View.FRONT;
  private View homeView = View.FRONT;
  private @Nullable View framedView;
  private Sound sound = Sound.SILENCE;
  private Scene.@Nullable Spot pointer;
  private Scene.@Nullable Size declaredSize;
  private volatile boolean restartWanted;
  private BiConsumer<Integer, Integer> replayListener = (done, due) -> {};
  private @Nullable Double declaredLoop;
  private boolean begun;

  SceneState(Scene scene) {
    this.scene = scene;
  }

  public SceneClock clock() {
    return clock;
  }

  public long seed() {
    return Objects.requireNonNullElse(scene.seed, 1L);
  }

  /** Whether a sketch has taken its state from a scene yet. From then on, state carries over. */
  public boolean hasBegun() {
    return begun;
  }

  /** Notes that a load has got through its setup(), and the loop that it declared there. */
  void noteOpened(@Nullable Double declaredLoop) {
    this.declaredLoop = declaredLoop;
    begun = true;
  }

  /** The loop that the last load declared, to tell whether that has been edited. */
  @Nullable Double declaredLoop() {
    return declaredLoop;
  }

  /** The nth object of a type that lasts as long as the session, made if there is none yet. */
  public <T> T keep(Class<T> type, int nth, Supplier<T> maker) {
    return type.cast(kept.computeIfAbsent(type.getName() + nth, absent -> maker.get()));
  }

  /**
   * Takes up a scene's loop, film and sound. One with no sound leaves what is playing, and none
   * stops a microphone.
   */
  public void applyLoopAndSound(Scene given, double opening) {
    clock.loop(Loop.of(Objects.requireNonNullElse(given.loop, 0.0)));
    clock.film(
        Objects.requireNonNullElse(given.filmStart, opening),
        Objects.requireNonNullElse(given.filmSeconds, SceneClock.USUAL_FILM));
    if (given.audio != null
        && !(sound instanceof Microphone)
        && !given.audio.equals(soundFile().map(heard -> heard.file).orElse(null))) {
      sound = new SoundFile(given.audio);
    }
  }

  public Optional<SoundFile> soundFile() {
    return sound instanceof SoundFile file ? Optional.of(file) : Optional.empty();
  }

  /** The sound for a film whose first frame is at this time. */
  public Film.@Nullable Sound soundtrack(double from) {
    return soundFile().map(heard -> new Film.Sound(heard.file, from, clock.loop())).orElse(null);
  }

  /** The scene that was last loaded. */
  public Scene scene() {
    return scene;
  }

  public void setScene(Scene scene) {
    this.scene = scene;
  }

  /** The preset that was last chosen; empty for none. */
  public String preset() {
    return preset;
  }

  public void setPreset(String preset) {
    this.preset = preset;
  }

  /** Where the camera stands while a load has none of its own. */
  public View view() {
    return view;
  }

  public void setView(View view) {
    this.view = view;
  }

  /** The view that the scene opens with. */
  public View homeView() {
    return homeView;
  }

  public void setHomeView(View homeView) {
    this.homeView = homeView;
  }

  /** The view that was last chosen to show a large solid; null if there is no such solid. */
  public @Nullable View framedView() {
    return framedView;
  }

  public void setFramedView(@Nullable View framedView) {
    this.framedView = framedView;
  }

  /** What drives hear. */
  public Sound sound() {
    return sound;
  }

  public void setSound(Sound sound) {
    this.sound = sound;
  }

  /** The mouse, as shares of the window's size; null until it has been seen. */
  public Scene.@Nullable Spot pointer() {
    return pointer;
  }

  public void setPointer(Scene.@Nullable Spot pointer) {
    this.pointer = pointer;
  }

  /** The size that the sketch declared, if it is being shown at another. */
  public Scene.@Nullable Size declaredSize() {
    return declaredSize;
  }

  public void setDeclaredSize(Scene.@Nullable Size declaredSize) {
    this.declaredSize = declaredSize;
  }

  /** Whether the host is asked for a new load of the sketch, with none of this one's fields. */
  public boolean isRestartWanted() {
    return restartWanted;
  }

  public void setRestartWanted(boolean restartWanted) {
    this.restartWanted = restartWanted;
  }

  /** Hears how many steps of a replay are done, and how many are due. */
  public BiConsumer<Integer, Integer> replayListener() {
    return replayListener;
  }

  public void setReplayListener(BiConsumer<Integer, Integer> replayListener) {
    this.replayListener = replayListener;
  }
}
