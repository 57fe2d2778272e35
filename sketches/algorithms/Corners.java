import fieldbook.param.*;
import fieldbook.stage.*;
import java.util.ArrayList;
import processing.core.*;

/**
 * Dual contouring: each cell gets one point, where the tangent lines at its crossings meet. Joining
 * those points keeps the corners that marching squares cuts off.
 *
 * <p>Try: switch dual off and on, and change the shape in depth().
 */
public class Corners extends PApplet {
  Stage stage = new Stage(this);
  Param cell =
      stage.param("cell", 70, 16, 140).whole().limit(4, 999).help("pixels between samples");
  Param angle = stage.param("angle", 0.3f, 0, 1.57f).help("how far the shape is turned");
  Switch dual =
      stage.toggle("dual", true).help("off joins the crossings, as marching squares does");
  Switch arrows = stage.toggle("normals", true).help("show the normal at each crossing");

  // The corners of a cell, clockwise from the top left. Side s runs from corner s to the next.
  int[] across = {0, 1, 1, 0}, down = {0, 0, 1, 1};

  public void settings() {
    size(1280, 720);
  }

  /** How far inside a point is: a rectangle, with a round hole in it. */
  float depth(PVector point) {
    PVector p = new PVector(point.x - width / 2f, point.y - height / 2f).rotate(angle.get());
    float rectangle = min(350 - abs(p.x), 205 - abs(p.y));
    float hole = 110 - dist(p.x, p.y, 130, 0);
    return min(rectangle, -hole);
  }

  public void draw() {
    background(0xff14122a);
    for (int i = 0; i <= width / cell.getInt(); i++) {
      for (int j = 0; j <= height / cell.getInt(); j++) {
        drawCell(i, j);
      }
    }
  }

  void drawCell(int i, int j) {
    PVector sample = corner(i, j, 0);
    dot(sample, depth(sample) > 0 ? 0xffffb53d : 0xff3f7fc0, 6);
    PVector[] crossings = crossings(i, j);
    PVector previous = null;
    int count = 0;
    for (int side = 0; side < 4; side++) {
      PVector crossing = crossings[side];
      if (crossing == null) continue;
      if (arrows.get())
        connect(crossing, PVector.mult(normalAt(crossing), 26).add(crossing), 0xfff0508c);
      count++;
      if (!dual.get() && count % 2 == 0) connect(previous, crossing, 0xffffffff);
      previous = crossing;
    }
    if (dual.get()) {
      // Wherever the outline crosses a side, join the points of the two cells that share that side.
      if (crossings[0] != null) connect(pointOf(i, j), pointOf(i, j - 1), 0xffffffff);
      if (crossings[3] != null) connect(pointOf(i, j), pointOf(i - 1, j), 0xffffffff);
      if (count > 0) dot(pointOf(i, j), 0xff5fe0b0, 11);
    }
  }

  PVector corner(int i, int j, int c) {
    return new PVector(i + across[c % 4], j + down[c % 4]).mult(cell.getInt());
  }

  /** Step 1: where the outline crosses each side of a cell, or null where it does not. */
  PVector[] crossings(int i, int j) {
    PVector[] found = new PVector[4];
    for (int side = 0; side < 4; side++) {
      PVector from = corner(i, j, side), to = corner(i, j, side + 1);
      if (depth(from) > 0 == depth(to) > 0) continue;
      // Halve the side again and again, and keep the half whose ends still differ.
      for (int halving = 0; halving < 12; halving++) {
        PVector middle = PVector.lerp(from, to, 0.5f);
        if (depth(middle) > 0 == depth(from) > 0) from = middle;
        else to = middle;
      }
      found[side] = from;
    }
    return found;
  }

  /** Step 2: the normal, which points the way that the depth falls fastest. */
  PVector normalAt(PVector p) {
    float x = depth(p.copy().sub(0.1f, 0)) - depth(p.copy().add(0.1f, 0));
    float y = depth(p.copy().sub(0, 0.1f)) - depth(p.copy().add(0, 0.1f));
    return new PVector(x, y).normalize();
  }

  /** Step 3: start among the crossings, and slide toward their tangent lines until it rests. */
  PVector pointOf(int i, int j) {
    ArrayList<PVector> crossings = new ArrayList<>(), normals = new ArrayList<>();
    PVector point = new PVector();
    for (PVector crossing : crossings(i, j)) {
      if (crossing == null) continue;
      crossings.add(crossing);
      normals.add(normalAt(crossing));
      point.add(crossing);
    }
    point.div(crossings.size());
    for (int slide = 0; slide < 40; slide++) {
      int n = slide % crossings.size();
      float offLine = PVector.sub(point, crossings.get(n)).dot(normals.get(n));
      point.sub(PVector.mult(normals.get(n), offLine));
    }
    return point;
  }

  void connect(PVector from, PVector to, int ink) {
    stroke(ink);
    strokeWeight(3);
    line(from.x, from.y, to.x, to.y);
  }

  void dot(PVector at, int ink, float size) {
    stroke(ink);
    strokeWeight(size);
    point(at.x, at.y);
  }
}
