import fieldbook.field.*;
import fieldbook.param.*;
import fieldbook.stage.*;
import processing.core.PApplet;

/**
 * Metaballs, pixel by pixel: add up the balls, and compare.
 *
 * <p>Try: press L and Space, and drag along the bar to watch one frame fill in.
 */
public class PixelBalls extends PApplet {
  Stage stage = new Stage(this);
  Param threshold = stage.param("threshold", 1, 0.2f, 4).help("field strength at the edge");
  Balls balls = stage.balls(5, 190, 70);

  public void settings() {
    size(1280, 720);
    pixelDensity(1);
  }

  public void draw() {
    background(90); // Grey shows where a scrub has not got to yet.
    loadPixels();
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        boolean inside = field(x, y) > threshold.get();
        pixels[y * width + x] = inside ? 0xffffb53d : 0xff14122a;
      }
    }
    updatePixels();
  }

  /** What a ball of radius r gives a point at distance d. */
  float influence(float d, float r) {
    // answer
    return (r * r) / (d * d);
    // end
  }

  /** What all the balls together give the point (x, y). */
  float field(float x, float y) {
    float sum = 0;
    for (int i = 0; i < balls.size(); i++) {
      Ball ball = balls.get(i);
      float d = dist(x, y, (float) ball.x, (float) ball.y);
      // answer
      sum += ball.negative ? -influence(d, ball.r) : influence(d, ball.r);
      // end
    }
    return sum;
  }
}
