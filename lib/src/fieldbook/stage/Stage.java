package fieldbook.stage;

import fieldbook.base.Picture;
import fieldbook.base.Swatches;
import fieldbook.effect.Mouse;
import fieldbook.field.Balls;
import fieldbook.field.Falloff;
import fieldbook.field.Field;
import fieldbook.field.Trail;
import fieldbook.internal.controls.camera.OrbitCamera;
import fieldbook.internal.engine.base.Computation;
import fieldbook.internal.engine.base.FixedStep;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Loop;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.TrailGrid;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.internal.engine.paint.FieldPainter;
import fieldbook.internal.engine.paint.LightsPainter;
import fieldbook.internal.engine.particles.ParticleArrays;
import fieldbook.internal.engine.particles.ParticleSystem;
import fieldbook.internal.engine.wave.RippleSheet;
import fieldbook.internal.output.gl.Projection;
import fieldbook.internal.scene.settings.ChoiceSetting;
import fieldbook.internal.scene.settings.ColorSetting;
import fieldbook.internal.scene.settings.NumberSetting;
import fieldbook.internal.scene.settings.SceneClock;
import fieldbook.internal.scene.settings.Settings;
import fieldbook.internal.scene.settings.SwitchSetting;
import fieldbook.internal.scene.settings.TriggerSetting;
import fieldbook.internal.stage.draw.Conversions;
import fieldbook.internal.stage.draw.Renderer;
import fieldbook.internal.stage.effects.BallSet;
import fieldbook.internal.stage.effects.BallSliders;
import fieldbook.internal.stage.effects.CubesEffect;
import fieldbook.internal.stage.effects.Follower;
import fieldbook.internal.stage.effects.LightsEffect;
import fieldbook.internal.stage.effects.PainterEffect;
import fieldbook.internal.stage.effects.Photo;
import fieldbook.internal.stage.effects.Progress;
import fieldbook.internal.stage.effects.SheetEffect;
import fieldbook.internal.stage.effects.StoneSet;
import fieldbook.internal.stage.effects.SwarmEffect;
import fieldbook.internal.stage.effects.TrailEffect;
import fieldbook.internal.stage.run.Hosted;
import fieldbook.internal.stage.run.KeptObjects;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.Measures;
import fieldbook.internal.stage.run.SceneController;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.stage.run.Statistics;
import fieldbook.internal.stage.run.Viewport;
import fieldbook.internal.window.ui.ProcessingHooks;
import fieldbook.mesh.MarchingCubes;
import fieldbook.mesh.Mesh;
import fieldbook.paint.Lights;
import fieldbook.paint.Painter;
import fieldbook.param.Choice;
import fieldbook.param.Clock;
import fieldbook.param.ColorParam;
import fieldbook.param.Param;
import fieldbook.param.Switch;
import fieldbook.param.Trigger;
import fieldbook.param.View;
import fieldbook.particles.Sprite;
import fieldbook.particles.Swarm;
import fieldbook.stage.camera.Camera;
import fieldbook.stage.panel.Panel;
import fieldbook.wave.Sheet;
import fieldbook.wave.Stones;
import java.util.Locale;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PImage;
import processing.core.PShape;
import processing.core.PVector;

/**
 * Everything that Fieldbook gives a sketch. Make one, as a field or in setup(), and ask it for
 * parameters, balls and computations; then hand their results to {@code show} in draw().
 *
 * <p>3D things live in the cube from -1 to 1, with y up. They are drawn {@link #UNIT} times that
 * size, under whatever transform is in force.
 */
public final class Stage {
  /** Processing's units in one unit of the cube. */
  public static final float UNIT = Projection.UNIT;

  private final LoadContext context;
  private final Session session;
  private final SceneClock clock;
  private final Settings settings;
  private final Measures measures;
  private final SceneController sceneController;
  private final Statistics statistics;
  private final Viewport viewport;
  private final KeptObjects kept;
  private final Renderer renderer;
  private @Nullable Photo photo;

  public Stage(PApplet sketch) {
    session = sketch instanceof Hosted hosted ? hosted.fieldbookSession() : Session.alone(sketch);
    clock = session.sceneState().clock();
    context = new LoadContext(sketch, session);
    settings = context.settings();
    measures = context.measures();
    sceneController = context.sceneController();
    statistics = context.statistics();
    viewport = context.viewport();
    kept = context.kept();
    if (sketch instanceof Hosted hosted) {
      hosted.fieldbookStageMade(context);
    }
    renderer = new Renderer(context);
    ProcessingHooks.register(context, renderer);
    measures.offer("area", () -> context.frame().mesh().map(Mesh::area).orElse(Double.NaN));
    measures.offer("volume", () -> context.frame().mesh().map(Mesh::volume).orElse(Double.NaN));
    measures.offer(
        "influence",
        () -> settings.chosen(Falloff.class).map(falloff -> falloff.at(2, 1)).orElse(Float.NaN));
  }

