import fieldbook.field.*;
import fieldbook.mesh.*;
import fieldbook.param.*;
import fieldbook.stage.*;
import processing.core.*;

/** Marching cubes: eight corners make a case, and a table gives its triangles. */
public class Cubes extends PApplet {
  Stage stage = new Stage(this).view(0.25f, 0.35f, 420);
  Param samples = stage.param("samples", 28, 6, 48).whole().limit(2, 128).help("along each axis");
  Param done = stage.param("done", 1, 0, 1).help("how far the march has got");
  Switch midpoint = stage.toggle("midpoint", false).help("cut each edge in its middle");
  Balls balls = stage.balls(6, 0.26f, 0.2f);

  public void settings() {
    size(1280, 720, P3D);
    smooth(4);
  }

  public void draw() {
    background(0xff14122a);
    ambientLight(90, 80, 120);
    directionalLight(220, 210, 200, 0.3f, 0.6f, -0.7f);
    scale(Stage.UNIT);
    fill(0xfff0608c);
    stroke(0xffffd0e0);
    strokeWeight(1 / Stage.UNIT);
    Field field = balls.field(Falloff.INVERSE_SQUARE);
    int n = samples.getInt() - 1;
    beginShape(TRIANGLES);
    for (int cell = 0; cell < done.get() * n * n * n; cell++) {
      march(field, cell % n, cell / (n * n), cell / n % n, 2f / n);
    }
    endShape();
  }

  void march(Field field, int i, int j, int k, float side) {
    PVector[] corners = new PVector[8];
    float[] values = new float[8];
    for (int c = 0; c < 8; c++) {
      corners[c] = new PVector(i + Cube.offset(c, 0), j + Cube.offset(c, 1), k + Cube.offset(c, 2));
      corners[c].mult(side).sub(1, 1, 1);
      values[c] = field.at(corners[c].x, corners[c].y, corners[c].z);
    }
    for (int edge : Cube.triangles(caseOf(values, 1))) {
      int a = Cube.end(edge, 0), b = Cube.end(edge, 1);
      PVector middle = PVector.lerp(corners[a], corners[b], 0.5f);
      PVector at = midpoint.get() ? middle : cut(corners[a], corners[b], values[a], values[b], 1);
      vertex(at.x, -at.y, at.z); // The balls' y runs up, and Processing's down.
    }
  }

  /** The number whose bit c is 1 if corner c is outside: below the level. */
  int caseOf(float[] values, float level) {
    // answer
    int bits = 0;
    for (int c = 0; c < 8; c++) {
      bits += values[c] < level ? 1 << c : 0;
    }
    return bits;
    // end
  }

  /** The point where the field passes the level, between p with sample a and q with sample b. */
  PVector cut(PVector p, PVector q, float a, float b, float level) {
    // answer
    return PVector.lerp(p, q, (level - a) / (b - a));
    // starter: return PVector.lerp(p, q, 0.5f);
    // end
  }
}
