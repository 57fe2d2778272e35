package fieldbook.stage;

import fieldbook.base.BadInput;
import fieldbook.base.Computation;
import fieldbook.base.Internal;
import fieldbook.base.Limits;
import fieldbook.base.Simulation;
import fieldbook.field.Balls;
import fieldbook.mesh.Mesh;
import fieldbook.param.Scene;
import fieldbook.param.Setting;
import fieldbook.param.Settings;
import fieldbook.param.View;
import fieldbook.stage.camera.Camera;
import fieldbook.stage.gl.Lens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import processing.core.PApplet;
import processing.core.PConstants;

/** One load of a sketch: what it has declared, and how that is taken from and put into a scene. */
@Internal
public final class Act {
  public final PApplet applet;
  public final Settings settings;
  public final Lens lens = new Lens();
  final Controls controls = new Controls(this);
  final Exhibit exhibit = new Exhibit(this);
  final Stepper stepper;
  final List<Gesture> gestures = new ArrayList<>();

  /** What the sketch itself opens with. */
  final Scene defaults;

  private final Backstage backstage;
  private final List<Computation> computations = new ArrayList<>();
  private final List<Prop> props = new ArrayList<>();
  private final Map<Class<?>, Integer> handedOut = new HashMap<>();
  private boolean prepared;
  private boolean opened;

  private Act(PApplet applet, Backstage backstage) {
    this.applet = applet;
    this.backstage = backstage;
    settings = new Settings(backstage::open);
    stepper = new Stepper(backstage);
    defaults = new Scene(backstage.venue.sketch());
    prepared = applet.g != null;
  }

  static Act of(PApplet applet) {
    Act act =
        new Act(
            applet,
            applet instanceof Hosted guest ? guest.fieldbookBackstage() : Backstage.alone(applet));
    act.backstage.enter(act);
    Hooks.register(act);
    return act;
  }

  public Backstage backstage() {
    return backstage;
  }

  public boolean is3D() {
    return applet.sketchRenderer().equals(PConstants.P3D);
  }

  public Camera camera() {
    return controls.camera();
  }

  <S extends Setting<S>> S declare(S setting) {
    return settings.declare(setting);
  }

  <P extends Prop> P add(P prop) {
    props.add(prop);
    if (prepared) {
      prop.prepare();
    }
    return prop;
  }

  <C extends Computation> C compute(C computation) {
    computations.add(computation);
    return computation;
  }

  <S extends Simulation> S simulate(S simulation) {
    stepper.simulations.add(simulation);
    return simulation;
  }

  void onReset(Runnable reset) {
    stepper.resets.add(reset);
  }

  void eachFrame(Runnable work) {
    add(
        new Prop() {
          @Override
          public void prepare() {
            work.run();
          }

          @Override
          public void sync() {
            work.run();
          }
        });
  }

  /**
   * State that outlives a reload: the nth of a type that this load asks for is the last load's nth.
   */
  <T> T keep(Class<T> type, Supplier<T> maker) {
    String key = type.getName() + handedOut.merge(type, 1, Integer::sum);
    return type.cast(backstage.kept.computeIfAbsent(key, absent -> maker.get()));
  }

  public List<Computation> computations() {
    return computations;
  }

  public <C> Optional<C> computation(Class<C> type) {
    return computations.stream().filter(type::isInstance).map(type::cast).findFirst();
  }

  Optional<BallSet> ballSet() {
    return props.stream().filter(BallSet.class::isInstance).map(BallSet.class::cast).findFirst();
  }

  public Optional<Balls> balls() {
    return ballSet().map(set -> set.balls);
  }

  /** The first mesh that the last frame showed. */
  public Optional<Mesh> mesh() {
    return Optional.ofNullable(exhibit.mesh);
  }

  void moveBalls(double time) {
    for (int i = 0; i < props.size(); i++) {
      if (props.get(i) instanceof BallSet set) {
        set.balls.moveTo(time);
      }
    }
  }

