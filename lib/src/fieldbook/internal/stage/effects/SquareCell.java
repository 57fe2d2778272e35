package fieldbook.internal.stage.effects;

import fieldbook.effect.Inspection;
import fieldbook.effect.Marks;
import fieldbook.effect.Pen;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.mesh.Crossing;
import fieldbook.internal.engine.paint.FieldPainter;
import fieldbook.mesh.Cube;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import processing.core.PVector;

/** Takes one cell of marching squares apart: its signs, its bits, its table row and its cuts. */
final class SquareCell {
  private static final float SIDE = 84;
  private static final int SMALLEST_GRID = 32;
  private static final int GRID = 0xff6a66a0;

  private final float[] values = new float[4];
  private final int squareCase;
  private final float threshold;
  private final float size;
  private final int column;
  private final int row;

  SquareCell(FieldPainter painter, PVector at) {
    size = painter.zoomedCell();
    threshold = painter.threshold();
    column = (int) (at.x / size);
    row = (int) (at.y / size);
    squareCase = painter.squares().caseOf(column, row, threshold);
    IntStream.range(0, 4).forEach(c -> values[c] = painter.squares().corner(column, row, c));
  }

  private boolean isOutside(int corner) {
    return Cube.isBelow(squareCase, corner % 4);
  }

  /**
   * The sides that its lines join, in pairs: from where we step inside to where we next step out.
   */
  List<Integer> sides() {
    List<Integer> sides = new ArrayList<>();
    for (int side = 0; side < 4; side++) {
      if (isOutside(side) && !isOutside(side + 1)) {
        int last = side + 1;
        while (!isOutside(last + 1)) {
          last++;
        }
        Collections.addAll(sides, side, last % 4);
      }
    }
    return sides;
  }

  private static PVector corner(int corner) {
    return new PVector(Cube.offset(corner % 4, 0), Cube.offset(corner % 4, 1));
  }

  private float share(int side) {
    return Crossing.fraction(values[side], values[(side + 1) % 4], threshold);
  }

  void show(Inspection look, int width, int height) {
    Marks marks = look.window();
    // The lines stop short of the samples, whose dots are in the picture.
    for (int j = 0; size >= SMALLEST_GRID && j * size < height; j++) {
      for (int i = 0; i * size < width; i++) {
        marks.line(
            new PVector(i + 0.13f, j).mult(size), new PVector(i + 0.87f, j).mult(size), 1, GRID);
        marks.line(
            new PVector(i, j + 0.13f).mult(size), new PVector(i, j + 0.87f).mult(size), 1, GRID);
      }
    }
    for (int c = 0; c < 4; c++) {
      marks.line(
          corner(c).add(column, row).mult(size),
          corner(c + 1).add(column, row).mult(size),
          2.5f,
          Pen.AMBER);
    }
    List<Integer> sides = sides();
    look.title("Cell (" + column + ", " + row + ")");
    look.figure(SIDE + 28, pen -> figure(pen, sides));
    look.row(
        "bits 3 2 1 0",
        Integer.toBinaryString(16 + squareCase).substring(1) + " = case " + squareCase,
        Pen.AMBER);
    look.row(
        "table row",
        sides.isEmpty()
            ? "no line"
            : "sides "
                + sides.get(0)
                + "–"
                + sides.get(1)
                + (sides.size() > 2 ? ", " + sides.get(2) + "–" + sides.get(3) : ""),
        Pen.AMBER);
    sides.stream()
        .findFirst()
        .ifPresent(
            side ->
                look.note(
                    "The cut on side "
                        + side
                        + " lies at\n"
                        + CubeCell.interpolation(values[side], values[(side + 1) % 4], threshold)));
    look.note("A 1 is outside, and blue.");
  }

  private void figure(Pen pen, List<Integer> sides) {
    UnaryOperator<PVector> place = unit -> unit.mult(SIDE).add((Pen.WIDTH - SIDE) / 2, 14);
    IntFunction<PVector> cut =
        side -> place.apply(corner(side).lerp(corner(side + 1), share(side)));
    for (int side = 0; side < 4; side++) {
      PVector from = place.apply(corner(side));
      PVector to = place.apply(corner(side + 1));
      pen.line(from.x, from.y, to.x, to.y, 1.5f, Pen.DIM);
    }
    for (int n = 0; n < sides.size(); n += 2) {
      PVector from = cut.apply(sides.get(n));
      PVector to = cut.apply(sides.get(n + 1));
      pen.line(from.x, from.y, to.x, to.y, 3, 0xffff9cc0);
    }
    for (int c = 0; c < 4; c++) {
      PVector at = place.apply(corner(c));
      int color = isOutside(c) ? Pen.BLUE : Pen.AMBER;
      pen.dot(at.x, at.y, 5, color);
      pen.tag(c + ": " + Words.brief(values[c]), at.x + 72 * (corner(c).x - 0.5f), at.y, color);
    }
    for (int side : sides) {
      PVector at =
          place.apply(corner(side).lerp(corner(side + 1), share(side) < 0.5f ? 0.7f : 0.3f));
      pen.tag("s" + side, at.x, at.y, Pen.TEXT);
    }
  }
}
