package fieldbook.internal.stage.effects;

import fieldbook.effect.Inspection;
import fieldbook.effect.Mouse;
import fieldbook.effect.Pen;
import fieldbook.field.Field;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.BlockSearch;
import fieldbook.internal.engine.field.FieldReader;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.internal.engine.paint.FieldPainter;
import fieldbook.internal.output.gl.Projection;
import fieldbook.internal.scene.settings.Settings;
import fieldbook.internal.stage.draw.Renderer;
import fieldbook.internal.stage.run.Session;
import fieldbook.mesh.Cube;
import fieldbook.mesh.Mesh;
import fieldbook.paint.Look;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import processing.core.PVector;

/**
 * One cell of marching cubes, enlarged; a slice through the field; and the cells that were visited.
 */
public final class CubesEffect extends ComputationEffect {
  private static final int SLICE_PIXELS = 192;
  private static final float FIGURE = 138;

  public final SurfaceExtractor cubes;
  private final Session session;
  private final Settings settings;
  private final Projection projection;
  private final Renderer renderer;

  /** These have buffers of their own, so they are made when they are first shown. */
  private @Nullable VisitedCells visits;

  private @Nullable FieldPainter painter;
  private final Mesh plane = new Mesh();
  private @Nullable PVector picked;

  public CubesEffect(
      Session session,
      Settings settings,
      Projection projection,
      Renderer renderer,
      SurfaceExtractor cubes) {
    super("cubes", cubes);
    this.session = session;
    this.settings = settings;
    this.projection = projection;
    this.renderer = renderer;
    this.cubes = cubes;
  }

  @Override
  public void reset() {
    picked = null;
    visits = null;
  }

  @Override
  public Map<String, String> overlays() {
    return Map.of(
        "slice",
        "the 2D field on a plane through the shape",
        "blocks",
        "the blocks that the fast method settles unsampled, where the plane cuts them",
        "cells",
        "the cells that the method looks at",
        "replay",
        "those cells one by one, in the order of the search");
  }

  @Override
  public boolean pick(Mouse mouse) {
    PVector eye = mouse.atDepth(0);
    Optional<PVector> hit = CubeCell.hit(cubes.mesh(), eye, mouse.atDepth(1).sub(eye));
    hit.ifPresent(
        point -> {
          picked = point;
          // Or the surface would move on, out of the cell.
          session.sceneState().clock().pause(true);
        });
    return hit.isPresent();
  }

  /** The picked cell; until there is one, the cell of the triangle nearest to the eye. */
  private CubeCell cell() {
    if (picked != null) {
      return CubeCell.at(cubes, picked);
    }
    Mesh mesh = cubes.mesh();
    PVector eye = projection.toSpace(0, 0, 0);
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
    return CubeCell.at(cubes, best);
  }

  @Override
  public void inspect(Inspection look) {
    if (look.shows("slice") || look.shows("blocks")) {
      float z = look.slider("slice z", 0, -1, 1).help("where the plane lies").get();
      if (look.shows("slice")) {
        Mesh slice = slice(z);
        renderer.inFront(passes -> passes.meshes().draw(slice, "SLICE"));
      }
      if (look.shows("blocks")) {
        int n = cubes.samples();
        new BlockOverlay(
                new FieldReader().inCube(cubes.gridCube().inGrid(cubes.field()), true),
                cubes.threshold(),
                -1,
                2f / (n - 1),
                n,
                n,
                false)
            .over(cubes.gridCube())
            .show(look, Math.round((z + 1) / 2 * (n - 1)), BlockSearch.CUBE_BLOCK);
        return;
      }
    }
    if (look.shows("cells") || look.shows("replay")) {
      visits = visits != null ? visits : new VisitedCells(session, settings, cubes);
      visits.show(look, renderer);
      return;
    }
    visits = null;
    if (look.shows("slice") && picked == null) {
      return;
    }
    CubeCell cell = cell();
    for (int edge = 0; edge < 12; edge++) {
      look.line(cell.corner(Cube.end(edge, 0)), cell.corner(Cube.end(edge, 1)));
    }
    look.ring(cell.corner(0).lerp(cell.corner(6), 0.5f), 26, Pen.AMBER);
    look.title("Cell (" + cell.i() + ", " + cell.j() + ", " + cell.k() + ")");
    look.figure(FIGURE + 26, pen -> figure(pen, cell));
    look.note(Cube.describe(cell.cubeCase()).lines().limit(3).collect(Collectors.joining("\n")));
    for (int edge : Arrays.stream(Cube.triangles(cell.cubeCase())).sorted().limit(1).toArray()) {
      look.note(
          "The cut on e"
              + edge
              + " lies at\n"
              + CubeCell.interpolation(
                  cell.value(Cube.end(edge, 0)), cell.value(Cube.end(edge, 1)), cubes.threshold()));
    }
    look.note("A 1 is outside, and blue. Click the surface to pick a cell.");
  }

