import fieldbook.base.*;
import fieldbook.param.*;
import fieldbook.particles.*;
import fieldbook.stage.*;
import processing.core.*;

/**
 * Particles are born, pushed by forces, and die. In each step, every force changes a particle's
 * velocity a little, and then the particle moves by its velocity.
 *
 * <p>Try: press 1 to 5 for the presets. Then, in fall(), multiply the pull by p.age, so that old
 * particles grow heavy.
 */
public class Particles extends PApplet {
  Stage stage = new Stage(this).startAt(6).view(0.62f, 0, 450);
  Swarm swarm = stage.swarm();

  // How they are born.
  Choice<Emitter> emitter = stage.choice("emitter", Emitter.SPIRAL).help("where they are born");
  Param rate = stage.param("rate", 16000, 0, 50000).atLeast(0).help("particles a second");
  Param life = stage.param("life", 5, 0.1f, 10).limit(0.001f, 3600).help("in seconds");
  Param speed = stage.param("speed", 0.07f, 0, 3).help("at birth");
  Param sparks = stage.param("sparks", 0, 0, 400).limit(0, 1e5f).whole().help("thrown at death");
  Param embers = stage.param("embers", 0, 0, 120).limit(0, 120).help("left behind each second");

  // How they look.
  Choice<Sprite> look = stage.choice("look", Sprite.GLOW).help("size and colour over life");
  Choice<Swatches> palette = stage.palette("palette", Palette.STARS).help("colours at birth");
  Param size = stage.param("size", 0.012f, 0.004f, 0.3f).limit(0, 2).help("each one's diameter");

  // What pushes them.
  Param gravity = stage.param("gravity", 0, -1, 4).group("forces").help("pulls down");
  Param drag = stage.param("drag", 0, 0, 5).limit(0, 1000).group("forces").help("slows");
  Param wind = stage.param("wind", 0, -2, 2).group("forces").help("pushes along x");
  Param attractor = stage.param("attractor", 0.005f, -1, 1).group("forces").help("pulls inward");
  Param vortex = stage.param("vortex", 0, -2, 2).group("forces").help("swirls round the y axis");
  Param curl = stage.param("curl", 0, 0, 3).group("forces").help("stirs, as eddies do");
  Switch ground = stage.toggle("floor", false).group("forces").help("something to bounce on");
  Param bounce = stage.param("bounce", 0.4f, 0, 1).limit(0, 1).group("forces").help("speed kept");

  public void settings() {
    size(1280, 720, P3D);
    noSmooth();
  }

  public void setup() {
    stage.studio().bloom(5);
    swarm.emit(emitter, rate, life, speed).palette(palette).sparks(sparks).embers(embers);

    // The library's forces are just like fall(). Each comment gives the rule.
    swarm.force("gravity", this::fall);
    swarm.force("wind", Forces.wind(wind)); // vx += wind * dt
    swarm.force("attractor", Forces.attractor(0, 0, 0, attractor)); // inward, by 1 / distance
    swarm.force("vortex", Forces.vortex(vortex)); // at right angles to the way out
    swarm.force("curl", Forces.curl(curl)); // along a smooth, random flow
    swarm.force("drag", Forces.drag(drag)); // velocity *= exp(-drag * dt)
    swarm.force("floor", Forces.floor(ground, bounce)); // vy = -bounce * vy, on the floor
  }

  /** A force is an acceleration: in dt seconds, it changes the velocity by pull times dt. */
  void fall(Particle p, float dt) {
    float pull = gravity.get();
    p.vy -= pull * dt;
  }

  public void draw() {
    stage.backdrop(0x0c0b20);
    stage.show(swarm, look.get(), size.get());
  }

  public static void main(String[] args) {
    PApplet.main(Particles.class, args);
  }
}