  /** Adds an effect of your own, and returns it. Effects take their steps in the order added. */
  public <E extends Effect> E add(E effect) {
    context.addOwn(effect);
    return effect;
  }

  /**
   * Declares a reading, for the status line, --stats, the inspector's plots and lessons' checks.
   */
  public Stage measure(String name, DoubleSupplier value) {
    measures.declare(name, value);
    return this;
  }

  /** Declares a number. */
  public Param param(String name, float initial) {
    return settings.declare(new NumberSetting(name, initial));
  }

  /** The same, with its slider's ends. */
  public Param param(String name, float initial, float low, float high) {
    return param(name, initial).range(low, high);
  }

  /** Declares a switch. */
  public Switch toggle(String name, boolean initial) {
    return settings.declare(new SwitchSetting(name, initial));
  }

  /** Declares a choice among a constant and its siblings. {@link Choice#or} adds more. */
  public <T> Choice<T> choice(String name, T initial) {
    return settings.declare(new ChoiceSetting<>(name, initial));
  }

  /**
   * Declares a choice among the {@link fieldbook.base.Palette}s or the ramps, which also takes the
   * user's own colours, as "#00c000,#10a010". Start it from a constant, or from {@link
   * fieldbook.base.Palette#of}.
   */
  public Choice<Swatches> palette(String name, Swatches initial) {
    return settings.declare(ChoiceSetting.ofSwatches(name, initial));
  }

  /** Declares a colour, given as 0xRRGGBB. */
  public ColorParam color(String name, int initial) {
    return settings.declare(new ColorSetting(name, initial));
  }

  /** Declares a button. */
  public Trigger button(String name, Runnable action) {
    return settings.declare(new TriggerSetting(name, action));
  }

  /** Declares "progress": the time over {@code duration}, looping, as a slider that scrubs it. */
  public Param progress(DoubleSupplier duration) {
    return context.add(new Progress(settings, context.sceneState(), duration)).param;
  }

  /** Opens at this time, unless a scene or --time says otherwise. */
  public Stage startAt(double seconds) {
    sceneController.defaults().time = seconds;
    return this;
  }

  /**
   * Opens with the camera raised and swung by these angles, unless a scene says otherwise. Within
   * draw(), it goes there at once.
   */
  public Stage view(float pitch, float yaw, float distance) {
    View view = OrbitCamera.turned(new View(0, 0, 0, 0, 0, 0, distance), yaw, pitch);
    if (context.controls().drawing) {
      context.controls().view(view);
    } else {
      sceneController.defaults().camera = view;
    }
    return this;
  }

  /** Seconds on the scene's clock. Within a step, that is the time at which the step ends. */
  public float time() {
    return (float) clock.time();
  }

  public Clock clock() {
    return clock;
  }

  /**
   * From 0 up to 1 over the loop; or with none over the film, which is four seconds unless said.
   */
  public float phase() {
    return (float) clock.phase();
  }

  /**
   * An angle that grows by so many radians a second. In a loop it makes whole turns or, if it is
   * too slow for one, swings.
   */
  public float angle(float rate) {
    return (float) clock.loop().angle(rate, clock.time());
  }

  /** The same at another time, such as a particle's birth. */
  public float angle(float rate, float time) {
    return (float) clock.loop().angle(rate, time);
  }

  /**
   * A count that grows by so much a second. In a loop it grows by a whole number, so its fraction
   * repeats.
   */
  public float cycles(float rate) {
    Loop loop = clock.loop();
    return rate == 0
        ? 0
        : (float)
            (loop.wrap(clock.time()) / Math.copySign(loop.fit(1 / Math.abs((double) rate)), rate));
  }

  /** Makes the scene repeat after so many seconds, unless a scene or --loop says otherwise. */
  public Stage loop(double seconds) {
    sceneController.loop(seconds);
    return this;
  }

  /** Has a parameter follow a formula, by its name; the camera's are yaw, pitch and distance. */
  public Stage drive(String parameter, String formula) {
    sceneController.drive(parameter, formula);
    return this;
  }

  /** The scene's seed. */
  public long seed() {
    return session.sceneState().seed();
  }