  /** The cell from a fixed slant, x to the right and z up, so that its labels never overlap. */
  private static void figure(Pen pen, CubeCell cell) {
    PVector origin = cell.corner(0);
    float side = cell.corner(1).x - origin.x;
    UnaryOperator<PVector> flat =
        point -> {
          PVector unit = PVector.sub(point, origin).div(side);
          return new PVector(
              34 + 100 * unit.x + 46 * unit.y, 12 + FIGURE - 98 * unit.z - 40 * unit.y);
        };
    int cubeCase = cell.cubeCase();
    for (int edge = 0; edge < 12; edge++) {
      PVector from = flat.apply(cell.corner(Cube.end(edge, 0)));
      PVector to = flat.apply(cell.corner(Cube.end(edge, 1)));
      boolean cut = (Cube.cutEdges(cubeCase) >> edge & 1) != 0;
      pen.line(from.x, from.y, to.x, to.y, cut ? 2.5f : 1, cut ? Pen.TEXT : 0xff77759a);
    }
    int[] edges = Cube.triangles(cubeCase);
    for (int at = 0; at < edges.length; at += 3) {
      float[] points = new float[8];
      for (int corner = 0; corner < 4; corner++) {
        PVector point = flat.apply(cell.cut(edges[at + corner % 3]));
        points[2 * corner] = point.x;
        points[2 * corner + 1] = point.y;
      }
      pen.polygon(points, 0x90f0508c);
      pen.path(points, 1.5f, 0xffff9cc0);
    }
    for (int edge : Arrays.stream(edges).distinct().toArray()) {
      PVector at =
          flat.apply(cell.corner(Cube.end(edge, 0)).lerp(cell.corner(Cube.end(edge, 1)), 0.5f));
      pen.tag("e" + edge, at.x, at.y, 0xffff9cc0);
    }
    for (int corner = 0; corner < 8; corner++) {
      PVector at = flat.apply(cell.corner(corner));
      pen.tag(
          corner + ": " + Words.brief(cell.value(corner)),
          at.x,
          at.y,
          Cube.isBelow(cubeCase, corner) ? Pen.BLUE : Pen.AMBER);
    }
  }

  private Mesh slice(float z) {
    Field field = cubes.gridCube().inGrid(cubes.field());
    Field onPlane =
        (x, y, unused) ->
            field.at(2 * (x + 0.5f) / SLICE_PIXELS - 1, 1 - 2 * (y + 0.5f) / SLICE_PIXELS, z);
    painter =
        painter != null
            ? painter
            : new FieldPainter(new Workers(1)).size(SLICE_PIXELS, SLICE_PIXELS, 1);
    plane.texture = painter.paint(onPlane, cubes.threshold(), Look.FIELD);
    cubes.gridCube().place(plane.fromHeights(new float[][] {{z, z}, {z, z}}));
    return plane;
  }
}
