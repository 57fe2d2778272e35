import fieldbook.base.*;
import fieldbook.field.*;
import fieldbook.mesh.*;
import fieldbook.param.*;
import fieldbook.particles.*;
import fieldbook.stage.*;
import processing.core.*;

/**
 * Two thousand particles fly like thrown stones. Each counts as a small ball, and marching cubes
 * wraps one skin round them all, so they look like liquid.
 *
 * <p>Try: make the drops smaller, until the jets break into spray. Then change JETS or LEAN.
 */
public class Fountain extends PApplet {
  static final int JETS = 5;
  static final float LEAN = 0.105f; // A drop's outward speed, as a share of the speed slider.
  static final float RISE = 0.84f; // The same for its upward speed.
  static final float TURN = 1.1f; // How fast the jets turn, in radians a second.
  static final float LANDING = 0.32f; // How far out on the pool the jets land.

  Stage stage = new Stage(this).startAt(4).view(0.4f, 0.3f, 470);
  Param rate = stage.param("rate", 800, 50, 4000).atLeast(0).help("drops a second");
  Param life = stage.param("life", 2.5f, 0.5f, 4).limit(0.001f, 3600).help("in seconds");
  Param speed = stage.param("speed", 2.7f, 1, 3).help("at the nozzle");
  Param gravity = stage.param("gravity", 2.2f, 1, 5).help("pulls down");
  Param drop = stage.param("drop", 0.025f, 0.01f, 0.06f).limit(0.001f, 1).help("each one's radius");
  Param threshold =
      stage.param("threshold", 0.8f, 0.2f, 4).limit(0.001f, 1000).help("field at the surface");
  Param samples = stage.param("samples", 96, 16, 192).limit(2, 512).whole().help("along each axis");
  Choice<Search> method = stage.choice("method", Search.FAST).help("which cells are looked at");
  Choice<Material> material = stage.choice("material", Material.WATER).help("how it is lit");
  Choice<Swatches> palette = stage.palette("palette", Palette.OCEAN).help("the drops' colours");
  Param spray = stage.param("spray", 0.03f, 0, 2).help("how far the drops stray from their jet");
  Switch pool = stage.toggle("pool", true).help("water to fall into");

  Mesh water = new Mesh();
  Swarm swarm = stage.swarm();
  MarchingCubes cubes = stage.cubes();

  public void settings() {
    size(1280, 720, P3D);
    smooth(4);
  }

  public void setup() {
    stage.studio().environment("daylight");
    swarm.emit(this::nozzle, rate, life, speed).palette(palette);
    swarm.force("gravity", Forces.gravity(gravity));
    swarm.force("floor", Forces.floor(0.1));
  }

  /** The drops take turns among the jets, which lean out from the middle of the floor. */
  void nozzle(Particle p, Dice dice) {
    int jet = p.id % JETS;
    float angle = jet * TWO_PI / JETS + stage.angle(TURN, p.time);
    float stray = 0.004f * spray.get(); // Each speed is a little off, by chance.
    float surge = 0.12f * sin(stage.angle(2, p.time) + jet); // Each jet rises and sinks.
    float lean = LEAN + 2 * stray * dice.bell();
    p.y = Forces.FLOOR;
    p.vx = lean * cos(angle) + stray * dice.bell();
    p.vy = RISE + spray.get() * (surge + 0.012f * dice.bell());
    p.vz = lean * sin(angle) + stray * dice.bell();
    p.shade = jet / (JETS - 1f);
  }

  public void draw() {
    Field drops = swarm.field(drop.get());
    Mesh liquid = cubes.extract(drops, threshold.get(), samples.getInt(), method.get());
    stage.backdrop(pool.get() ? 0x2a5478 : 0x1a2448);
    stage.subject(liquid);
    if (pool.get()) {
      translate(0, -0.33f * Stage.UNIT); // Lift everything, to make room for the pool.
      drawPool();
    }
    stage.show(liquid, material.get());
  }

  /** A sheet starts upright, so it is moved down to just above the floor, and laid flat. */
  void drawPool() {
    pushMatrix();
    translate(0, 0.84f * Stage.UNIT);
    rotateX(HALF_PI);
    scale(1.9f);
    water.texture = stage.image().get();
    stage.show(water.fromHeights(this::poolHeight, 112), Material.WATER);
    popMatrix();
  }

  /** Rings spread from the circle where the jets land, and fade as they go. */
  float poolHeight(float x, float y, float z) {
    float away = abs(mag(x, y) - LANDING);
    float t = stage.angle(1);
    float wobble = 1.5f * sin(9 * x + t) * sin(8 * y - t); // So that no ring is a perfect circle.
    float rings = sin(48 * away - 7 * t + wobble);
    return 0.005f * rings / (1 + 6 * away);
  }

  public static void main(String[] args) {
    PApplet.main(Fountain.class, args);
  }
}
