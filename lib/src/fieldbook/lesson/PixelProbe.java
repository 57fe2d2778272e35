package fieldbook.lesson;

import fieldbook.field.BallField;
import fieldbook.field.Field;
import fieldbook.mesh.Cube;
import fieldbook.mesh.MarchingSquares;
import fieldbook.paint.Look;
import fieldbook.paint.Painter;
import fieldbook.stage.Act;
import fieldbook.stage.panel.Ink;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import processing.core.PVector;

/** Why the pixel under the pointer is inside or outside. */
record PixelProbe(Act act, Painter painter) implements Probe {
  /** Each ball's part of the field at a pixel. */
  double[] shares(PVector at) {
    return painter.field() instanceof BallField balls
        ? IntStream.range(0, balls.size()).mapToDouble(i -> balls.share(i, at.x, at.y, 0)).toArray()
        : new double[0];
  }

  @Override
  public void draw(Marks marks, Readout card) {
    PVector at = Probe.pointer(act);
    Field field = painter.field();
    float threshold = painter.threshold();
    float sum = field.at(at.x, at.y, 0);
    int width = act.applet.width;
    marks.line(new PVector(0, at.y), new PVector(width, at.y), 1, Ink.BLUE);
    card.title("Pixel (" + (int) at.x + ", " + (int) at.y + ")");
    if (field instanceof BallField balls) {
      for (int i : card.shares("ball", shares(at), ball -> balls.get(ball).color)) {
        PVector centre = new PVector((float) balls.get(i).x, (float) balls.get(i).y);
        marks.line(centre, at, 1.5f, Ink.TEXT);
        marks.tag(Integer.toString(i + 1), centre, Ink.TEXT);
      }
    }
    card.row(
        sum > threshold ? "inside" : "outside",
        "sum "
            + Readout.number(sum)
            + (sum > threshold ? " > " : " ≤ ")
            + Readout.number(threshold),
        Ink.AMBER);
    if (painter.look() == Look.CONTOURS) {
      cell(at, marks, card);
    }
    card.plot(
        "The field along this row",
        0,
        3 * threshold,
        at.x / width,
        new Readout.Curve(x -> threshold, 1, Ink.AMBER),
        new Readout.Curve(x -> field.at((float) x * width, at.y, 0), 2, Ink.BLUE));
    marks.ring(at, 6, Ink.AMBER);
  }

  private void cell(PVector at, Marks marks, Readout card) {
    float size = painter.cell();
    int i = (int) (at.x / size);
    int j = (int) (at.y / size);
    MarchingSquares squares = painter.squares();
    int squareCase = squares.caseOf(i, j, painter.threshold());
    IntFunction<PVector> corner =
        c -> new PVector((i + Cube.offset(c % 4, 0)) * size, (j + Cube.offset(c % 4, 1)) * size);
    card.row(
        "case " + squareCase,
        "outside bits " + Integer.toBinaryString(16 + squareCase).substring(1),
        Ink.AMBER);
    for (int c = 0; c < 4; c++) {
      marks.line(corner.apply(c), corner.apply(c + 1), 2, Ink.AMBER);
    }
    for (int c = 0; c < 4; c++) {
      PVector outward =
          new PVector(Cube.offset(c, 0) - 0.5f, Cube.offset(c, 1) - 0.5f).mult(26 * marks.scale());
      marks.tag(
          Readout.number(squares.corner(i, j, c)),
          corner.apply(c).add(1.7f * outward.x, outward.y),
          Cube.isBelow(squareCase, c) ? Ink.BLUE : Ink.AMBER);
    }
  }
}
