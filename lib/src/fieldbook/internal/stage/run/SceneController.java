package fieldbook.internal.stage.run;

import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Loop;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.scene.drive.Drives;
import fieldbook.internal.scene.drive.Glide;
import fieldbook.internal.scene.settings.AbstractSetting;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.scene.settings.Settings;
import fieldbook.param.View;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;

/** Puts one load of a sketch into a scene, moves it on with the clock, and takes scenes from it. */
public final class SceneController {
  private final PApplet applet;
  private final Session session;
  private final SceneState state;
  private final CarriedSettings carried;
  private final Settings settings;
  private final Controls controls;
  private final Lighting lighting;
  private final Stepper effects;
  private final Timeline timeline;
  private final Drives drives;
  private final Scene defaults;
  private @Nullable CameraSliders cameraSliders;
  private boolean saidNoLoop;
  private boolean prepared;
  private boolean opened;

  SceneController(
      PApplet applet,
      Session session,
      Settings settings,
      Controls controls,
      Lighting lighting,
      Stepper effects,
      Timeline timeline,
      Drives drives) {
    this.applet = applet;
    this.session = session;
    this.settings = settings;
    this.controls = controls;
    this.lighting = lighting;
    this.effects = effects;
    this.timeline = timeline;
    this.drives = drives;
    state = session.sceneState();
    carried = session.carriedSettings();
    defaults = new Scene(session.options().sketch());
    prepared = applet.g != null;
  }

  /** What the sketch itself opens with. */
  public Scene defaults() {
    return defaults;
  }

  boolean isPrepared() {
    return prepared;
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
    lighting.declare(controls.is3D());
    cameraSliders = controls.is3D() ? new CameraSliders(settings, controls) : null;
    defaults.drives.forEach((name, formula) -> settings.named(name).drive(formula));
    settings.applyFirstValues();
    if (state.hasBegun()) {
      carried.carryRenamed(settings);
    }
    settings.all().forEach(carried::giveFirstDrive);
    timeline.open();
    if (state.hasBegun()) {
      timeline.interrupt();
      if (!Objects.equals(defaults.loop, state.declaredLoop())) {
        state.clock().loop(Loop.of(Objects.requireNonNullElse(defaults.loop, 0.0)));
      }
      Optional.ofNullable(cameraSliders).ifPresent(sliders -> sliders.open(defaults));
      parts().forEach(ScenePart::open);
      effects.restore(state.scene().effects, true);
    } else {
      session.checkRequiredParameters(settings.names());
      start(state.scene(), ScenePart::open);
    }
    state.noteOpened(defaults.loop);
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
      state.clock().loop(loop);
    } else {
      defaults.loop = seconds;
    }
  }

  /** The scene over the sketch's own, whose loop, sound and home view are now in force. */
  private Scene adopt(Scene given) {
    session.notices().warnOfUnknown("parameter", given.params.keySet(), settings.names());
    session.notices().warnOfUnknown("parameter", given.drives.keySet(), settings.names());
    session
        .notices()
        .warnOfUnknown("effect", given.effects.keySet(), List.copyOf(effects.named().keySet()));
    Scene scene = defaults.under(given);
    state.applyLoopAndSound(scene, Objects.requireNonNullElse(defaults.time, 0.0));
    state.setHomeView(Objects.requireNonNullElse(scene.camera, View.FRONT));
    return scene;
  }

  private void start(Scene given, Consumer<ScenePart> fill) {
    Scene scene = adopt(given);
    state.clock().seek(Objects.requireNonNullElse(scene.time, 0.0));
    if (state.hasBegun() || scene.camera != null) {
      controls.view(state.homeView());
    }
    Optional.ofNullable(cameraSliders).ifPresent(sliders -> sliders.open(scene));
    Scene.Size size = sizeOf(scene);
    state.setPointer(
        scene.pointer == null
            ? null
            : new Scene.Spot(scene.pointer.x() / size.width(), scene.pointer.y() / size.height()));
    parts().forEach(fill);
    timeline.start(scene, controls.is3D());
    effects.restore(scene.effects, false);
  }

  /** Switches to another scene, keeping the window's size. Bad parameters change nothing. */
  public void load(Scene scene) {
    drives.glide().pass(Double.POSITIVE_INFINITY);
    settings.applyScene(scene);
    state.setScene(scene);
    start(scene, part -> part.load(scene));
  }

  /**
   * Eases the parameters and the camera to another scene's, while the clock and all that moves go
   * on.
   */
  public void glideTo(Scene scene, double seconds) {
    Map<AbstractSetting<?>, Object> from = Glide.note(settings);
    settings.applyScene(scene);
    state.setScene(scene);
    adopt(scene);
    Optional.ofNullable(cameraSliders).ifPresent(sliders -> sliders.aimAt(state.homeView()));
    drives.glide(new Glide(from, seconds));
    timeline.interrupt();
  }

  /** Goes back to time 0, keeping the parameters and the camera. */
  public void restart() {
    state.clock().seek(0);
    parts().forEach(ScenePart::restart);
    timeline.restart();
    effects.restore(state.scene().effects, false);
    state.setRestartWanted(true);
  }

  /** Brings everything up to the clock, ready for draw(). */
  public void advance() {
    open();
    timeline.catchUp();
    if (cameraSliders != null) {
      cameraSliders.reachAround(state.homeView());
      cameraSliders.sync();
    }
    if (state.clock().loop().isOn() && !saidNoLoop) {
      warnIfNoLoop();
    }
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
                session
                    .notices()
                    .warn(
                        session.options().sketch()
                            + " cannot loop, since its "
                            + Words.quote(name)
                            + " never forgets the past; the picture will jump where the loop ends");
              }
            });
  }

  /** Leaves its values and its view for the next load. */
  public void rememberSettings() {
    drives.glide().pass(Double.POSITIVE_INFINITY);
    controls.rememberView();
    if (defaults.sketch.equals(session.options().sketch())) {
      carried.remember(settings);
    }
  }

  public Scene.Size size() {
    return new Scene.Size(
        Math.min(applet.width, Limits.PIXELS_A_SIDE),
        Math.min(applet.height, Limits.PIXELS_A_SIDE));
  }

  /** The picture whose pixels a scene is laid out in. Seeded things are laid out as declared. */
  public Scene.Size sizeOf(Scene scene) {
    Scene.Size own = scene.balls == null ? state.declaredSize() : null;
    return scene.size != null ? scene.size : own != null ? own : size();
  }

  /** The scene as it stands. */
  public Scene snapshot() {
    Scene scene = new Scene(session.options().sketch());
    scene.time = state.clock().time();
    scene.seed = state.seed();
    scene.size = size();
    scene.params.putAll(settings.values());
    scene.drives.putAll(settings.drives());
    state.clock().save(scene);
    scene.loop = scene.loop == null && defaults.loop != null ? Double.valueOf(0) : scene.loop;
    scene.audio = state.soundFile().map(sound -> sound.file).orElse(null);
    scene.camera = controls.is3D() ? controls.view() : null;
    scene.effects.putAll(effects.store());
    parts().forEach(part -> part.save(scene));
    timeline.save(scene);
    return scene;
  }

  /** Whether the simulations have caught up with the clock. */
  public boolean isCurrent() {
    return state.clock().stepsDone() == state.clock().stepsDue();
  }

  private List<ScenePart> parts() {
    return effects.all(ScenePart.class);
  }
}
