import fieldbook.base.*;
import fieldbook.paint.*;
import fieldbook.param.*;
import fieldbook.stage.*;
import processing.core.*;

/**
 * Each light gives a pixel some energy, divided by the distance between them. The pixel adds up all
 * the lights, and the sum picks its colour. LightTable has that loop written out.
 *
 * <p>Try: in wander(), change the 1.5 to 1, and the paths become ellipses. Then press M to go
 * through the five methods, and watch the milliseconds.
 */
public class LightBlobs extends PApplet {
  // The lights are placed in a picture of this size, which is then stretched to the window.
  static final float WIDE = 960;
  static final float HIGH = 540;
  static final float TICKS_A_SECOND = 20;

  Stage stage = new Stage(this).startAt(1.2);
  Param count = stage.param("lights", 9, 1, 24).limit(0, 1000).whole().help("how many there are");
  Param energy = stage.param("energy", 5200, 1000, 30000).atLeast(0).help("of each light");
  Param pace = stage.param("pace", 0.25f, 0, 2).help("how fast the lights circle");
  Param scale = stage.param("scale", 1, 0.05f, 1).limit(0.001f, 1).help("share of pixels computed");
  Choice<Swatches> palette = stage.palette("palette", Ramp.PRISM).help("the colour of each sum");
  Choice<Ladder> method = stage.choice("method", Ladder.FAST).help("five ways to the same pixels");

  // It starts near the middle. At each tick it closes a tenth of the gap to the mouse.
  PVector follower = stage.follower(500 / WIDE, 300 / HIGH, 0.1f, TICKS_A_SECOND);
  Lights lights = stage.lights();

  public void settings() {
    size(1280, 720);
  }

  public void draw() {
    float rate = radians(TICKS_A_SECOND * pace.get()); // A pace of 1 is one degree a tick.
    lights.clear();
    for (int light = 0; light < count.getInt(); light++) {
      if (light == 0) lights.add(follower.x, follower.y);
      else if (light == 1) orbit(stage.angle(5 * rate));
      else if (light == 2) swing(stage.angle(6 * rate));
      else if (light == 3) addLight(400, 400); // This one stands still.
      else wander(light, rate);
    }
    stage.show(lights.paint(energy.get() * width / WIDE, scale.get(), palette.get(), method.get()));
  }

  /** A cosine across and a sine down make an ellipse. */
  void orbit(float angle) {
    addLight(WIDE / 2 + 0.4f * WIDE * cos(angle), HIGH / 2 + 0.4f * HIGH * sin(angle));
  }

  /** The same cosine both ways makes a straight line. This one is in the top right. */
  void swing(float angle) {
    addLight(600 + 200 * cos(angle), 150 + 90 * cos(angle));
  }

  /** Two different speeds make a looping path. Each light has its own speed and its own start. */
  void wander(int light, float rate) {
    int speed = 2 + light % 5;
    float across = stage.angle(rate * speed) + 2.4f * light;
    float down = stage.angle(1.5f * rate * speed) + 4.6f * light;
    addLight(WIDE / 2 + 400 * cos(across), HIGH / 2 + 210 * sin(down));
  }

  void addLight(float x, float y) {
    lights.add(x * width / WIDE, y * height / HIGH);
  }

  public static void main(String[] args) {
    PApplet.main(LightBlobs.class, args);
  }
}
