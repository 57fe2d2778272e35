package fieldbook.stage;

import fieldbook.base.Picture;
import fieldbook.base.Simulation;
import fieldbook.field.Balls;
import fieldbook.field.Trail;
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
import fieldbook.particles.Pool;
import fieldbook.particles.Sprite;
import fieldbook.particles.Swarm;
import fieldbook.stage.camera.Camera;
import fieldbook.stage.camera.OrbitCamera;
import fieldbook.stage.gl.Lens;
import fieldbook.stage.panel.Panel;
import fieldbook.wave.Sheet;
import fieldbook.wave.Stones;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import processing.core.PApplet;
import processing.core.PVector;
import processing.event.MouseEvent;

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

  private final Act act;
  private final Backstage backstage;

  public Stage(PApplet sketch) {
    act = Act.of(sketch);
    backstage = act.backstage();
  }

  /** Declares a number. */
  public Param param(String name, float initial) {
    return act.declare(new Param(name, initial));
  }

  /** Declares a switch. */
  public Switch toggle(String name, boolean initial) {
    return act.declare(new Switch(name, initial));
  }

  /** Declares a choice among a constant and its siblings. {@link Choice#or} adds more. */
  public <T> Choice<T> choice(String name, T initial) {
    return act.declare(new Choice<>(name, initial));
  }

  /** Declares a colour, given as 0xRRGGBB. */
  public ColorParam color(String name, int initial) {
    return act.declare(new ColorParam(name, initial));
  }

  /** Declares a button. */
  public Trigger button(String name, Runnable action) {
    return act.declare(new Trigger(name, action));
  }

  /** Declares "progress": the time over {@code duration}, looping, as a slider that scrubs it. */
  public Param progress(DoubleSupplier duration) {
    return act.add(new Progress(act, duration)).param;
  }

  /** Opens at this time, unless a scene or --time says otherwise. */
  public Stage startAt(double seconds) {
    act.defaults.time = seconds;
    return this;
  }

  /** Opens with the camera raised and swung by these angles, unless a scene says otherwise. */
  public Stage view(float pitch, float yaw, float distance) {
    act.defaults.camera = OrbitCamera.turned(new View(0, 0, 0, 0, 0, 0, distance), yaw, pitch);
    return this;
  }

  /** Seconds on the scene's clock. */
  public float time() {
    return (float) backstage.clock.time();
  }

  public Clock clock() {
    return backstage.clock;
  }

  /** The scene's seed. */
  public long seed() {
    return backstage.seed();
  }

  /** Runs {@code tick} every so many seconds of the clock, to the nearest 1/120, in replays too. */
  public Stage every(double seconds, Runnable tick) {
    int period = (int) Math.max(1, Math.round(seconds * Simulation.STEPS_A_SECOND));
    act.simulate(
        step -> {
          if (step % period == 0) {
            act.moveBalls((double) step / Simulation.STEPS_A_SECOND);
            tick.run();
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
    return act.add(new BallSet(act, count, radius, velocity)).balls;
  }

  /** A swarm that the clock steps. Give it its emitters and forces in setup(). */
  public Swarm swarm() {
    Swarm swarm = act.compute(new Swarm(backstage.workers, act.keep(Pool.class, Pool::new)));
    act.simulate(
        new Simulation() {
          @Override
          public void step(int step) {
            swarm.seed(backstage.seed()).step(step);
          }

          @Override
          public void reset() {
            swarm.reset();
          }
        });
    return swarm;
  }

  /** A trail, cleared whenever the clock goes back. Tick it with {@link #every}. */
  public Trail trail() {
    Trail trail = act.compute(act.keep(Trail.class, () -> new Trail(backstage.workers)));
    act.onReset(trail::clear);
    return trail;
  }

  /** The stones that clicks drop on a sheet. */
  public Stones stones(Sheet sheet) {
    return act.add(new StoneSet(act, sheet)).stones;
  }

  /** The scene's image, with a button to open another. */
  public Supplier<Picture> image() {
    return act.add(new Photo(act));
  }

  /**
   * A point that eases toward the mouse.
   *
   * @param x where it starts, as a share of the window's width
   * @param y the same for the height
   * @param share how much of the gap it closes in each tick
   */
  public PVector follower(float x, float y, float share, float ticksASecond) {
    return act.simulate(new Follower(act, x, y, share, ticksASecond)).inWindow;
  }

  public MarchingCubes cubes() {
    return act.compute(act.keep(MarchingCubes.class, () -> new MarchingCubes(backstage.workers)));
  }

  /** A painter whose picture is always the window's size. */
  public Painter painter() {
    Painter painter = act.compute(new Painter(backstage.workers));
    act.eachFrame(() -> painter.size(act.applet.width, act.applet.height, act.applet.pixelDensity));
    return painter;
  }

  /** Lights whose picture always follows the window's size. */
  public Lights lights() {
    Lights lights = act.compute(act.keep(Lights.class, () -> new Lights(backstage.workers)));
    act.eachFrame(() -> lights.size(act.applet.width, act.applet.height));
    return lights;
  }

  public Sheet sheet() {
    return act.compute(act.keep(Sheet.class, () -> new Sheet(backstage.workers)));
  }

  /** The orbit camera of a 3D sketch. Ask for it in setup() or later. */
  public Camera camera() {
    return act.controls.camera();
  }

  /** The panel. Ask for it in setup() or later. */
  public Panel panel() {
    return act.controls.panel();
  }

  /** Where a point of the cube shows in the window. Its z is the distance in front of the eye. */
  public PVector toWindow(PVector point) {
    return act.lens.toWindow(point.x, point.y, point.z);
  }

  /** Runs {@code action} for each click that is no drag and that no control has taken. */
  public Stage onClick(Runnable action) {
    act.gestures.add(
        new Gesture() {
          @Override
          public boolean click(MouseEvent event) {
            action.run();
            return true;
          }
        });
    return this;
  }

  /** Clears a 3D window to a glow of this colour that darkens toward the corners. */
  public void backdrop(int color) {
    act.exhibit.backdrop(color);
  }

  /** Fills the window with a picture, stretched with bilinear filtering if it is smaller. */
  public void show(Picture picture) {
    act.exhibit.picture(picture);
  }

  /** Draws a mesh as clay in the fill colour. */
  public void show(Mesh mesh) {
    act.exhibit.mesh(mesh, Material.CLAY, false);
  }

  /** Draws a mesh in its own colours or texture, or else in the fill colour. */
  public void show(Mesh mesh, Material material) {
    act.exhibit.mesh(mesh, material, true);
  }

  /** Draws particles of diameter {@code size}. */
  public void show(Swarm swarm, Sprite look, float size) {
    act.exhibit.swarm(swarm, look, size);
  }

  /**
   * Fills the window with a fragment shader from the data folder, and reloads it on save. It is
   * told of the camera, of the balls, and of each number and switch by name; see raymarch.frag.
   */
  public void show(String shaderFile, Balls balls) {
    act.exhibit.shader(shaderFile, balls);
  }

  /** Writes a word on a point of the cube, facing the viewer. */
  public void label(String text, PVector point) {
    act.exhibit.label(text, toWindow(point));
  }

  /** Writes lines of explanation in the window's top right corner, for this frame. */
  public void caption(String text) {
    act.exhibit.caption = text;
  }
}
