package fieldbook.stage.run;

import fieldbook.base.BadInput;
import fieldbook.base.Computation;
import fieldbook.base.Internal;
import fieldbook.base.Limits;
import fieldbook.base.Words;
import fieldbook.effect.Behaviour;
import fieldbook.io.Json;
import fieldbook.mesh.Mesh;
import fieldbook.param.Choice;
import fieldbook.param.Scene;
import fieldbook.param.Settings;
import fieldbook.param.View;
import fieldbook.stage.gl.Lens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.event.KeyEvent;

/** One load of a sketch: what it has declared, and how that is taken from and put into a scene. */
@Internal
public final class Declarations {
  public final PApplet applet;
  public final Session session;
  public final Settings settings;
  public final Measures measures = new Measures();
  public final Controls controls;
  public final Lighting lighting;
  public final Stepper effects;
  public final Lens lens = new Lens();

  /** What the sketch itself opens with. */
  public final Scene defaults;

  /** The key presses that the sketch keeps for itself. */
  public Predicate<KeyEvent> claimed = key -> false;

  /** Whether the sketch steps fields of its own, which only a new load takes back to time 0. */
  public boolean ticks;

  /** What this frame has shown: its first mesh, and its caption. */
  public @Nullable Mesh shown;

  public String caption = "";

  private final List<Computation> computations = new ArrayList<>();
  private final Map<Class<?>, Integer> handedOut = new HashMap<>();
  private boolean prepared;
  private boolean opened;

  public Declarations(PApplet applet, Session session) {
    this.applet = applet;
    this.session = session;
    settings = new Settings(session::open);
    lighting = new Lighting(settings, session);
    controls = new Controls(applet, session, lens);
    effects = new Stepper(session, Chance.install(applet, session), measures);
    defaults = new Scene(session.options.sketch());
    prepared = applet.g != null;
  }

  public boolean is3D() {
    return controls.is3D();
  }

  /** Adds one of the stage's effects, which keep their state through a reload. */
  public <E extends Behaviour> E add(E effect) {
    effects.add(effect, false);
    if (prepared && effect instanceof ScenePart part) {
      part.prepare();
    }
    return effect;
  }

  /** Adds one of the sketch's own, which is new with each load. */
  public void addOwn(Behaviour effect) {
    effects.add(effect, true);
  }

  /** Has the status line report a computation's time and counters. */
  public <C extends Computation> C compute(C computation) {
    computations.add(computation);
    return computation;
  }

  /**
   * State that outlives a reload: the nth of a type that this load asks for is the last load's nth.
   */
  public <T> T keep(Class<T> type, Supplier<T> maker) {
    return session.keep(type, handedOut.merge(type, 1, Integer::sum), maker);
  }

  public List<Computation> computations() {
    return computations;
  }

  /** The first mesh that the last frame showed. */
  public Optional<Mesh> mesh() {
    return Optional.ofNullable(shown);
  }

  /** What the first choice that holds a thing of this type is set to. */
  public <T> Optional<T> chosen(Class<T> type) {
    return settings.all().stream()
        .flatMap(
            setting ->
                setting instanceof Choice<?> choice ? Stream.of(choice.get()) : Stream.empty())
        .filter(type::isInstance)
        .map(type::cast)
        .findFirst();
  }

  private List<ScenePart> parts() {
    return effects.all(ScenePart.class);
  }

  /** Readies what setup() may want to use. The size and the renderer must be known. */
  public void prepare() {
    if (!prepared) {
      prepared = true;

      parts().forEach(ScenePart::prepare);
    }
  }

  /** Checks the scene against what setup() has declared and, the first time, starts from it. */
  public void open() {
    if (opened) {
      return;
    }
    prepare();
    lighting.declare(is3D());
    settings.settle();
    if (session.begun) {
      session.carryRenamed(settings);
      parts().forEach(ScenePart::open);
      effects.restore(session.scene.effects, true);
    } else {
      session.checkInsisted(settings.names());
      start(session.scene, ScenePart::open);
    }
    session.begun = true;
    opened = true;
  }

