import fieldbook.mesh.*;
import fieldbook.param.*;
import fieldbook.stage.*;
import java.util.Arrays;
import processing.core.*;

/**
 * One cell of marching cubes, in each of its 256 cases.
 *
 * <p>Try: click corners. Two across a face from each other make that face ambiguous.
 */
public class CubeCases extends PApplet {
  static final float HALF = 0.55f;

  Stage stage = new Stage(this).view(0.4f, 0.52f, 640).onClick(this::flipCorner);
  Param number = stage.param("case", 232, 0, 255).limit(0, 255).whole().help("the corners' bits");

  Param text = stage.param("text", 2.8f, 1, 4).limit(0.1f, 100).help("the labels' size");

  public void settings() {
    size(1280, 720, P3D);
    smooth(4);
  }

  public void draw() {
    int cubeCase = number.getInt();
    stage.backdrop(0x262448);
    pushMatrix();
    scale(Stage.UNIT, -Stage.UNIT, Stage.UNIT);
    strokeWeight(3 / Stage.UNIT);
    noFill();
    for (int edge = 0; edge < 12; edge++) {
      stroke((Cube.cutEdges(cubeCase) >> edge & 1) == 1 ? 0xffffffff : 0xff66648a);
      shape(LINES, corner(Cube.end(edge, 0)), corner(Cube.end(edge, 1)));
    }
    noStroke();
    for (int corner = 0; corner < 8; corner++) {
      boolean below = Cube.isBelow(cubeCase, corner);
      fill(below ? 0xff5cb8ff : 0xffffb53d);
      ball(corner(corner), below ? 0.06f : 0.1f);
    }

    stroke(255);
    fill(0xc0f0508c);
    int[] edges = Cube.triangles(cubeCase);
    for (int i = 0; i < edges.length; i += 3) {
      shape(TRIANGLES, middle(edges[i]), middle(edges[i + 1]), middle(edges[i + 2]));
    }
    popMatrix();
    for (int corner = 0; corner < 8; corner++) {
      // The larger a number, the farther out it stands, clear of its ball.
      stage.label("" + corner, corner(corner).mult(1.04f + 0.09f * text.get()), text.get());
    }
    for (int edge : Arrays.stream(edges).distinct().toArray()) {
      stage.label("e" + edge, middle(edge), text.get());
    }
    stage.caption("Blue corners are outside: their bit is 1.\n" + Cube.describe(cubeCase));
  }

  /** The cell's z runs up the screen, so that corners 0 to 3 are round the bottom. */
  PVector corner(int corner) {
    PVector unit =
        new PVector(Cube.offset(corner, 0), Cube.offset(corner, 2), 1 - Cube.offset(corner, 1));
    return unit.mult(2 * HALF).sub(HALF, HALF, HALF);
  }

  PVector middle(int edge) {
    return corner(Cube.end(edge, 0)).lerp(corner(Cube.end(edge, 1)), 0.5f);
  }

  void flipCorner() {
    for (int corner = 0; corner < 8; corner++) {
      PVector seen = stage.toWindow(corner(corner));
      if (dist(seen.x, seen.y, mouseX, mouseY) < height / 24f) {
        number.set(number.getInt() ^ 1 << corner);
      }
    }
  }

  void shape(int kind, PVector... points) {
    beginShape(kind);
    for (PVector point : points) {
      vertex(point.x, point.y, point.z);
    }
    endShape();
  }

  void ball(PVector at, float radius) {
    translate(at.x, at.y, at.z);
    sphere(radius);
    translate(-at.x, -at.y, -at.z);
  }

  public static void main(String[] args) {
    PApplet.main(CubeCases.class, args);
  }
}
