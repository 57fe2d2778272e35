package fieldbook.lesson;

import fieldbook.base.Picture;
import fieldbook.base.Workers;
import fieldbook.field.Field;
import fieldbook.mesh.Cube;
import fieldbook.mesh.MarchingCubes;
import fieldbook.mesh.Mesh;
import fieldbook.paint.Look;
import fieldbook.paint.Painter;
import fieldbook.paint.Scan;
import fieldbook.param.Param;
import fieldbook.param.Setting;
import fieldbook.param.Switch;
import fieldbook.stage.Act;
import fieldbook.stage.gl.Passes;
import fieldbook.stage.panel.Ink;
import fieldbook.stage.panel.Layout;
import fieldbook.wave.Sheet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import processing.core.PVector;

/**
 * One cell of marching cubes, enlarged; a slice through the field; and the cells that were visited.
 */
final class CellProbe implements Probe {
  private static final int SLICE_PIXELS = 192;
  private static final float FIGURE = 138;

  private final Act act;
  private final MarchingCubes cubes;
  private final Visits visits;
  private final Switch slice = Probe.overlay("slice", "the 2D field on a plane through the shape");
  private final Param depth =
      new Param("slice z", 0).range(-1, 1).group(Layout.TOOL_GROUP).help("where the plane lies");
  private final Painter painter = new Painter(new Workers(1)).size(SLICE_PIXELS, SLICE_PIXELS, 1);
  private final Sheet plane = new Sheet(new Workers(1));
  private @Nullable PVector picked;

  CellProbe(Act act, MarchingCubes cubes) {
    this.act = act;
    this.cubes = cubes;
    visits = new Visits(act, cubes);
  }

  @Override
  public List<Setting<?>> controls() {
    List<Setting<?>> controls =
        new ArrayList<>(slice.get() ? List.of(slice, depth) : List.of(slice));
    controls.addAll(visits.controls());
    return controls;
  }

  @Override
  public void show(Set<String> overlays) {
    Probe.super.show(overlays);
    if (overlays.contains("replay")) {
      visits.play();
    }
  }

  @Override
  public boolean pick(float x, float y) {
    PVector eye = act.lens.toSpace(x, y, 0);
    Optional<PVector> hit = Cell.hit(cubes.mesh(), eye, act.lens.toSpace(x, y, 1).sub(eye));
    hit.ifPresent(
        point -> {
          picked = point;
          act.backstage().clock.pause(true); // Or the surface would move on, out of the cell.
        });
    return hit.isPresent();
  }

  /** The picked cell; until there is one, the cell of the triangle nearest to the eye. */
  private Cell cell() {
    if (picked != null) {
      return Cell.at(cubes, picked);
    }
    Mesh mesh = cubes.mesh();
    PVector eye = act.lens.toSpace(0, 0, 0);
    PVector best = new PVector(0, 0, 0);
    float nearest = Float.MAX_VALUE;
    for (int at = 0; at < 3 * mesh.triangleCount(); at += 3) {
      PVector middle = new PVector();
      for (int corner = at; corner < at + 3; corner++) {
        middle.add(
            mesh.x[mesh.corners[corner]] / 3,
            mesh.y[mesh.corners[corner]] / 3,
            mesh.z[mesh.corners[corner]] / 3);
      }
      if (middle.dist(eye) < nearest) {
        nearest = middle.dist(eye);
        best = middle;
      }
    }
    return Cell.at(cubes, best);
  }

  @Override
  public void draw(Marks marks, Readout card) {
    Passes passes = act.backstage().passes(act.applet.g);
    if (passes != null && slice.get()) {
      passes.meshes().draw(slicePlane(), "SLICE");
    }
    if (passes != null && visits.draw(passes, card)) {
      return;
    }
    Cell cell = cell();
    for (int edge = 0; edge < 12; edge++) {
      marks.line(
          seen(cell.corner(Cube.end(edge, 0))),
          seen(cell.corner(Cube.end(edge, 1))),
          1.5f,
          Ink.TEXT);
    }
    marks.ring(seen(cell.corner(0).lerp(cell.corner(6), 0.5f)), 26, Ink.AMBER);
    card.title("Cell (" + cell.i() + ", " + cell.j() + ", " + cell.k() + ")");
    card.add(FIGURE + 26, (ink, top) -> figure(ink, top + 12, cell));
    card.note(Cube.describe(cell.cubeCase()).lines().limit(3).collect(Collectors.joining("\n")));
    card.note("Amber is inside. Click the surface to pick a cell.");
  }

  private PVector seen(PVector point) {
    return act.lens.toWindow(point.x, point.y, point.z);
  }

  /** The cell from a fixed slant, x to the right and z up, so that its labels never overlap. */
  private static void figure(Ink ink, float top, Cell cell) {
    PVector origin = cell.corner(0);
    float side = cell.corner(1).x - origin.x;
    UnaryOperator<PVector> flat =
        point -> {
          PVector unit = PVector.sub(point, origin).div(side);
          return new PVector(
              46 + 100 * unit.x + 46 * unit.y, top + FIGURE - 98 * unit.z - 40 * unit.y);
        };
    int cubeCase = cell.cubeCase();
    for (int edge = 0; edge < 12; edge++) {
      PVector from = flat.apply(cell.corner(Cube.end(edge, 0)));
      PVector to = flat.apply(cell.corner(Cube.end(edge, 1)));
      boolean cut = (Cube.cutEdges(cubeCase) >> edge & 1) != 0;
      ink.line(from.x, from.y, to.x, to.y, cut ? 2.5f : 1, cut ? Ink.TEXT : 0xff77759a);
    }
    int[] edges = Cube.triangles(cubeCase);
    for (int at = 0; at < edges.length; at += 3) {
      float[] points = new float[8];
      for (int corner = 0; corner < 4; corner++) {
        PVector point = flat.apply(cell.cut(edges[at + corner % 3]));
        points[2 * corner] = point.x;
        points[2 * corner + 1] = point.y;
      }
      ink.polygon(points, 0x90f0508c);
      ink.path(points, 1.5f, 0xffff9cc0);
    }
    for (int corner = 0; corner < 8; corner++) {
      PVector at = flat.apply(cell.corner(corner));
      ink.tag(
          corner + ": " + Readout.number(cell.value(corner)),
          at.x,
          at.y,
          Cube.isBelow(cubeCase, corner) ? Ink.BLUE : Ink.AMBER);
    }
  }

  private Mesh slicePlane() {
    Field field = cubes.field();
    float z = depth.get();
    Field onPlane =
        (x, y, unused) ->
            field.at(2 * (x + 0.5f) / SLICE_PIXELS - 1, 1 - 2 * (y + 0.5f) / SLICE_PIXELS, z);
    // A picture of its own, because a texture is sent to the GPU only when it is another one.
    Picture picture = new Picture(SLICE_PIXELS, SLICE_PIXELS);
    System.arraycopy(
        painter.paint(onPlane, cubes.threshold(), Look.FIELD, Scan.FAST).pixels(),
        0,
        picture.pixels(),
        0,
        picture.pixels().length);
    Mesh mesh = plane.lay(picture, 1, plane.wave()).mesh();
    Arrays.fill(mesh.z, z);
    return mesh;
  }
}
