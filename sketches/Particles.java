import fieldbook.base.*;
import fieldbook.param.*;
import fieldbook.particles.*;
import fieldbook.stage.*;
import processing.core.*;

/**
 * Particles are born, pushed by forces, and die.
 *
 * <p>Try: keys 1 to 5, for the presets. Then add a force of your own in setup():
 * swarm.force("lift", (p, dt) -> p.vy += dt * p.age);
 */
public class Particles extends PApplet {
  Stage stage = new Stage(this).startAt(6).view(0.62f, 0, 450);
  Choice<Emitter> emitter = stage.choice("emitter", Emitter.SPIRAL).help("where they are born");
  Param rate = stage.param("rate", 16000, 0, 50000).limit(0, 1e9f).help("particles a second");
  Param life = stage.param("life", 5, 0.1f, 10).limit(0.001f, 3600).help("in seconds");
  Param speed = stage.param("speed", 0.07f, 0, 3).help("at birth");
  Param sparks = stage.param("sparks", 0, 0, 400).limit(0, 1e5f).whole().help("thrown at death");
  Param embers = stage.param("embers", 0, 0, 120).limit(0, 120).help("left behind each second");
  Choice<Sprite> look = stage.choice("look", Sprite.GLOW).help("size and colour over life");
  Choice<Swatches> palette = stage.palette("palette", Palette.STARS).help("colours at birth");
  Param size = stage.param("size", 0.012f, 0.004f, 0.3f).limit(0, 2).help("each one's diameter");
  Param gravity = stage.param("gravity", 0, -1, 4).group("forces").help("pulls down");
  Param drag = stage.param("drag", 0, 0, 5).limit(0, 1000).group("forces").help("slows");
  Param wind = stage.param("wind", 0, -2, 2).group("forces").help("pushes along x");
  Param attractor = stage.param("attractor", 0.005f, -1, 1).group("forces").help("pulls inward");
  Param vortex = stage.param("vortex", 0, -2, 2).group("forces").help("swirls round the y axis");
  Param curl = stage.param("curl", 0, 0, 3).group("forces").help("stirs, as eddies do");
  Switch ground = stage.toggle("floor", false).group("forces").help("something to bounce on");
  Param bounce = stage.param("bounce", 0.4f, 0, 1).limit(0, 1).group("forces").help("speed kept");

  Swarm swarm = stage.swarm();

  public void settings() {
    size(1280, 720, P3D);
    noSmooth();
  }

  public void setup() {
    stage.studio().bloom(5);
    swarm.emit(emitter, rate, life, speed).palette(palette).sparks(sparks).embers(embers);
    swarm.force("gravity", Forces.gravity(gravity));
    swarm.force("wind", Forces.wind(wind));
    swarm.force("attractor", Forces.attractor(0, 0, 0, attractor));
    swarm.force("vortex", Forces.vortex(vortex));
    swarm.force("curl", Forces.curl(curl));
    swarm.force("drag", Forces.drag(drag));
    swarm.force("floor", Forces.floor(ground, bounce));
  }

  public void draw() {
    stage.backdrop(0x0c0b20);
    stage.show(swarm, look.get(), size.get());
  }

  public static void main(String[] args) {
    PApplet.main(Particles.class, args);
  }
}
