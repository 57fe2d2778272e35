import fieldbook.field.*;
import fieldbook.param.*;
import fieldbook.stage.*;
import processing.core.*;

/** Marching squares: four corners make a case, and a table gives its lines. */
public class Squares extends PApplet {
  // Corners 0 to 3 go clockwise from the top left. Side s runs from corner s to the next.
  int[] across = {0, 1, 1, 0}, down = {0, 0, 1, 1};
  // For each of the 16 cases, the sides that its lines join, in pairs.
  int[][] table = {
    {}, {3, 0}, {0, 1}, {3, 1},
    {1, 2}, {0, 1, 2, 3}, {0, 2}, {2, 3},
    {2, 3}, {0, 2}, {3, 0, 1, 2}, {1, 2},
    {3, 1}, {0, 1}, {3, 0}, {}
  };

  Stage stage = new Stage(this);
  Param cell = stage.param("cell", 32, 8, 120).whole().limit(2, 999).help("pixels between samples");
  Param done = stage.param("done", 1, 0, 1).help("how far the march has got");
  Switch midpoint = stage.toggle("midpoint", false).help("cut each side in its middle");
  Balls balls = stage.balls(8, 130, 50);

  public void settings() {
    size(1280, 720);
  }

  public void draw() {
    background(0xff14122a);
    Field field = balls.field(Falloff.INVERSE_SQUARE);
    int side = cell.getInt(), columns = width / side + 1, rows = height / side + 1;
    for (int n = 0; n < done.get() * columns * rows; n++) {
      int i = n % columns, j = n / columns;
      PVector[] corners = new PVector[4];
      float[] values = new float[4];
      for (int c = 0; c < 4; c++) {
        corners[c] = new PVector(i + across[c], j + down[c]).mult(side);
        values[c] = field.at(corners[c].x, corners[c].y, 0);
      }
      stroke(values[0] > 1 ? 0xffffb53d : 0xff3f7fc0);
      strokeWeight(2 + side / 8f);
      point(corners[0].x, corners[0].y);
      stroke(255);
      strokeWeight(3);
      int[] sides = table[caseOf(values, 1)];
      for (int s = 0; s < sides.length; s += 2) {
        PVector from = cut(sides[s], corners, values), to = cut(sides[s + 1], corners, values);
        line(from.x, from.y, to.x, to.y);
      }
    }
  }

  /** The number whose bit c is 1 if corner c is outside: not above the level. */
  int caseOf(float[] values, float level) {
    // answer
    int bits = 0;
    for (int c = 0; c < 4; c++) bits += values[c] > level ? 0 : 1 << c;
    return bits;
    // end
  }

  /** How far from a sample a toward a sample b the field passes the level, from 0 to 1. */
  float crossing(float a, float b, float level) {
    // answer
    return (level - a) / (b - a);
    // starter: return 0.5f;
    // end
  }

  PVector cut(int from, PVector[] corners, float[] values) {
    int to = (from + 1) % 4;
    float share = midpoint.get() ? 0.5f : crossing(values[from], values[to], 1);
    return PVector.lerp(corners[from], corners[to], share);
  }
}
