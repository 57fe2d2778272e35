import fieldbook.base.*;
import fieldbook.paint.*;
import fieldbook.param.*;
import fieldbook.stage.*;
import processing.core.*;

/**
 * Each pixel adds up every light, and looks up its colour.
 *
 * <p>Try: press M to climb down the ladder of methods, and watch the milliseconds.
 */
public class LightBlobs extends PApplet {
  static final float TICKS_A_SECOND = 20;

  Stage stage = new Stage(this).startAt(1.2);
  Param count = stage.param("lights", 9, 1, 24).limit(0, 1000).whole().help("how many there are");
  Param energy = stage.param("energy", 5200, 1000, 30000).limit(0, 1e9f).help("of each light");
  Param pace = stage.param("pace", 0.25f, 0, 2).help("how fast the lights circle");
  Param scale = stage.param("scale", 1, 0.05f, 1).limit(0.001f, 1).help("share of pixels computed");
  Choice<Swatches> palette = stage.palette("palette", Ramp.PRISM).help("the colour of each sum");
  Choice<Ladder> method = stage.choice("method", Ladder.FAST).help("five ways to the same pixels");

  PVector follower = stage.follower(500 / 960f, 300 / 540f, 0.1f, TICKS_A_SECOND);
  Lights lights = stage.lights();

  public void settings() {
    size(1280, 720);
  }

  public void draw() {
    lights.clear();
    for (int i = 0; i < count.getInt(); i++) {
      place(i, radians(TICKS_A_SECOND * pace.get()));
    }
    stage.show(lights.paint(energy.get() * width / 960, scale.get(), palette.get(), method.get()));
  }

  /** The rate is in radians a second. At a pace of 1, that is one degree a tick. */
  void place(int light, float rate) {
    if (light == 0) {
      lights.add(follower.x, follower.y);
    } else if (light == 1) {
      put(480 + 384 * cos(stage.angle(5 * rate)), 270 + 216 * sin(stage.angle(5 * rate)));
    } else if (light == 2) {
      put(600 + 200 * cos(stage.angle(6 * rate)), 150 + 90 * cos(stage.angle(6 * rate)));
    } else if (light == 3) {
      put(400, 400);
    } else {
      float across = stage.angle(rate * (2 + light % 5)) + 2.4f * light;
      float down = stage.angle(1.5f * rate * (2 + light % 5)) + 4.6f * light;
      put(480 + 400 * cos(across), 270 + 210 * sin(down));
    }
  }

  /** Places are given for a window of 960 by 540, and stretched to the real one. */
  void put(float x, float y) {
    lights.add(x * width / 960, y * height / 540);
  }

  public static void main(String[] args) {
    PApplet.main(LightBlobs.class, args);
  }
}
