import fieldbook.base.*;
import fieldbook.field.*;
import fieldbook.param.*;
import fieldbook.stage.*;
import processing.core.*;

/**
 * The 3D balls with no mesh: a fragment shader walks each ray.
 *
 * <p>Try: edit data/shaders/raymarch.frag while this runs. Each parameter is a uniform there. Then
 * switch formula on, and change that: your Java is written as GLSL.
 */
public class Raymarch extends PApplet {
  Stage stage = new Stage(this).view(0.3f, 0.3f, 470);
  Param threshold =
      stage.param("threshold", 1, 0.4f, 4).limit(0.02f, 1000).help("field strength at the surface");
  Param gloss = stage.param("gloss", 1, 0, 3).help("how much of the sky it mirrors");
  Switch shadows = stage.toggle("shadows", true).help("a second ray, toward the sun");
  Choice<Swatches> palette = stage.palette("palette", Palette.LAVA).help("the balls' colours");

  Switch formula = stage.toggle("formula", false).help("show the formula below, not the balls");

  Balls balls = stage.balls(8, 0.2f, 0.25f);

  public void settings() {
    size(1280, 720, P3D);
    noSmooth();
  }

  public void draw() {
    fill(0xffff9c50);
    if (formula.get()) {
      stage.backdrop(0x2c2450);
      stage.show("formula.frag", this::urchin, threshold.get());
    } else {
      background(0);
      stage.show("raymarch.frag", balls.palette(palette.get()));
    }
  }

  float urchin(float x, float y, float z) {
    float t = stage.angle(1);
    return 1.7f - mag(x, y, z) + 0.14f * sin(11 * x + t) * sin(11 * y) * sin(11 * z - t);
  }

  public static void main(String[] args) {
    PApplet.main(Raymarch.class, args);
  }
}