  /** Readies what setup() may want to use. The size and the renderer must be known. */
  public void prepare() {
    if (!prepared) {
      prepared = true;
      props.forEach(Prop::prepare);
    }
  }

  /** Checks the scene against what setup() has declared and, the first time, starts from it. */
  public void open() {
    if (opened) {
      return;
    }
    prepare();
    settings.settle();
    if (!backstage.begun) {
      backstage.checkInsisted(settings.names());
      backstage.warnOfUnknown(settings.names());
      start(backstage.scene);
      backstage.panelHidden = applet.width < 560;
    }
    props.forEach(Prop::open);
    backstage.begun = true;
    opened = true;
  }

  private void start(Scene given) {
    Scene scene = defaults.under(given);
    backstage.clock.seek(Objects.requireNonNullElse(scene.time, 0.0));
    backstage.homeView = Objects.requireNonNullElse(scene.camera, View.FRONT);
    if (backstage.begun || scene.camera != null) {
      controls.view(backstage.homeView);
    }
    Scene.Size size = Objects.requireNonNullElse(scene.size, size());
    backstage.pointer =
        scene.pointer == null
            ? null
            : new Scene.Spot(scene.pointer.x() / size.width(), scene.pointer.y() / size.height());
    stepper.rewind();
  }

  /** Switches to another scene, keeping the window's size. A bad one changes nothing. */
  public void load(Scene scene) {
    Map<String, Object> before = settings.values();
    try {
      settings.restore(scene.params);
    } catch (BadInput e) {
      settings.restore(before);
      throw e;
    }
    backstage.scene = scene;
    backstage.warnOfUnknown(settings.names());
    start(scene);
    props.forEach(prop -> prop.load(scene));
  }

  /** Goes back to time 0, keeping the parameters and the camera. */
  public void restart() {
    backstage.clock.seek(0);
    stepper.rewind();
    props.forEach(Prop::restart);
    backstage.onRestart.run();
  }

  /** Brings everything up to the clock, ready for draw(). */
  public void advance() {
    open();
    backstage.runErrands(this);
    for (int i = 0; i < props.size(); i++) {
      props.get(i).sync();
    }
    stepper.catchUp();
    moveBalls(backstage.clock.time());
    exhibit.begin();
  }

  /** Runs the simulations again from time 0 at the next frame, with today's parameters. */
  public void replay() {
    stepper.rewind();
  }

  Scene.Size size() {
    return new Scene.Size(
        Math.min(applet.width, Limits.PIXELS_A_SIDE),
        Math.min(applet.height, Limits.PIXELS_A_SIDE));
  }

  /** The scene as it stands. */
  public Scene snapshot() {
    Scene scene = new Scene(backstage.venue.sketch());
    double time = backstage.clock.time();
    // A window may stay open for longer than a scene may last. Whole minutes are dropped.
    scene.time = time <= Limits.SECONDS ? time : 60 + time % 60;
    scene.seed = backstage.seed();
    scene.size = size();
    scene.params.putAll(settings.values());
    scene.camera = is3D() ? controls.view() : null;
    Scene.Spot pointer = backstage.pointer;
    if (pointer != null && stepper.simulations.stream().anyMatch(Follower.class::isInstance)) {
      scene.pointer = new Scene.Spot(pointer.x() * applet.width, pointer.y() * applet.height);
    }
    props.forEach(prop -> prop.save(scene));
    return scene;
  }

  /** The last frame's counters. */
  public Map<String, Long> counters() {
    Map<String, Long> counters = new LinkedHashMap<>();
    computations.forEach(computation -> computation.count(counters));
    return counters;
  }

  /** Whether the sketch has anything that must be stepped up to a time. */
  public boolean simulates() {
    return !stepper.simulations.isEmpty();
  }

  /** Whether the simulations have caught up with the clock. */
  public boolean isCurrent() {
    return backstage.clock.stepsDone() == backstage.clock.stepsDue();
  }
}