  /** Runs {@code tick} every so many seconds of the clock, to the nearest 1/120, in replays too. */
  public Stage every(double seconds, Runnable tick) {
    int period = (int) Math.max(1, Math.round(seconds * FixedStep.STEPS_A_SECOND));
    context.timeline().addTick(tick);
    context.add(
        new Effect() {
          @Override
          public String name() {
            return "every";
          }

          @Override
          public void step(float length) {
            if (clock.loop().step(clock.stepsDone()) % period == 0) {
              tick.run();
            }
          }

          @Override
          public double memory() {
            return 0;
          }
        });
    return this;
  }

  /** Seeded, bouncing balls, which the mouse can drag, add, remove and resize. */
  public Balls balls(int count) {
    return balls(count, Float.NaN, Float.NaN);
  }

  /** The same, with their largest radius and their top speed along each axis. */
  public Balls balls(int count, float radius, float velocity) {
    BallSliders sliders = new BallSliders(settings, count, radius, velocity);
    return context.add(
            new BallSet(session.sceneState(), sceneController, viewport, measures, kept, sliders))
        .balls;
  }

  /** A swarm that the clock steps. Give it its emitters and forces in setup(). */
  public Swarm swarm() {
    ParticleArrays pool = kept.next(ParticleArrays.class, ParticleArrays::new);
    ParticleSystem swarm = statistics.track(new ParticleSystem(session.workers(), pool));
    context.add(new SwarmEffect(measures, session.sceneState(), viewport.lens(), swarm));
    return swarm;
  }

  /** A trail, cleared whenever the clock goes back. Tick it with {@link #every}. */
  public Trail trail() {
    TrailGrid trail = keptComputation(TrailGrid.class, TrailGrid::new);
    context.add(new TrailEffect(settings, measures, session.windowResources(), trail));
    return trail;
  }

  /** The stones that clicks drop on a sheet. */
  public Stones stones(Sheet sheet) {
    return context.add(new StoneSet(context.sceneState(), kept, at -> sheet.covers(at.x, at.y)))
        .stones;
  }

  /** The same for water of your own: the square from -1 to 1 in the xy plane, or a 2D picture. */
  public Stones stones() {
    return context.add(
            new StoneSet(
                context.sceneState(),
                kept,
                at -> !context.is3D() || Math.max(Math.abs(at.x), Math.abs(at.y)) <= 1))
        .stones;
  }

  /** The scene's image, with a button to open another. Each call gives the same one. */
  public Supplier<Picture> image() {
    photo = photo != null ? photo : context.add(new Photo(session, settings, kept));
    return photo;
  }

  /**
   * A point that eases toward the mouse.
   *
   * @param x where it starts, as a share of the window's width
   * @param y the same for the height
   * @param share how much of the gap it closes in each tick
   */
  public PVector follower(float x, float y, float share, float ticksASecond) {
    return context.add(
            new Follower(context.applet(), context.sceneState(), kept, x, y, share, ticksASecond))
        .inWindow;
  }

  public MarchingCubes cubes() {
    SurfaceExtractor cubes = keptComputation(SurfaceExtractor.class, SurfaceExtractor::new);
    context.add(new CubesEffect(session, settings, viewport.lens(), renderer, cubes));
    return cubes.front();
  }

  /** A painter whose picture is always the window's size. */
  public Painter painter() {
    FieldPainter painter = statistics.track(new FieldPainter(session.workers()));
    context.add(
        new PainterEffect(session, sceneController, viewport, context.lighting(), kept, painter));
    return painter;
  }

  /** Lights whose picture always follows the window's size. */
  public Lights lights() {
    LightsPainter lights = keptComputation(LightsPainter.class, LightsPainter::new);
    context.add(new LightsEffect(measures, viewport, lights));
    return lights;
  }

  public Sheet sheet() {
    RippleSheet sheet = keptComputation(RippleSheet.class, RippleSheet::new);
    context.add(new SheetEffect(measures, viewport.lens(), renderer, sheet));
    return sheet;
  }

  /** A computation that keeps its buffers through a reload, and that the status line reports. */
  private <C extends Computation> C keptComputation(Class<C> type, Function<Workers, C> maker) {
    return statistics.track(kept.next(type, () -> maker.apply(session.workers())));
  }

  /** The light that meshes and particles are shown in. */
  public Studio studio() {
    return new Studio(context.lighting());
  }

  /** The orbit camera of a 3D sketch. Ask for it in setup() or later. */
  public Camera camera() {
    return context.controls().camera();
  }

  /** The panel. Ask for it in setup() or later. */
  public Panel panel() {
    return context.controls().panel();
  }

  /**
   * Where a point of the cube shows in the window: within draw(), under the transform in force. Its
   * z is the distance in front of the eye.
   */
  public PVector toWindow(PVector point) {
    return renderer.toWindow(point);
  }

