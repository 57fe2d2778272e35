package fieldbook.internal.stage.run;

import fieldbook.internal.engine.base.FixedStep;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.scene.drive.Drives;
import fieldbook.internal.scene.settings.SceneClock;
import fieldbook.internal.scene.settings.StoredSceneData;
import fieldbook.stage.Effect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A load's effects, and the fixed steps that lie between them and the clock. */
public final class Stepper {
  /** A window draws a frame at least this often, however far behind it is. */
  private static final long SLICE_NANOS = 150_000_000;

  private static final class Entry {
    final Effect effect;
    final boolean steps;

    /**
     * For a sketch's own effect, its random numbers. The stage's keep their state in the session.
     */
    final @Nullable Random random;

    boolean needsReset;

    /** The steps up to this one are in the state that it restored. */
    int restoredTo;

    Entry(Effect effect, @Nullable Random random) {
      this.effect = effect;
      this.random = random;
      steps = overrides(effect, "step", float.class);
      needsReset = random != null;
    }
  }

  private final SceneState state;
  private final boolean inWindow;
  private final EffectRandom effectRandom;
  private final Measures measures;
  private final Drives drives;
  private final List<Entry> entries = new ArrayList<>();
  private boolean anySteps;
  private boolean anyMoves;
  private long nanos;

  Stepper(
      SceneState state,
      boolean inWindow,
      EffectRandom effectRandom,
      Measures measures,
      Drives drives) {
    this.drives = drives;
    this.state = state;
    this.inWindow = inWindow;
    this.effectRandom = effectRandom;
    this.measures = measures;
  }

  /** Whether an effect has its own version of one of the optional methods. */
  public static boolean overrides(Effect effect, String method, Class<?> parameter) {
    try {
      return effect.getClass().getMethod(method, parameter).getDeclaringClass() != Effect.class;
    } catch (NoSuchMethodException e) {
      throw new LinkageError(method, e);
    }
  }

  void add(Effect effect, boolean own) {
    if (entries.stream().anyMatch(entry -> entry.effect == effect)) {
      throw new IllegalStateException(
          "this effect has been added already; add it only once, or it would take each step twice");
    }
    Entry entry = new Entry(effect, own ? new Random() : null);
    entries.add(entry);
    anySteps |= entry.steps;
    // One of the sketch's own may look at the clock before each frame.
    anyMoves |= own || overrides(effect, "moveTo", double.class);
  }

  /** The effects in the order added, by name. The second "cup" is "cup-2". */
  public Map<String, Effect> named() {
    Map<String, Effect> named = new LinkedHashMap<>();
    for (Entry entry : entries) {
      String stem = Words.key(entry.effect.name());
      for (int n = 1;
          named.putIfAbsent(n == 1 ? stem : stem + "-" + n, entry.effect) != null;
          n++) {}
    }
    return named;
  }

  public <E> List<E> all(Class<E> type) {
    return entries.stream()
        .map(entry -> entry.effect)
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }

  /** Whether the sketch has anything that must be stepped up to a time. */
  boolean simulates() {
    return anySteps;
  }

  /** Whether any effect may change as the clock goes on. */
  boolean followsClock() {
    return anySteps || anyMoves;
  }

  /** The sketch's own effects. */
  List<Effect> own() {
    return entries.stream()
        .filter(entry -> entry.random != null)
        .map(entry -> entry.effect)
        .toList();
  }

  /** The generators behind their random numbers. */
  List<Random> generators() {
    return entries.stream().flatMap(entry -> Stream.ofNullable(entry.random)).toList();
  }

  /** The seconds that each effect takes to forget its past, by name; infinite if it never does. */
  public Map<String, Double> memories() {
    Map<String, Double> memories = new LinkedHashMap<>();
    named()
        .forEach(
            (name, effect) -> {
              double said = effect.memory();
              memories.put(
                  name,
                  !Double.isNaN(said)
                      ? said
                      : overrides(effect, "step", float.class) ? Double.POSITIVE_INFINITY : 0);
            });
    return memories;
  }

  /** Takes every effect back to time 0. */
  void rewind() {
    state.clock().stepsDone(0);
    measures.forget();
    state.clock().stepping(true);
    try {
      moveTo(0);
      drives.apply(0);
      for (int i = 0; i < entries.size(); i++) {
        reset(i);
      }
    } finally {
      state.clock().stepping(false);
    }
  }

