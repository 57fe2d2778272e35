package fieldbook.internal.stage.run;

import fieldbook.internal.output.gl.Projection;
import fieldbook.internal.scene.drive.Drives;
import fieldbook.internal.scene.settings.Settings;
import fieldbook.stage.Effect;
import java.util.function.Predicate;
import processing.core.PApplet;
import processing.event.KeyEvent;

/**
 * One load of a sketch: it makes the parts that end with that load, and joins them to the session.
 * A class that needs only one or two of them is handed those.
 */
public final class LoadContext {
  private final PApplet applet;
  private final Session session;
  private final Settings settings;
  private final Measures measures = new Measures();
  private final Controls controls;
  private final Lighting lighting;
  private final Stepper effects;
  private final Timeline timeline;
  private final Drives drives;
  private final Projection projection = new Projection();
  private final Viewport viewport;
  private final KeptObjects kept;
  private final Statistics statistics;
  private final FrameContents frame = new FrameContents();
  private final SceneController sceneController;
  private Predicate<KeyEvent> claimedKeys = key -> false;

  public LoadContext(PApplet applet, Session session) {
    this.applet = applet;
    this.session = session;
    SceneState state = session.sceneState();
    boolean inWindow = session.isWindow();
    settings = new Settings(session.carriedSettings()::giveFirstValue);
    lighting = new Lighting(settings, session.windowResources(), inWindow);
    controls =
        new Controls(
            applet, session.options(), state, session.windowResources().layout(), projection);
    viewport = new Viewport(applet, controls, projection, state);
    drives = new Drives(settings, state.clock(), state::sound, session.notices()::warn);
    EffectRandom effectRandom = EffectRandom.install(applet, state.seed());
    kept = new KeptObjects(state);
    effects = new Stepper(state, inWindow, effectRandom, measures, drives);
    statistics = new Statistics(measures, effects);
    timeline =
        new Timeline(
            applet,
            state,
            session.notices(),
            inWindow,
            effects,
            new TakePlayer(state, inWindow, settings, controls, () -> effects.all(ScenePart.class)),
            new Checkpoints(applet, effects, effectRandom, statistics.computations()));
    sceneController =
        new SceneController(
            applet, session, settings, controls, lighting, effects, timeline, drives);
  }

  public boolean is3D() {
    return controls.is3D();
  }

  /** Adds one of the stage's effects, which keep their state through a reload. */
  public <E extends Effect> E add(E effect) {
    effects.add(effect, false);
    if (sceneController.isPrepared() && effect instanceof ScenePart part) {
      part.prepare();
    }
    return effect;
  }

  /** Adds one of the sketch's own, which is new with each load. */
  public void addOwn(Effect effect) {
    effects.add(effect, true);
  }

  /** Brings everything up to the clock, ready for draw(). */
  public void advance() {
    sceneController.advance();
    frame.clear();
  }

  /** Keeps more key presses for the sketch's own handlers. */
  public void claimKeys(Predicate<KeyEvent> keys) {
    claimedKeys = claimedKeys.or(keys);
  }

  public boolean isClaimed(KeyEvent key) {
    return claimedKeys.test(key);
  }

  public SceneState sceneState() {
    return session.sceneState();
  }

  public PApplet applet() {
    return applet;
  }

  public Session session() {
    return session;
  }

  public Settings settings() {
    return settings;
  }

  public Measures measures() {
    return measures;
  }

  public Controls controls() {
    return controls;
  }

  public Lighting lighting() {
    return lighting;
  }

  public Stepper effects() {
    return effects;
  }

  public Timeline timeline() {
    return timeline;
  }

  public Drives drives() {
    return drives;
  }

  public Projection projection() {
    return projection;
  }

  public Viewport viewport() {
    return viewport;
  }

  public KeptObjects kept() {
    return kept;
  }

  public Statistics statistics() {
    return statistics;
  }

  public FrameContents frame() {
    return frame;
  }

  public SceneController sceneController() {
    return sceneController;
  }
}
