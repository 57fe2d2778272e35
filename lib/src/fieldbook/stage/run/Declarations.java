package fieldbook.stage.run;

import fieldbook.base.Computation;
import fieldbook.base.Internal;
import fieldbook.base.Limits;
import fieldbook.base.Loop;
import fieldbook.base.Words;
import fieldbook.drive.Drives;
import fieldbook.drive.Glide;
import fieldbook.io.Json;
import fieldbook.mesh.Mesh;
import fieldbook.param.AbstractSetting;
import fieldbook.param.ChoiceSetting;
import fieldbook.param.Scene;
import fieldbook.param.Settings;
import fieldbook.param.View;
import fieldbook.stage.Effect;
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
  public final Timeline timeline;
  public final Drives drives;
  public final Lens lens = new Lens();

  /** What the sketch itself opens with. */
  public final Scene defaults;

  /** The key presses that the sketch keeps for itself. */
  public Predicate<KeyEvent> claimed = key -> false;

  /** What this frame has shown: its first mesh, and its caption. */
  public @Nullable Mesh shown;

  public String caption = "";

  private final List<Computation> computations = new ArrayList<>();
  private final Map<Class<?>, Integer> handedOut = new HashMap<>();
  private @Nullable CameraSliders cameraSliders;
  private boolean saidNoLoop;
  private boolean prepared;
  private boolean opened;

  public Declarations(PApplet applet, Session session) {
    this.applet = applet;
    this.session = session;
    settings = new Settings(session::open);
    lighting = new Lighting(settings, session);
    controls = new Controls(applet, session, lens);
    drives = new Drives(settings, session.clock, () -> session.sound, session.notices::warn);
    Chance chance = Chance.install(applet, session);
    effects = new Stepper(session, chance, measures, drives);
    timeline =
        new Timeline(
            applet,
            session,
            effects,
            new TakePlayer(session, settings, controls, this::parts),
            new Checkpoints(applet, effects, chance, computations));
    defaults = new Scene(session.options.sketch());
    prepared = applet.g != null;
  }

  public boolean is3D() {
    return controls.is3D();
  }

  /** Adds one of the stage's effects, which keep their state through a reload. */
  public <E extends Effect> E add(E effect) {
    effects.add(effect, false);
    if (prepared && effect instanceof ScenePart part) {
      part.prepare();
    }
    return effect;
  }

  /** Adds one of the sketch's own, which is new with each load. */
  public void addOwn(Effect effect) {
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
                setting instanceof ChoiceSetting<?> choice
                    ? Stream.of(choice.get())
                    : Stream.empty())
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
    cameraSliders = is3D() ? new CameraSliders(settings, controls) : null;
    defaults.drives.forEach((name, formula) -> settings.named(name).drive(formula));
    settings.applyFirstValues();
    if (session.begun) {
      session.carryRenamed(settings);
    }
    settings.all().forEach(session::openDrive);
    timeline.open();
    if (session.begun) {
      timeline.interrupt();
      if (!Objects.equals(defaults.loop, session.declaredLoop)) {
        session.clock.loop(Loop.of(Objects.requireNonNullElse(defaults.loop, 0.0)));
      }
      Optional.ofNullable(cameraSliders).ifPresent(sliders -> sliders.open(defaults));
      parts().forEach(ScenePart::open);
      effects.restore(session.scene.effects, true);
    } else {
      session.checkInsisted(settings.names());
      start(session.scene, ScenePart::open);
    }
    session.declaredLoop = defaults.loop;
    session.begun = true;
    opened = true;
  }

  /**
   * Has a parameter follow a formula. The stage's own are declared only after setup(), so until
   * then it waits.
   */
  public void drive(String name, String formula) {
    if (opened) {
      settings.named(name).drive(formula);
    } else {
      defaults.drives.put(name, formula);
    }
  }

  /** Makes the scene repeat. Until setup() is over, that is only its default. */
  public void loop(double seconds) {
    Loop loop = Loop.of(seconds);
    if (opened) {
      session.clock.loop(loop);
    } else {
      defaults.loop = seconds;
    }
  }

  /** The scene over the sketch's own, whose loop, sound and home view are now in force. */
  private Scene adopt(Scene given) {
    session.warnOfUnknown("parameter", given.params.keySet(), settings.names());
    session.warnOfUnknown("parameter", given.drives.keySet(), settings.names());
    session.warnOfUnknown("effect", given.effects.keySet(), List.copyOf(effects.named().keySet()));
    Scene scene = defaults.under(given);
    session.tune(scene, Objects.requireNonNullElse(defaults.time, 0.0));
    session.homeView = Objects.requireNonNullElse(scene.camera, View.FRONT);
    return scene;
  }

  private void start(Scene given, Consumer<ScenePart> fill) {
    Scene scene = adopt(given);
    session.clock.seek(Objects.requireNonNullElse(scene.time, 0.0));
    if (session.begun || scene.camera != null) {
      controls.view(session.homeView);
    }
    Optional.ofNullable(cameraSliders).ifPresent(sliders -> sliders.open(scene));
    Scene.Size size = sizeOf(scene);
    session.pointer =
        scene.pointer == null
            ? null
            : new Scene.Spot(scene.pointer.x() / size.width(), scene.pointer.y() / size.height());
    parts().forEach(fill);
    timeline.start(scene, is3D());
    effects.restore(scene.effects, false);
  }

  /** Switches to another scene, keeping the window's size. Bad parameters change nothing. */
  public void load(Scene scene) {
    drives.glide().pass(Double.POSITIVE_INFINITY);
    settings.applyScene(scene);
    session.scene = scene;
    start(scene, part -> part.load(scene));
  }

  /**
   * Eases the parameters and the camera to another scene's, while the clock and all that moves go
   * on.
   */
  public void glideTo(Scene scene, double seconds) {
    Map<AbstractSetting<?>, Object> from = Glide.note(settings);
    settings.applyScene(scene);
    session.scene = scene;
    adopt(scene);
    Optional.ofNullable(cameraSliders).ifPresent(sliders -> sliders.aimAt(session.homeView));
    drives.glide(new Glide(from, seconds));
    timeline.interrupt();
  }

  /** Goes back to time 0, keeping the parameters and the camera. */
  public void restart() {
    session.clock.seek(0);
    parts().forEach(ScenePart::restart);
    timeline.restart();
    effects.restore(session.scene.effects, false);
    session.restartWanted = true;
  }

  /** Brings everything up to the clock, ready for draw(). */
  public void advance() {
    open();
    timeline.catchUp();
    if (cameraSliders != null) {
      cameraSliders.sync();
    }
    if (session.clock.loop().isOn() && !saidNoLoop) {
      warnIfNoLoop();
    }
    shown = null;
    caption = "";
  }

  /** Whether the user has been told of an effect that cannot loop. */
  public boolean cannotLoop() {
    return saidNoLoop;
  }

  private void warnIfNoLoop() {
    effects
        .memories()
        .forEach(
            (name, seconds) -> {
              if (seconds.isInfinite()) {
                saidNoLoop = true;
                session.notices.warn(
                    session.options.sketch()
                        + " cannot loop, since its "
                        + Words.quote(name)
                        + " never forgets the past; the picture will jump where the loop ends");
              }
            });
  }

  /** Leaves its values and its view for the next load. */
  public void leave() {
    drives.glide().pass(Double.POSITIVE_INFINITY);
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
    scene.time = session.clock.time();
    scene.seed = session.seed();
    scene.size = size();
    scene.params.putAll(settings.values());
    scene.drives.putAll(settings.drives());
    session.clock.save(scene);
    scene.loop = scene.loop == null && defaults.loop != null ? Double.valueOf(0) : scene.loop;
    scene.audio = session.soundFile().map(sound -> sound.file).orElse(null);
    scene.camera = is3D() ? controls.view() : null;
    scene.effects.putAll(effects.store());
    parts().forEach(part -> part.save(scene));
    timeline.save(scene);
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