  private void reset(int index) {
    Entry entry = entries.get(index);
    entry.needsReset = false;
    entry.restoredTo = 0;
    if (entry.random != null) {
      long nth = entries.stream().limit(index).filter(other -> other.random != null).count();
      // Neighbouring seeds would start Random with nearly the same number.
      entry.random.setSeed(new SplittableRandom(state.seed() + (nth << 32)).nextLong());
    }
    effectRandom.use(entry.random);
    try {
      entry.effect.reset();
    } finally {
      effectRandom.use(null);
    }
  }

  /** Hands each effect its data; or only those that are new, having reset them. */
  void restore(Map<String, Map<String, Object>> data, boolean onlyNew) {
    List<String> names = List.copyOf(named().keySet());
    for (int i = 0; i < names.size(); i++) {
      Entry entry = entries.get(i);
      if (entry.needsReset) {
        reset(i);
      } else if (onlyNew) {
        continue;
      }
      StoredSceneData own =
          new StoredSceneData(names.get(i), data.getOrDefault(names.get(i), Map.of()));
      entry.effect.restore(own);
      entry.restoredTo = own.isResumed() ? state.clock().stepsDue() : 0;
    }
  }

  Map<String, Map<String, Object>> store() {
    Map<String, Map<String, Object>> data = new LinkedHashMap<>();
    named()
        .forEach(
            (name, effect) -> {
              Map<String, Object> own = new LinkedHashMap<>();
              effect.store(new StoredSceneData(name, own));
              if (!own.isEmpty()) {
                data.put(name, own);
              }
            });
    return data;
  }

  /** Readies every effect for a frame. Indexed loops, since a frame should allocate nothing. */
  void beforeFrame() {
    drives.apply(state.clock().stepsDone());
    for (int i = 0; i < entries.size(); i++) {
      if (entries.get(i).needsReset) {
        reset(i);
      }
      entries.get(i).effect.beforeFrame();
    }
  }

  /**
   * Brings every effect up to the clock, which must not be behind them.
   *
   * @param changes makes a take's changes up to a time, between the steps
   * @param willDrive whether those may bring new drives
   */
  void catchUp(DoubleConsumer changes, boolean willDrive) {
    SceneClock clock = state.clock();
    int due = clock.stepsDue();
    boolean tracked =
        willDrive
            || (drives.apply(clock.stepsDone())
                && all(ScenePart.class).stream().anyMatch(ScenePart::tracksDrives));
    if (!anySteps && !tracked) {
      clock.stepsDone(due);
    }
    long start = System.nanoTime();
    clock.stepping(true);
    try {
      while (clock.stepsDone() < due && !(inWindow && System.nanoTime() - start > SLICE_NANOS)) {
        changes.accept(Double.POSITIVE_INFINITY);
        step(due);
      }
    } finally {
      clock.stepping(false);
      effectRandom.use(null);
    }
    changes.accept(clock.time());
    moveWithDrives();
  }

  private void step(int due) {
    SceneClock clock = state.clock();
    int step = clock.stepsDone() + 1;
    clock.stepsDone(step);
    moveWithDrives();
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      if (entry.steps && step > entry.restoredTo && !entry.needsReset) {
        long start = System.nanoTime();
        effectRandom.use(entry.random, state.seed() + ((long) i << 48), clock.loop().step(step));
        entry.effect.step(FixedStep.STEP);
        nanos += entry.random == null ? 0 : System.nanoTime() - start;
      }
    }
    if ((inWindow || measures.plotted) && due - step < Measures.SPAN * FixedStep.STEPS_A_SECOND) {
      measures.record(clock.time());
    }
    if (step % FixedStep.STEPS_A_SECOND == 0 || step == due) {
      state.replayListener().accept(step, due);
    }
  }

  private void moveWithDrives() {
    boolean driven = drives.apply(state.clock().stepsDone());
    moveTo(state.clock().time());
    for (int i = 0; i < entries.size() && driven; i++) {
      if (entries.get(i).effect instanceof ScenePart part) {
        part.followDrives();
      }
    }
  }

  private void moveTo(double time) {
    for (int i = 0; i < entries.size(); i++) {
      entries.get(i).effect.moveTo(time);
    }
  }

  /** The time spent in the sketch's own effects since the last call. */
  long takeNanos() {
    long spent = nanos;
    nanos = 0;
    return spent;
  }
}
