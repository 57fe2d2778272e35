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
import fieldbook.internal.stage.run.HostedSketch;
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
 * Everything that Fieldbook gives to a sketch. Write {@code Stage stage = new Stage(this);} at the
 * top of your sketch. Then ask the stage for parameters, balls, a painter and so on, and hand the
 * results to {@link #show} in {@code draw()}.
 *
 * <p>In 2D, places are in pixels. In 3D, things live in the cube from -1 to 1, with y pointing up.
 * They are drawn {@link #UNIT} times that size, and Processing's {@code translate()} and {@code
 * rotate()} apply to them.
 */
public final class Stage {
  /** How many of Processing's units there are in one unit of the cube, which is 200. */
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

  /**
   * Makes the stage. A sketch needs only one. Make it as a field, or in {@code setup()}.
   *
   * @param sketch always {@code this}
   */
  public Stage(PApplet sketch) {
    session =
        sketch instanceof HostedSketch hosted ? hosted.fieldbookSession() : Session.alone(sketch);
    clock = session.sceneState().clock();
    context = new LoadContext(sketch, session);
    settings = context.settings();
    measures = context.measures();
    sceneController = context.sceneController();
    statistics = context.statistics();
    viewport = context.viewport();
    kept = context.kept();
    if (sketch instanceof HostedSketch hosted) {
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

  /**
   * Adds a simulation of your own, and returns it. Effects take their steps in the order in which
   * you add them.
   *
   * @param effect an object of your class that implements {@link Effect}
   */
  public <E extends Effect> E add(E effect) {
    context.addOwn(effect);
    return effect;
  }

  /**
   * Names a number to keep an eye on. It shows in the status line and in {@code --stats}, the
   * inspector plots it, and a lesson can check it.
   *
   * @param name what to call it
   * @param value a lambda that returns it, such as {@code () -> energy}
   */
  public Stage measure(String name, DoubleSupplier value) {
    measures.declare(name, value);
    return this;
  }

  /**
   * Adds a slider that runs from 0 to twice its starting value, and returns it. Read its value with
   * {@code get()}.
   *
   * @param name its label, and its name for {@code --set}
   * @param initial the value that it starts with
   */
  public Param param(String name, float initial) {
    return settings.declare(new NumberSetting(name, initial));
  }

  /**
   * The same, with the ends that you choose.
   *
   * @param low the ends of the slider
   * @param high the ends of the slider
   */
  public Param param(String name, float initial, float low, float high) {
    return param(name, initial).range(low, high);
  }

  /**
   * Adds a switch that is on or off, and returns it.
   *
   * @param name its label, and its name for {@code --set}
   * @param initial true if it starts on
   */
  public Switch toggle(String name, boolean initial) {
    return settings.declare(new SwitchSetting(name, initial));
  }

  /**
   * Adds a list to choose from, and returns it. If you start from a constant such as {@code
   * Look.LAVA}, the list has all the constants of that type. {@link Choice#or} adds more.
   *
   * @param name its label, and its name for {@code --set}
   * @param initial the option that it starts with
   */
  public <T> Choice<T> choice(String name, T initial) {
    return settings.declare(new ChoiceSetting<>(name, initial));
  }

  /**
   * Adds a list of palettes to choose from, and returns it. The user can also type their own
   * colours, such as "#00c000,#10a010".
   *
   * @param name its label, and its name for {@code --set}
   * @param initial a {@link fieldbook.base.Palette}, a {@link fieldbook.paint.Ramp}, or your own
   *     colours from {@link fieldbook.base.Palette#of}
   */
  public Choice<Swatches> palette(String name, Swatches initial) {
    return settings.declare(ChoiceSetting.ofSwatches(name, initial));
  }

  /**
   * Adds a colour to choose, and returns it.
   *
   * @param name its label, and its name for {@code --set}
   * @param initial the colour that it starts with, written as 0xRRGGBB
   */
  public ColorParam color(String name, int initial) {
    return settings.declare(new ColorSetting(name, initial));
  }

  /**
   * Adds a button, and returns it.
   *
   * @param name its label
   * @param action a lambda that a click runs
   */
  public Trigger button(String name, Runnable action) {
    return settings.declare(new TriggerSetting(name, action));
  }

  /**
   * Adds a slider called "progress", and returns it. It runs from 0 to 1 again and again as the
   * clock goes on. Dragging it sets the clock.
   *
   * @param duration the seconds that one run takes: a parameter, or a lambda such as {@code () ->
   *     4}
   */
  public Param progress(DoubleSupplier duration) {
    return context.add(new Progress(settings, context.sceneState(), duration)).param;
  }

  /**
   * Makes the sketch open at a later time, so that it is already in motion. A scene or {@code
   * --time} can still choose another. It returns the stage.
   *
   * @param seconds the time on the clock
   */
  public Stage startAt(double seconds) {
    sceneController.defaults().time = seconds;
    return this;
  }

  /**
   * Sets where the camera starts, unless a scene says otherwise, and returns the stage. In {@code
   * draw()}, it moves the camera at once.
   *
   * @param pitch how far it is raised, in radians; 0.3 looks down a little
   * @param yaw how far it is swung to the side, in radians
   * @param distance in Processing's units; at 600 the whole cube shows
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

  /**
   * Returns the seconds on the scene's clock. Use this in place of {@code millis()}, so that
   * pausing and films work. During a step, it is the time at which the step ends.
   */
  public float time() {
    return (float) clock.time();
  }

  /** Returns the clock, so that you can pause it or set it. */
  public Clock clock() {
    return clock;
  }

  /**
   * Returns how far the animation has got, from 0 to 1. It covers one loop. If there is no loop, it
   * covers the film, which lasts 4 seconds by default.
   */
  public float phase() {
    return (float) clock.phase();
  }

  /**
   * Returns an angle that grows with the clock. In a loop, its speed is changed a little so that it
   * completes a whole number of turns. If it is too slow for even one turn, it swings back and
   * forth.
   *
   * @param rate how many radians it grows in a second
   */
  public float angle(float rate) {
    return (float) clock.loop().angle(rate, clock.time());
  }

  /**
   * The same at another time, such as when a particle was born.
   *
   * @param time a time on the clock, in seconds
   */
  public float angle(float rate, float time) {
    return (float) clock.loop().angle(rate, time);
  }

  /**
   * Returns a count that grows with the clock. In a loop it grows by a whole number, so {@code
   * cycles(rate) % 1} repeats exactly.
   *
   * @param rate how much it grows in a second
   */
  public float cycles(float rate) {
    Loop loop = clock.loop();
    return rate == 0
        ? 0
        : (float)
            (loop.wrap(clock.time()) / Math.copySign(loop.fit(1 / Math.abs((double) rate)), rate));
  }

  /**
   * Makes the scene repeat, unless a scene or {@code --loop} says otherwise, and returns the stage.
   *
   * @param seconds the length of the loop
   */
  public Stage loop(double seconds) {
    sceneController.loop(seconds);
    return this;
  }

  /**
   * Makes a parameter follow a formula, and returns the stage.
   *
   * @param parameter its name; the camera's are "yaw", "pitch" and "distance"
   * @param formula such as {@code "1 + 0.5 * sin(TAU * phase)"}
   */
  public Stage drive(String parameter, String formula) {
    sceneController.drive(parameter, formula);
    return this;
  }

  /**
   * Returns the number that all of the scene's randomness starts from. It is 1 unless {@code
   * --seed} or a scene changes it.
   */
  public long seed() {
    return session.sceneState().seed();
  }

  /**
   * Runs some code at regular times of the clock, whatever the frame rate, and returns the stage.
   * Replays and films run it too.
   *
   * @param seconds the time between runs, which is rounded to a multiple of 1/120
   * @param tick a lambda to run
   */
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

  /**
   * Returns some balls that drift and bounce. The user can drag them, add more and resize them with
   * the mouse. The panel gets sliders for their number, radius and velocity.
   *
   * @param count how many there are at first, usually 3 to 30
   */
  public Balls balls(int count) {
    return balls(count, Float.NaN, Float.NaN);
  }

  /**
   * The same, with a size and a speed that you choose.
   *
   * @param radius the largest radius, by default 60 pixels in 2D and 0.2 in 3D; the smallest is
   *     half of it
   * @param velocity the top speed along each axis, by default 100 pixels a second in 2D and 0.3 in
   *     3D
   */
  public Balls balls(int count, float radius, float velocity) {
    BallSliders sliders = new BallSliders(settings, count, radius, velocity);
    return context.add(
            new BallSet(session.sceneState(), sceneController, viewport, measures, kept, sliders))
        .balls;
  }

  /**
   * Returns a swarm of particles, for a 3D sketch. Give it emitters and forces in {@code setup()}.
   */
  public Swarm swarm() {
    ParticleArrays pool = kept.next(ParticleArrays.class, ParticleArrays::new);
    ParticleSystem swarm = statistics.track(new ParticleSystem(session.workers(), pool));
    context.add(new SwarmEffect(measures, session.sceneState(), viewport.projection(), swarm));
    return swarm;
  }

  /**
   * Returns a grid in which 3D balls can leave trails. Tick it with {@link #every}. It is wiped
   * whenever the clock goes back.
   */
  public Trail trail() {
    TrailGrid trail = keptComputation(TrailGrid.class, TrailGrid::new);
    context.add(new TrailEffect(settings, measures, session.windowResources(), trail));
    return trail;
  }

  /**
   * Returns the stones that the user's clicks drop on a sheet.
   *
   * @param sheet the sheet from {@link #sheet}
   */
  public Stones stones(Sheet sheet) {
    return context.add(new StoneSet(context.sceneState(), kept, at -> sheet.covers(at.x, at.y)))
        .stones;
  }

  /**
   * The same, for water of your own. In 3D, a click counts if it is on the square from -1 to 1 in
   * the xy plane. In 2D, it counts anywhere.
   */
  public Stones stones() {
    return context.add(
            new StoneSet(
                context.sceneState(),
                kept,
                at -> !context.is3D() || Math.max(Math.abs(at.x), Math.abs(at.y)) <= 1))
        .stones;
  }

  /**
   * Returns the scene's photo; call {@code get()} on it for the picture. It is a pool's tiles until
   * the user chooses another with {@code --image}, or with the button that this adds to the panel.
   */
  public Supplier<Picture> image() {
    photo = photo != null ? photo : context.add(new Photo(session, settings, kept));
    return photo;
  }

  /**
   * Returns a point that glides toward the mouse. The stage keeps it up to date, in the window's
   * pixels.
   *
   * @param x where it starts, as shares of the window's width and height, from 0 to 1
   * @param y where it starts, as shares of the window's width and height, from 0 to 1
   * @param share how much of the gap it closes in each tick, such as 0.1
   * @param ticksASecond how often it moves, such as 20
   */
  public PVector follower(float x, float y, float share, float ticksASecond) {
    return context.add(
            new Follower(context.applet(), context.sceneState(), kept, x, y, share, ticksASecond))
        .inWindow;
  }

  /** Returns marching cubes, which turns a 3D field into a mesh. */
  public MarchingCubes cubes() {
    SurfaceExtractor cubes = keptComputation(SurfaceExtractor.class, SurfaceExtractor::new);
    context.add(new CubesEffect(session, settings, viewport.projection(), renderer, cubes));
    return cubes.front();
  }

  /** Returns a painter, which turns a 2D field into a picture of the window's size. */
  public Painter painter() {
    FieldPainter painter = statistics.track(new FieldPainter(session.workers()));
    context.add(
        new PainterEffect(session, sceneController, viewport, context.lighting(), kept, painter));
    return painter;
  }

  /** Returns an empty set of 2D lights, whose picture has the window's size. */
  public Lights lights() {
    LightsPainter lights = keptComputation(LightsPainter.class, LightsPainter::new);
    context.add(new LightsEffect(measures, viewport, lights));
    return lights;
  }

  /** Returns a sheet of triangles that can ripple. */
  public Sheet sheet() {
    RippleSheet sheet = keptComputation(RippleSheet.class, RippleSheet::new);
    context.add(new SheetEffect(measures, viewport.projection(), renderer, sheet));
    return sheet;
  }

  /** A computation that keeps its buffers through a reload, and that the status line reports. */
  private <C extends Computation> C keptComputation(Class<C> type, Function<Workers, C> maker) {
    return statistics.track(kept.next(type, () -> maker.apply(session.workers())));
  }

  /** Returns the light that meshes and particles are shown in, so that you can change it. */
  public Studio studio() {
    return new Studio(context.lighting());
  }

  /** Returns the camera of a 3D sketch. Ask for it in {@code setup()} or later. */
  public Camera camera() {
    return context.controls().camera();
  }

  /** Returns the panel of controls. Ask for it in {@code setup()} or later. */
  public Panel panel() {
    return context.controls().panel();
  }

  /**
   * Returns the pixel at which a 3D point shows. The result's z is the point's distance in front of
   * the camera. In {@code draw()}, your {@code translate()} and {@code rotate()} calls count.
   *
   * @param point a point of the cube
   */
  public PVector toWindow(PVector point) {
    return renderer.toWindow(point);
  }

  /**
   * Runs some code for each click, and returns the stage. A drag, or a click on a control, does not
   * count.
   *
   * @param action a lambda to run
   */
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

  /**
   * Keeps all the keys for your own {@code keyPressed()}, and returns the stage. The user can still
   * reach Fieldbook's keys by holding Ctrl.
   */
  public Stage claimKeys() {
    context.claimKeys(key -> true);
    return this;
  }

  /**
   * The same, for only some keys.
   *
   * @param letters the letters to keep, such as "wasd"; capitals are included
   * @param codes other keys to keep, such as UP and LEFT
   */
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

  /**
   * Clears a 3D window to a soft glow that gets darker toward the corners. Use it in place of
   * {@code background()}.
   *
   * @param color the colour in the middle, written as 0xRRGGBB
   */
  public void backdrop(int color) {
    renderer.backdrop(color);
  }

  /**
   * Fills the window with a picture. A smaller picture is stretched smoothly.
   *
   * @param picture from a painter or from lights
   */
  public void show(Picture picture) {
    renderer.picture(picture);
  }

  /**
   * Draws a mesh as clay, in the colour that {@code fill()} has set, even if it has colours of its
   * own.
   *
   * @param mesh from marching cubes, a solid or a sheet
   */
  public void show(Mesh mesh) {
    renderer.mesh(mesh, Material.CLAY.name(), 1, false);
  }

  /**
   * Draws a mesh in a material. It has its own colours or texture, or else the fill colour.
   *
   * @param material what the mesh seems to be made of, such as {@code Material.JELLY}
   */
  public void show(Mesh mesh, Material material) {
    show(mesh, material, 1);
  }

  /**
   * The same, but you can see through it. Draw it after the things that are behind it.
   *
   * @param opacity from 0 for invisible to 1 for solid
   */
  public void show(Mesh mesh, Material material, float opacity) {
    renderer.mesh(mesh, material.name(), opacity, true);
  }

  /**
   * Draws a mesh with a shader of your own. Start from a copy of stripes.frag.
   *
   * @param shaderFile the name of a fragment shader in the data folder; it reloads when you save it
   */
  public void show(Mesh mesh, String shaderFile) {
    renderer.mesh(mesh, shaderFile);
  }

  /**
   * Says which mesh to export and to inspect in this frame. Without this, it is the first mesh that
   * you show. Call it before you show any.
   *
   * @param mesh the mesh that matters
   */
  public void subject(Mesh mesh) {
    renderer.subject(mesh);
  }

  /**
   * Draws the particles of a swarm.
   *
   * @param swarm from {@link #swarm}
   * @param look how the particles look, such as {@code Sprite.GLOW}
   * @param size the diameter of a particle, usually 0.01 to 0.1
   */
  public void show(Swarm swarm, Sprite look, float size) {
    renderer.swarm(ParticleSystem.of(swarm), look, size);
  }

  /**
   * Fills the window with a shader that draws balls. The shader gets the camera, the balls, and
   * each of your numbers and switches by its name. Start from a copy of raymarch.frag.
   *
   * @param balls up to 64 balls, for the shader to draw
   */
  public void show(String shaderFile, Balls balls) {
    renderer.shader(shaderFile, balls);
  }

  /**
   * The same for any field whose code Fieldbook can read. The shader gets it as a GLSL function.
   * "formula.frag" draws its surface inside the cube, in the fill colour.
   *
   * @param field a formula, for the shader to draw
   * @param threshold the field's value at the surface
   */
  public void show(String shaderFile, Field field, float threshold) {
    renderer.shader(shaderFile, field, threshold);
  }

  /**
   * Writes a word at a point. In 3D it always faces the camera.
   *
   * @param text the word
   * @param point a point of the cube in 3D, or a pixel in 2D
   */
  public void label(String text, PVector point) {
    label(text, point, 1);
  }

  /**
   * The same, larger or smaller.
   *
   * @param zoom how many times larger than usual it is, from 0.1 to 100
   */
  public void label(String text, PVector point, float zoom) {
    Limits.check("a label's zoom", zoom, 0.1, 100);
    renderer.label(text, toWindow(point), zoom);
  }

  /**
   * Writes a word at a pixel.
   *
   * @param x a pixel of the window; in 2D, {@code translate()} applies to it
   * @param y a pixel of the window; in 2D, {@code translate()} applies to it
   */
  public void label(String text, float x, float y) {
    renderer.label(text, context.is3D() ? new PVector(x, y, 1) : toWindow(new PVector(x, y)), 1);
  }

  /**
   * Copies a mesh into a PShape. Processing's {@code shape()} then draws it just where {@link
   * #show} would.
   *
   * @param mesh the mesh to copy
   */
  public PShape toShape(Mesh mesh) {
    context.frame().noteMesh(mesh);
    return Conversions.shape(context.applet(), mesh);
  }

  /**
   * Copies a picture into a PImage, for Processing's {@code image()} and {@code texture()}.
   *
   * @param picture the picture to copy
   */
  public PImage toImage(Picture picture) {
    return Conversions.image(context.applet(), picture);
  }

  /**
   * Copies a PImage into a picture, for a sheet or for a mesh's texture. Clear parts turn white.
   *
   * @param image such as one from {@code loadImage()}
   */
  public Picture toPicture(PImage image) {
    return Conversions.picture(image);
  }

  /**
   * Writes some lines of explanation in the top right corner of the window, for this frame only.
   * They do not appear in a saved picture.
   *
   * @param text the lines, with "\n" between them
   */
  public void caption(String text) {
    context.frame().setCaption(text);
  }
}
