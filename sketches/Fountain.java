import fieldbook.base.*;
import fieldbook.field.*;
import fieldbook.mesh.*;
import fieldbook.param.*;
import fieldbook.particles.*;
import fieldbook.stage.*;
import processing.core.*;

/**
 * Two thousand particles, as balls, meshed into liquid.
 *
 * <p>Try: make the drops smaller until the jet breaks into spray.
 */
public class Fountain extends PApplet {
  Stage stage = new Stage(this).startAt(4).view(0.4f, 0.3f, 470);
  Param rate = stage.param("rate", 800, 50, 4000).limit(0, 1e9f).help("drops a second");
  Param life = stage.param("life", 2.5f, 0.5f, 4).limit(0.001f, 3600).help("in seconds");
  Param speed = stage.param("speed", 2.7f, 1, 3).help("at the nozzle");
  Param gravity = stage.param("gravity", 2.2f, 1, 5).help("pulls down");
  Param drop = stage.param("drop", 0.025f, 0.01f, 0.06f).limit(0.001f, 1).help("each one's radius");
  Param threshold =
      stage
          .param("threshold", 0.8f, 0.2f, 4)
          .limit(0.001f, 1000)
          .help("field strength at the surface");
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

  /** Five jets lean out from the middle, and turn as the clock does. */
  void nozzle(Particle p, Dice dice) {
    int jet = p.id % 5;
    float angle = jet * TWO_PI / 5 + stage.angle(1.1f, p.time);
    float lean = 0.105f + 0.008f * spray.get() * dice.bell();
    p.y = Forces.FLOOR;
    p.vx = lean * cos(angle) + 0.004f * spray.get() * dice.bell();
    float surge = sin(stage.angle(2, p.time) + jet);
    p.vy = 0.84f + spray.get() * (0.12f * surge + 0.012f * dice.bell());
    p.vz = lean * sin(angle) + 0.004f * spray.get() * dice.bell();
    p.shade = jet / 4f;
  }

  /** Rings spread from the circle where the jets land, and are twisted as the jets turn. */
  float swell(float x, float y, float z) {
    float out = abs(mag(x, y) - 0.32f), t = stage.angle(1);
    return 0.005f * sin(48 * out - 7 * t + 1.5f * sin(9 * x + t) * sin(8 * y - t)) / (1 + 6 * out);
  }

  public void draw() {
    Field drops = swarm.field(drop.get());
    Mesh liquid = cubes.extract(drops, threshold.get(), samples.getInt(), method.get());
    stage.backdrop(pool.get() ? 0x2a5478 : 0x1a2448);
    translate(0, pool.get() ? -0.33f * Stage.UNIT : 0);
    stage.subject(liquid);
    if (pool.get()) {
      pushMatrix();
      translate(0, 0.84f * Stage.UNIT);
      rotateX(HALF_PI);
      scale(1.9f);
      water.texture = stage.image().get();
      stage.show(water.fromHeights(this::swell, 112), Material.WATER);
      popMatrix();
    }
    stage.show(liquid, material.get());
  }

  public static void main(String[] args) {
    PApplet.main(Fountain.class, args);
  }
}