  private void start(Scene given, Consumer<ScenePart> fill) {
    session.warnOfUnknown("parameter", given.params.keySet(), settings.names());
    session.warnOfUnknown("effect", given.effects.keySet(), List.copyOf(effects.named().keySet()));
    Scene scene = defaults.under(given);
    session.clock.seek(Objects.requireNonNullElse(scene.time, 0.0));
    session.homeView = Objects.requireNonNullElse(scene.camera, View.FRONT);
    if (session.begun || scene.camera != null) {
      controls.view(session.homeView);
    }
    Scene.Size size = sizeOf(scene);
    session.pointer =
        scene.pointer == null
            ? null
            : new Scene.Spot(scene.pointer.x() / size.width(), scene.pointer.y() / size.height());
    parts().forEach(fill);
    effects.rewind();
    effects.restore(scene.effects, false);
  }

  /** Switches to another scene, keeping the window's size. Bad parameters change nothing. */
  public void load(Scene scene) {
    Map<String, Object> before = settings.values();
    try {
      settings.restore(scene.withImplied());
    } catch (BadInput e) {
      settings.restore(before);
      throw e;
    }
    session.scene = scene;
    start(scene, part -> part.load(scene));
  }

  /** Goes back to time 0, keeping the parameters and the camera. */
  public void restart() {
    session.clock.seek(0);
    parts().forEach(ScenePart::restart);
    effects.rewind();
    effects.restore(session.scene.effects, false);
    session.restartWanted = true;
  }

  /** Brings everything up to the clock, ready for draw(). */
  public void advance() {
    open();
    effects.catchUp();
    shown = null;
    caption = "";
  }

  /** Leaves its values and its view for the next load. */
  public void leave() {
    controls.rememberView();
    if (defaults.sketch.equals(session.options.sketch())) {
      session.carry(settings);
    }
  }

  public Scene.Size size() {
    return new Scene.Size(
        Math.min(applet.width, Limits.PIXELS_A_SIDE),
        Math.min(applet.height, Limits.PIXELS_A_SIDE));
  }

  /** The picture whose pixels a scene is laid out in. Seeded things are laid out as declared. */
  public Scene.Size sizeOf(Scene scene) {
    Scene.Size declared = scene.balls == null ? session.declaredSize : null;
    return scene.size != null ? scene.size : declared != null ? declared : size();
  }

  /** The scene as it stands. */
  public Scene snapshot() {
    Scene scene = new Scene(session.options.sketch());
    double time = session.clock.time();
    // A window may stay open for longer than a scene may last. Whole minutes are dropped.
    scene.time = time <= Limits.SECONDS ? time : 60 + time % 60;
    scene.seed = session.seed();
    scene.size = size();
    scene.params.putAll(settings.values());
    scene.camera = is3D() ? controls.view() : null;
    scene.effects.putAll(effects.store());
    parts().forEach(part -> part.save(scene));
    return scene;
  }

  /** The last frame's counters. */
  public Map<String, Long> counters() {
    Map<String, Long> counters = new LinkedHashMap<>();
    computations.forEach(computation -> computation.count(counters));
    return counters;
  }

  /** The counters and the sketch's own measures, as --stats prints them. */
  public Map<String, Object> figures() {
    Map<String, Object> figures = new LinkedHashMap<>(counters());
    measures
        .read()
        .forEach(
            (name, value) ->
                figures.put(
                    name, Json.tidy(value == Math.rint(value) ? value : Words.round(value, 7))));
    return figures;
  }

  /** The time spent computing since the last call. */
  public long takeNanos() {
    return effects.takeNanos() + computations.stream().mapToLong(Computation::takeNanos).sum();
  }

  /** Whether the simulations have caught up with the clock. */
  public boolean isCurrent() {
    return session.clock.stepsDone() == session.clock.stepsDue();
  }
}