  /** Runs {@code action} for each click that is no drag and that no control has taken. */
  public Stage onClick(Runnable action) {
    context.add(
        new Effect() {
          @Override
          public String name() {
            return "on-click";
          }

          @Override
          public boolean click(Mouse mouse) {
            action.run();
            return true;
          }
        });
    return this;
  }

  /** Keeps every key for the sketch's own handlers. With Ctrl, they are still Fieldbook's. */
  public Stage claimKeys() {
    context.claimKeys(key -> true);
    return this;
  }

  /** The same for some letters, in either case, and for codes such as UP and LEFT. */
  public Stage claimKeys(String letters, int... codes) {
    String lower = letters.toLowerCase(Locale.ROOT);
    context.claimKeys(
        key ->
            key.getKey() == PConstants.CODED
                ? IntStream.of(codes).anyMatch(code -> code == key.getKeyCode())
                : lower.indexOf(Character.toLowerCase(key.getKey())) >= 0
                    || IntStream.of(codes).anyMatch(code -> code < ' ' && code == key.getKey()));
    return this;
  }

  /** Clears a 3D window to a glow of this colour that darkens toward the corners. */
  public void backdrop(int color) {
    renderer.backdrop(color);
  }

  /** Fills the window with a picture, stretched with bilinear filtering if it is smaller. */
  public void show(Picture picture) {
    renderer.picture(picture);
  }

  /** Draws a mesh as clay in the fill colour. */
  public void show(Mesh mesh) {
    renderer.mesh(mesh, Material.CLAY.name(), 1, false);
  }

  /** Draws a mesh in its own colours or texture, or else in the fill colour. */
  public void show(Mesh mesh, Material material) {
    show(mesh, material, 1);
  }

  /**
   * The same, see-through: from an opacity of 0, unseen, to 1. Draw it after what lies behind it.
   */
  public void show(Mesh mesh, Material material, float opacity) {
    renderer.mesh(mesh, material.name(), opacity, true);
  }

  /**
   * Draws a mesh with a fragment shader from the data folder, and reloads that on save; see
   * stripes.frag.
   */
  public void show(Mesh mesh, String shaderFile) {
    renderer.mesh(mesh, shaderFile);
  }

  /**
   * Names this frame's mesh for exports and the inspector, where that is not the first one shown.
   * Call it before any is.
   */
  public void subject(Mesh mesh) {
    renderer.subject(mesh);
  }

  /** Draws particles of diameter {@code size}. */
  public void show(Swarm swarm, Sprite look, float size) {
    renderer.swarm(ParticleSystem.of(swarm), look, size);
  }

  /**
   * Fills the window with a fragment shader from the data folder, and reloads it on save. It is
   * told of the camera, of the balls, and of each number and switch by name; see raymarch.frag.
   */
  public void show(String shaderFile, Balls balls) {
    renderer.shader(shaderFile, balls);
  }

  /**
   * The same for any field whose bytecode can be read, which the shader gets as a GLSL function.
   * "formula.frag" draws its surface within the cube, in the fill colour.
   */
  public void show(String shaderFile, Field field, float threshold) {
    renderer.shader(shaderFile, field, threshold);
  }

  /** Writes a word on a point of the cube, facing the viewer; in 2D, on a pixel place. */
  public void label(String text, PVector point) {
    label(text, point, 1);
  }

  /** The same, so many times as large. */
  public void label(String text, PVector point, float zoom) {
    Limits.check("a label's zoom", zoom, 0.1, 100);
    renderer.label(text, toWindow(point), zoom);
  }

  /** Writes a word at a pixel place: in 2D under the transform in force, in 3D in the window. */
  public void label(String text, float x, float y) {
    renderer.label(text, context.is3D() ? new PVector(x, y, 1) : toWindow(new PVector(x, y)), 1);
  }

  /** A copy of a mesh for shape(), which draws it where {@link #show(Mesh)} would. */
  public PShape toShape(Mesh mesh) {
    context.frame().noteMesh(mesh);
    return Conversions.shape(context.applet(), mesh);
  }

  /** A copy of a picture, for image() and texture(). */
  public PImage toImage(Picture picture) {
    return Conversions.image(context.applet(), picture);
  }

  /** A copy of an image, for a sheet or a mesh's texture. Clear parts turn white. */
  public Picture toPicture(PImage image) {
    return Conversions.picture(image);
  }

  /** Writes lines of explanation in the window's top right corner, for this frame. */
  public void caption(String text) {
    context.frame().setCaption(text);
  }
}
