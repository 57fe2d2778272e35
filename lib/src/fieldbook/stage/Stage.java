package fieldbook.stage;

import fieldbook.base.Limits;
import fieldbook.base.Loop;
import fieldbook.base.Picture;
import fieldbook.base.Simulation;
import fieldbook.base.Swatches;
import fieldbook.effect.Mouse;
import fieldbook.field.Balls;
import fieldbook.field.Falloff;
import fieldbook.field.Field;
import fieldbook.field.Trail;
import fieldbook.field.TrailGrid;
import fieldbook.mesh.MarchingCubes;
import fieldbook.mesh.Mesh;
import fieldbook.mesh.SurfaceExtractor;
import fieldbook.paint.FieldPainter;
import fieldbook.paint.Lights;
import fieldbook.paint.LightsPainter;
import fieldbook.paint.Painter;
import fieldbook.param.Choice;
import fieldbook.param.ChoiceSetting;
import fieldbook.param.Clock;
import fieldbook.param.ColorParam;
import fieldbook.param.ColorSetting;
import fieldbook.param.NumberSetting;
import fieldbook.param.Param;
import fieldbook.param.Switch;
import fieldbook.param.SwitchSetting;
import fieldbook.param.Trigger;
import fieldbook.param.TriggerSetting;
import fieldbook.param.View;
import fieldbook.particles.ParticleSystem;
import fieldbook.particles.Pool;
import fieldbook.particles.Sprite;
import fieldbook.particles.Swarm;
import fieldbook.stage.camera.Camera;
import fieldbook.stage.camera.OrbitCamera;
import fieldbook.stage.draw.Conversions;
import fieldbook.stage.draw.Renderer;
import fieldbook.stage.gl.Lens;
import fieldbook.stage.panel.Panel;
import fieldbook.stage.props.BallSet;
import fieldbook.stage.props.CubesEffect;
import fieldbook.stage.props.Follower;
import fieldbook.stage.props.LightsEffect;
import fieldbook.stage.props.PainterEffect;
import fieldbook.stage.props.Photo;
import fieldbook.stage.props.Progress;
import fieldbook.stage.props.SheetEffect;
import fieldbook.stage.props.StoneSet;
import fieldbook.stage.props.SwarmEffect;
import fieldbook.stage.props.TrailEffect;
import fieldbook.stage.run.Declarations;
import fieldbook.stage.run.Hosted;
import fieldbook.stage.run.Session;
import fieldbook.stage.ui.Hooks;
import fieldbook.wave.RippleSheet;
import fieldbook.wave.Sheet;
import fieldbook.wave.Stones;
import java.util.Locale;
import java.util.function.DoubleSupplier;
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
  public static final float UNIT = Lens.UNIT;

  private final Declarations declared;
  private final Session session;
  private final Renderer renderer;
  private @Nullable Photo photo;

  public Stage(PApplet sketch) {
    session = sketch instanceof Hosted hosted ? hosted.fieldbookSession() : Session.alone(sketch);
    declared = new Declarations(sketch, session);
    if (sketch instanceof Hosted hosted) {
      hosted.fieldbookDeclares(declared);
    }
    renderer = new Renderer(declared);
    Hooks.register(declared, renderer);
    declared.measures.offer("area", () -> declared.mesh().map(Mesh::area).orElse(Double.NaN));
    declared.measures.offer("volume", () -> declared.mesh().map(Mesh::volume).orElse(Double.NaN));
    declared.measures.offer(
        "influence",
        () -> declared.chosen(Falloff.class).map(falloff -> falloff.at(2, 1)).orElse(Float.NaN));
  }

  /** Adds an effect of your own, and returns it. Effects take their steps in the order added. */
  public <E extends Effect> E add(E effect) {
    declared.addOwn(effect);
    return effect;
  }

  /**
   * Declares a reading, for the status line, --stats, the inspector's plots and lessons' checks.
   */
  public Stage measure(String name, DoubleSupplier value) {
    declared.measures.declare(name, value);
    return this;
  }

  /** Declares a number. */
  public Param param(String name, float initial) {
    return declared.settings.declare(new NumberSetting(name, initial));
  }

  /** The same, with its slider's ends. */
  public Param param(String name, float initial, float low, float high) {
    return param(name, initial).range(low, high);
  }

  /** Declares a switch. */
  public Switch toggle(String name, boolean initial) {
    return declared.settings.declare(new SwitchSetting(name, initial));
  }

  /** Declares a choice among a constant and its siblings. {@link Choice#or} adds more. */
  public <T> Choice<T> choice(String name, T initial) {
    return declared.settings.declare(new ChoiceSetting<>(name, initial));
  }

  /**
   * Declares a choice among the {@link fieldbook.base.Palette}s or the ramps, which also takes the
   * user's own colours, as "#00c000,#10a010". Start it from a constant, or from {@link
   * fieldbook.base.Palette#of}.
   */
  public Choice<Swatches> palette(String name, Swatches initial) {
    return declared.settings.declare(ChoiceSetting.ofSwatches(name, initial));
  }

  /** Declares a colour, given as 0xRRGGBB. */
  public ColorParam color(String name, int initial) {
    return declared.settings.declare(new ColorSetting(name, initial));
  }

  /** Declares a button. */
  public Trigger button(String name, Runnable action) {
    return declared.settings.declare(new TriggerSetting(name, action));
  }

  /** Declares "progress": the time over {@code duration}, looping, as a slider that scrubs it. */
  public Param progress(DoubleSupplier duration) {
    return declared.add(new Progress(declared, duration)).param;
  }

  /** Opens at this time, unless a scene or --time says otherwise. */
  public Stage startAt(double seconds) {
    declared.defaults.time = seconds;
    return this;
  }

  /**
   * Opens with the camera raised and swung by these angles, unless a scene says otherwise. Within
   * draw(), it goes there at once.
   */
  public Stage view(float pitch, float yaw, float distance) {
    View view = OrbitCamera.turned(new View(0, 0, 0, 0, 0, 0, distance), yaw, pitch);
    if (declared.controls.drawing) {
      declared.controls.view(view);
    } else {
      declared.defaults.camera = view;
    }
    return this;
  }

  /** Seconds on the scene's clock. Within a step, that is the time at which the step ends. */
  public float time() {
    return (float) session.clock.time();
  }

  public Clock clock() {
    return session.clock;
  }

  /**
   * From 0 up to 1 over the loop; or with none over the film, which is four seconds unless said.
   */
  public float phase() {
    return (float) session.clock.phase();
  }

  /**
   * An angle that grows by so many radians a second. In a loop it makes whole turns or, if it is
   * too slow for one, swings.
   */
  public float angle(float rate) {
    return (float) session.clock.loop().angle(rate, session.clock.time());
  }

  /** The same at another time, such as a particle's birth. */
  public float angle(float rate, float time) {
    return (float) session.clock.loop().angle(rate, time);
  }

  /**
   * A count that grows by so much a second. In a loop it grows by a whole number, so its fraction
   * repeats.
   */
  public float cycles(float rate) {
    Loop loop = session.clock.loop();
    return rate == 0
        ? 0
        : (float)
            (loop.wrap(session.clock.time())
                / Math.copySign(loop.fit(1 / Math.abs((double) rate)), rate));
  }

  /** Makes the scene repeat after so many seconds, unless a scene or --loop says otherwise. */
  public Stage loop(double seconds) {
    declared.loop(seconds);
    return this;
  }

  /** Has a parameter follow a formula, by its name; the camera's are yaw, pitch and distance. */
  public Stage drive(String parameter, String formula) {
    declared.drive(parameter, formula);
    return this;
  }

  /** The scene's seed. */
  public long seed() {
    return session.seed();
  }

  /** Runs {@code tick} every so many seconds of the clock, to the nearest 1/120, in replays too. */
  public Stage every(double seconds, Runnable tick) {
    int period = (int) Math.max(1, Math.round(seconds * Simulation.STEPS_A_SECOND));
    declared.timeline.addTick(tick);
    declared.add(
        new Effect() {
          @Override
          public String name() {
            return "every";
          }

          @Override
          public void step(float length) {
            if (session.clock.loop().step(session.clock.stepsDone()) % period == 0) {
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
    return declared.add(new BallSet(declared, count, radius, velocity)).balls;
  }

  /** A swarm that the clock steps. Give it its emitters and forces in setup(). */
  public Swarm swarm() {
    return declared.add(
            new SwarmEffect(
                declared,
                new ParticleSystem(session.workers, declared.keep(Pool.class, Pool::new))))
        .swarm;
  }

  /** A trail, cleared whenever the clock goes back. Tick it with {@link #every}. */
  public Trail trail() {
    return declared.add(
            new TrailEffect(
                declared, declared.keep(TrailGrid.class, () -> new TrailGrid(session.workers))))
        .trail;
  }

  /** The stones that clicks drop on a sheet. */
  public Stones stones(Sheet sheet) {
    return declared.add(new StoneSet(declared, at -> sheet.covers(at.x, at.y))).stones;
  }

  /** The same for water of your own: the square from -1 to 1 in the xy plane, or a 2D picture. */
  public Stones stones() {
    return declared.add(
            new StoneSet(
                declared, at -> !declared.is3D() || Math.max(Math.abs(at.x), Math.abs(at.y)) <= 1))
        .stones;
  }

  /** The scene's image, with a button to open another. Each call gives the same one. */
  public Supplier<Picture> image() {
    photo = photo != null ? photo : declared.add(new Photo(declared));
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
    return declared.add(new Follower(declared, x, y, share, ticksASecond)).inWindow;
  }

  public MarchingCubes cubes() {
    SurfaceExtractor cubes =
        declared.keep(SurfaceExtractor.class, () -> new SurfaceExtractor(session.workers));
    return declared.add(new CubesEffect(declared, renderer, cubes)).cubes.front();
  }

  /** A painter whose picture is always the window's size. */
  public Painter painter() {
    return declared.add(new PainterEffect(declared, new FieldPainter(session.workers))).painter;
  }

  /** Lights whose picture always follows the window's size. */
  public Lights lights() {
    return declared.add(
            new LightsEffect(
                declared,
                declared.keep(LightsPainter.class, () -> new LightsPainter(session.workers))))
        .lights;
  }

  public Sheet sheet() {
    return declared.add(
            new SheetEffect(
                declared,
                renderer,
                declared.keep(RippleSheet.class, () -> new RippleSheet(session.workers))))
        .sheet;
  }

  /** The light that meshes and particles are shown in. */
  public Studio studio() {
    return new Studio(declared.lighting);
  }

  /** The orbit camera of a 3D sketch. Ask for it in setup() or later. */
  public Camera camera() {
    return declared.controls.camera();
  }

  /** The panel. Ask for it in setup() or later. */
  public Panel panel() {
    return declared.controls.panel();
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
    declared.add(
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
    declared.claimed = key -> true;
    return this;
  }

  /** The same for some letters, in either case, and for codes such as UP and LEFT. */
  public Stage claimKeys(String letters, int... codes) {
    String lower = letters.toLowerCase(Locale.ROOT);
    declared.claimed =
        declared.claimed.or(
            key ->
                key.getKey() == PConstants.CODED
                    ? IntStream.of(codes).anyMatch(code -> code == key.getKeyCode())
                    : lower.indexOf(Character.toLowerCase(key.getKey())) >= 0
                        || IntStream.of(codes)
                            .anyMatch(code -> code < ' ' && code == key.getKey()));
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
    renderer.label(text, declared.is3D() ? new PVector(x, y, 1) : toWindow(new PVector(x, y)), 1);
  }

  /** A copy of a mesh for shape(), which draws it where {@link #show(Mesh)} would. */
  public PShape toShape(Mesh mesh) {
    declared.shown = declared.mesh().orElse(mesh);
    return Conversions.shape(declared.applet, mesh);
  }

  /** A copy of a picture, for image() and texture(). */
  public PImage toImage(Picture picture) {
    return Conversions.image(declared.applet, picture);
  }

  /** A copy of an image, for a sheet or a mesh's texture. Clear parts turn white. */
  public Picture toPicture(PImage image) {
    return Conversions.picture(image);
  }

  /** Writes lines of explanation in the window's top right corner, for this frame. */
  public void caption(String text) {
    declared.caption = text;
  }
}
