package fieldbook.internal.stage.run;

import fieldbook.internal.engine.bytecode.SketchClasses;
import fieldbook.internal.scene.checkpoint.CannotStore;
import fieldbook.internal.scene.settings.Change;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.scene.settings.SceneClock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;

/**
 * Gets a sketch to the clock's time: by steps, with the changes of its take in between, and from a
 * saved picture's checkpoint where there is one.
 */
public final class Timeline {
  /** Up to this time, replaying the steps is quick enough that a picture needs no checkpoint. */
  private static final double QUICK_REPLAY = 30;

  /** A checkpoint of up to so many bytes is worth having in any picture. */
  private static final int SMALL = 1 << 16;

  private final PApplet applet;
  private final SceneState state;
  private final Notices notices;
  private final boolean inWindow;
  private final SceneClock clock;
  private final Stepper effects;
  private final TakePlayer player;
  private final Checkpoints checkpoints;

  /** The open scene's checkpoint, if it fits this load. */
  private Scene.@Nullable Checkpoint checkpoint;

  private boolean resumed;

  Timeline(
      PApplet applet,
      SceneState state,
      Notices notices,
      boolean inWindow,
      Stepper effects,
      TakePlayer player,
      Checkpoints checkpoints) {
    this.applet = applet;
    this.state = state;
    this.notices = notices;
    this.inWindow = inWindow;
    this.effects = effects;
    this.player = player;
    this.checkpoints = checkpoints;
    clock = state.clock();
  }

  /** Hears of something that the clock runs, and that may change the sketch's own fields. */
  public void addTick(Runnable tick) {
    checkpoints.ticks.add(tick);
  }

  public boolean hasTicks() {
    return !checkpoints.ticks.isEmpty();
  }

  /** Hears of something that no take can hold, such as new code. */
  public void interrupt() {
    player.take.exact = false;
  }

  /** Called once, when setup() is over. */
  void open() {
    if (inWindow || hasTicks() || state.scene().checkpoint != null) {
      checkpoints.noteStartState();
    }
  }

  /** Takes everything back to time 0, to go through a scene's take. The clock is at its opening. */
  void start(Scene scene, boolean isSolid) {
    Scene.Size size = new Scene.Size(applet.width, applet.height);
    Scene.Checkpoint given = scene.checkpoint;
    // A 2D sketch's fields are likely to be in the pixels of the window that they were saved from.
    boolean fits =
        given != null && given.time() <= clock.time() && (isSolid || size.equals(scene.size));
    checkpoint = fits && checkpoints.read(Objects.requireNonNull(given)).isPresent() ? given : null;
    if (clock.stepsDone() > 0) {
      checkpoints.resetFields();
    }
    player.take.start(scene.take);
    rewind();
  }

  /** The same with a new take, which starts from the parameters as they are. */
  void restart() {
    checkpoint = null;
    checkpoints.resetFields();
    player.take.start(List.of());
    rewind();
  }

  private void rewind() {
    resumed = false;
    player.open();
    effects.rewind();
    player.begin();
  }

  /** The time from which the sketch goes on with no replay; empty if there is none. */
  public OptionalDouble checkpointTime() {
    return checkpoint == null ? OptionalDouble.empty() : OptionalDouble.of(checkpoint.time());
  }

  /** Has the next frame start from the checkpoint once more. */
  public void resumeAgain() {
    resumed = false;
  }

  /** Brings every effect up to the clock. */
  void catchUp() {
    player.record();
    effects.beforeFrame();
    if (clock.stepsDue() < clock.stepsDone() && !goBack()) {
      return;
    }
    if (checkpoint != null && !resumed && checkpoint.time() <= clock.time()) {
      resume(checkpoint);
    }
    effects.catchUp(player::play, player.willDrive());
    player.markRecorded(clock.time());
  }

  /** Returns false if the sketch has to be loaded anew first. */
  private boolean goBack() {
    Take take = player.take;
    if (hasTicks() && !take.reloading) {
      Map<String, Map<String, Object>> placedByHand = effects.store();
      if (checkpoints.resetFields()) {
        effects.restore(placedByHand, false);
      } else if (inWindow && applet.getClass().getClassLoader() instanceof SketchClasses) {
        take.reloading = true;
        state.setRestartWanted(true);
      }
    }
    if (take.reloading && state.isRestartWanted()) {
      return false;
    }
    take.reloading = false;
    if (inWindow) {
      // Someone who turns the clock back wants to see the past with the sliders as they are now.
      checkpoint = null;
      take.start(List.of());
    }
    rewind();
    return true;
  }

  private void resume(Scene.Checkpoint from) {
    resumed = true;
    clock.stepsDone(from.step());
    player.play(from.time());
    checkpoints.read(from).ifPresent(Runnable::run);
    interrupt();
  }

  /** Puts the take into a scene, and the checkpoint that it came with if that is still of now. */
  void save(Scene scene) {
    List<Change> past = player.take.past();
    // The first change lists every ball, and a scene has no room to list a great crowd twice.
    if (!past.isEmpty() && past.get(0).weight() < Take.MOST_VALUES) {
      scene.take = past;
    }
    scene.checkpoint =
        resumed && !inWindow && checkpoint != null && checkpoint.time() == clock.time()
            ? checkpoint
            : null;
  }

  /** Adds a checkpoint to a window's scene, wherever its take alone would be slow or not enough. */
  public void addCheckpoint(Scene scene) {
    // The sketch's own effects may have heard of keys and clicks that no take holds.
    boolean replays = player.take.exact && !scene.take.isEmpty() && checkpoints.own().isEmpty();
    boolean slow = effects.simulates() && clock.time() > QUICK_REPLAY;
    try {
      byte[] bytes = checkpoints.write();
      if (bytes.length <= SMALL || !replays || slow) {
        scene.checkpoint =
            new Scene.Checkpoint(clock.time(), clock.stepsDone(), Checkpoints.pack(bytes));
      }
    } catch (CannotStore e) {
      if (!replays && effects.simulates()) {
        notices.warn(
            "the picture cannot keep the sketch's own fields, since they hold "
                + e.getMessage()
                + "; reopening it replays the steps with the changes to parameters, balls and stones");
      }
    }
  }
}
