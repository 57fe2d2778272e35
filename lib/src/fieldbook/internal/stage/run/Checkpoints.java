package fieldbook.internal.stage.run;

import fieldbook.base.Swatches;
import fieldbook.field.Field;
import fieldbook.field.Trail;
import fieldbook.internal.engine.base.Computation;
import fieldbook.internal.engine.field.Grid;
import fieldbook.internal.engine.files.Zlib;
import fieldbook.internal.engine.particles.BulkForce;
import fieldbook.internal.engine.particles.SurfaceEmitter;
import fieldbook.internal.scene.checkpoint.CannotStore;
import fieldbook.internal.scene.checkpoint.SketchState;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.scene.settings.SceneClock;
import fieldbook.mesh.MarchingCubes;
import fieldbook.particles.Swarm;
import fieldbook.stage.Effect;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;

/**
 * Stores and restores all that a sketch has built up: for a saved picture, so that it reopens with
 * no long replay, and for a rewind, which takes the sketch's own fields back to their start.
 */
final class Checkpoints {
  /** Besides the kinds in {@link #isFixed}, these hold nothing that steps can change. */
  private static final Set<String> FIXED =
      Set.of("fieldbook.stage.Stage", "fieldbook.stage.Studio", "processing.core.PFont");

  /** As text this is 16 MB, which leaves half of a scene's room for the rest. */
  private static final int LARGEST_PACKED = 12 << 20;

  private final PApplet applet;
  private final Stepper effects;
  private final EffectRandom effectRandom;
  private final List<Computation> computations;

  /** What {@code stage.every} runs. These step the sketch's own fields. */
  final List<Runnable> ticks = new ArrayList<>();

  private @Nullable SketchState state;
  private byte @Nullable [] atStart;

  Checkpoints(
      PApplet applet, Stepper effects, EffectRandom effectRandom, List<Computation> computations) {
    this.applet = applet;
    this.effects = effects;
    this.effectRandom = effectRandom;
    this.computations = computations;
  }

  private boolean isFixed(Object object) {
    if (object instanceof Swarm || object instanceof Trail) {
      return computations.contains(object);
    }
    Class<?> type = object.getClass();
    return FIXED.contains(type.getName())
        || (type.getName().startsWith("fieldbook.")
            && (type.isHidden()
                || object instanceof AbstractSetting
                || object instanceof SceneClock
                || object instanceof Computation
                || object instanceof MarchingCubes
                || object instanceof BulkForce
                || object instanceof SurfaceEmitter
                || object instanceof Effect
                || object instanceof Swatches
                || (object instanceof Field && !(object instanceof Grid))));
  }

  /** The sketch's own effects and ticks. */
  List<Object> own() {
    List<Object> own = new ArrayList<>(effects.own());
    own.addAll(ticks);
    return own;
  }

  /** The states of the stage's effects come first, and the count of frames last. */
  private List<Object> everything() {
    List<Object> all = new ArrayList<>();
    effects.all(Stateful.class).forEach(effect -> all.add(effect.state()));
    all.addAll(own());
    all.addAll(effects.generators());
    all.add(effectRandom.own());
    all.add(applet.frameCount);
    return all;
  }

  private List<Object> handedOut() {
    return effects.all(ScenePart.class).stream()
        .flatMap(part -> part.handedOut().stream())
        .toList();
  }

  /** Called once setup() is over, in a load that may come to store or restore anything. */
  void noteStartState() {
    state = new SketchState(applet, everything(), this::isFixed);
    try {
      atStart = ticks.isEmpty() ? null : state.write(own(), handedOut());
    } catch (CannotStore e) {
      atStart = null;
    }
  }

  /** Puts the sketch's own fields back as setup() left them, and returns whether it could. */
  boolean resetFields() {
    Optional<SketchState.Restoration> start = atStart == null ? Optional.empty() : fit(atStart);
    start.ifPresent(SketchState.Restoration::apply);
    return start.isPresent();
  }

  /** Everything as it stands. Throws {@link CannotStore} if something cannot be stored. */
  byte[] write() {
    return Objects.requireNonNull(state).write(everything(), handedOut());
  }

  /** The same as a scene holds it. */
  static byte[] pack(byte[] written) {
    byte[] packed = Zlib.pack(written);
    if (packed.length > LARGEST_PACKED) {
      throw new CannotStore("more than " + (LARGEST_PACKED >> 20) + " MB");
    }
    return packed;
  }

  /** What puts a scene's checkpoint into the sketch; empty if that does not fit this code. */
  Optional<Runnable> read(Scene.Checkpoint checkpoint) {
    try {
      return fit(Zlib.unpack(checkpoint.bytes(), 2 * SketchState.LARGEST))
          .map(restoration -> () -> resume(restoration.apply()));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private Optional<SketchState.Restoration> fit(byte[] bytes) {
    try {
      return Optional.ofNullable(state).map(own -> own.read(bytes, handedOut()));
    } catch (CannotStore e) {
      return Optional.empty();
    }
  }

  private void resume(List<? extends @Nullable Object> stored) {
    List<Stateful> stateful = effects.all(Stateful.class);
    for (int i = 0; i < stateful.size(); i++) {
      stateful.get(i).resume(Objects.requireNonNull(stored.get(i)));
    }
    applet.frameCount = (Integer) Objects.requireNonNull(stored.get(stored.size() - 1));
  }
}
