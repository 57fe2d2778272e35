import fieldbook.param.*;
import fieldbook.stage.*;
import processing.core.*;

/** A ripple: a height for each vertex, and a normal from the slope. */
public class Rings extends PApplet {
  Stage stage = new Stage(this).startAt(1).view(-0.8f, 0, 440);
  Param progress = stage.progress(() -> 4);
  Param steps = stage.param("steps", 80, 4, 120).whole().limit(1, 500).help("squares each way");
  Switch normals = stage.toggle("normals", true).help("off, every vertex faces straight up");
  float wavelength = 0.25f, reach = 1.5f, amplitude = 0.06f;

  public void settings() {
    size(1280, 720, P3D);
    smooth(4);
  }

  /** The height at (x, y) when the ripple has come p of its way, from 0 to 1. */
  float wave(float x, float y, float p) {
    float r = mag(x, y);
    float swell = amplitude * (p < 0.25f ? 4 * p : (1 - p) * 4 / 3);
    // answer
    return r < reach ? swell * sq(1 - r / reach) * sin(TWO_PI * (r / wavelength - p)) : 0;
    // end
  }

  /** The direction, of length 1, that a surface with these slopes along x and y faces. */
  PVector facing(float slopeX, float slopeY) {
    // answer
    return new PVector(-slopeX, -slopeY, 1).normalize();
    // starter: return new PVector(0, 0, 1);
    // end
  }

  void corner(int column, int row) {
    float x = map(column, 0, steps.get(), -1, 1), y = map(row, 0, steps.get(), -1, 1);
    float p = progress.get(), h = 0.001f;
    float slopeX = (wave(x + h, y, p) - wave(x - h, y, p)) / (2 * h);
    float slopeY = (wave(x, y + h, p) - wave(x, y - h, p)) / (2 * h);
    PVector n = normals.get() ? facing(slopeX, slopeY) : new PVector(0, 0, 1);
    normal(n.x, n.y, n.z);
    vertex(x, y, wave(x, y, p));
  }

  public void draw() {
    background(0xff14122a);
    ambientLight(30, 36, 70);
    directionalLight(255, 245, 225, 0.5f, 0.5f, -0.6f);
    scale(Stage.UNIT);
    noStroke();
    fill(0xff70c8ff);
    for (int row = 0; row < steps.getInt(); row++) {
      beginShape(TRIANGLE_STRIP);
      for (int column = 0; column <= steps.getInt(); column++) {
        corner(column, row + 1);
        corner(column, row);
      }
      endShape();
    }
  }
}
