import fieldbook.paint.*;
import fieldbook.param.*;
import fieldbook.stage.*;
import processing.core.*;

/** Lights with a table: work out each offset's energy once, and look it up. */
public class LightTable extends PApplet {
  Stage stage = new Stage(this);
  Param lights = stage.param("lights", 4, 1, 12).whole().limit(0, 1000).help("how many there are");
  int[][] table = new int[0][0];

  public void settings() {
    size(1280, 720);
    pixelDensity(1);
  }

  /** What a light gives a pixel that is dx across and dy down from it. */
  int energy(int dx, int dy) {
    // answer
    return min(1100, (int) (24000 / Math.sqrt(dx * dx + dy * dy)));
    // end
  }

  public void setup() {
    table = new int[height][width];
    for (int dy = 0; dy < height; dy++) {
      for (int dx = 0; dx < width; dx++) {
        table[dy][dx] = energy(dx, dy);
      }
    }
  }

  public void windowResized() {
    setup();
  }

  /** What a light at (lightX, lightY) gives the pixel (x, y), with no square root. */
  int lookUp(int x, int y, int lightX, int lightY) {
    // answer
    return table[abs(y - lightY)][abs(x - lightX)];
    // end
  }

  public void draw() {
    int[] lightX = new int[lights.getInt()], lightY = new int[lights.getInt()];
    for (int i = 0; i < lightX.length; i++) {
      float angle = stage.time() * (0.3f + 0.1f * i) + 2.4f * i;
      lightX[i] = (int) (width * (0.5f + 0.35f * cos(angle)));
      lightY[i] = (int) (height * (0.4f + 0.3f * sin(1.5f * angle + i)));
    }
    background(90); // Grey shows where a scrub has not got to yet.
    loadPixels();
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int sum = 0;
        for (int i = 0; i < lightX.length; i++) {
          sum += lookUp(x, y, lightX[i], lightY[i]);
        }
        pixels[y * width + x] = Ramp.EMBER.color(sum);
      }
    }
    updatePixels();
  }
}
