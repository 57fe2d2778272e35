package fieldbook.internal.stage.effects;

import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.field.Grid;
import fieldbook.internal.engine.mesh.Crossing;
import fieldbook.internal.engine.mesh.GridCube;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.mesh.Cube;
import fieldbook.mesh.Mesh;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import processing.core.PApplet;
import processing.core.PVector;

/** One cell of a run of marching cubes. Sample (i, j, k) is its corner 0. */
record CubeCell(SurfaceExtractor cubes, int i, int j, int k) {
  /** The cell that holds a point. */
  static CubeCell at(SurfaceExtractor cubes, PVector point) {
    int last = cubes.samples() - 2;
    float[] place = {point.x, point.y, point.z};
    IntUnaryOperator along =
        axis ->
            PApplet.constrain(
                (int) ((cubes.gridCube().toGrid(axis, place[axis]) + 1) / 2 * (last + 1)), 0, last);
    return new CubeCell(cubes, along.applyAsInt(0), along.applyAsInt(1), along.applyAsInt(2));
  }

  PVector corner(int corner) {
    int n = cubes.samples();
    GridCube cube = cubes.gridCube();
    return new PVector(
        cube.toSpace(0, Grid.place(i + Cube.offset(corner, 0), n)),
        cube.toSpace(1, Grid.place(j + Cube.offset(corner, 1), n)),
        cube.toSpace(2, Grid.place(k + Cube.offset(corner, 2), n)));
  }

  float value(int corner) {
    if (cubes.field() instanceof Grid grid && grid.samples() == cubes.samples()) {
      return grid.get(
          i + Cube.offset(corner, 0), j + Cube.offset(corner, 1), k + Cube.offset(corner, 2));
    }
    PVector at = corner(corner);
    return cubes.field().at(at.x, at.y, at.z);
  }

  int cubeCase() {
    return IntStream.range(0, 8)
        .map(corner -> value(corner) >= cubes.threshold() ? 0 : 1 << corner)
        .sum();
  }

  /** Where the surface cuts an edge. */
  PVector cut(int edge) {
    int from = Cube.end(edge, 0);
    int to = Cube.end(edge, 1);
    return corner(from)
        .lerp(corner(to), Crossing.fraction(value(from), value(to), cubes.threshold()));
  }

  /**
   * The share of the way from one sample to the next at which the threshold is passed, with its
   * working.
   */
  static String interpolation(float from, float to, float threshold) {
    String a = Words.number(from, 2);
    return "(%s − %s) / (%s − %s) = %s"
        .formatted(
            Words.brief(threshold),
            a,
            Words.number(to, 2),
            a,
            Words.number(Crossing.fraction(from, to, threshold), 2));
  }

  /** Where a ray first meets a mesh, by Möller and Trumbore's test of each triangle. */
  static Optional<PVector> hit(Mesh mesh, PVector eye, PVector ray) {
    IntFunction<PVector> vertex =
        at ->
            new PVector(
                mesh.x[mesh.corners[at]], mesh.y[mesh.corners[at]], mesh.z[mesh.corners[at]]);
    float nearest = Float.POSITIVE_INFINITY;
    for (int at = 0; at < 3 * mesh.triangleCount(); at += 3) {
      PVector a = vertex.apply(at);
      PVector ab = vertex.apply(at + 1).sub(a);
      PVector ac = vertex.apply(at + 2).sub(a);
      PVector offset = PVector.sub(eye, a);
      float determinant = ab.dot(ray.cross(ac));
      float u = offset.dot(ray.cross(ac)) / determinant;
      float v = ray.dot(offset.cross(ab)) / determinant;
      float along = ac.dot(offset.cross(ab)) / determinant;
      nearest = u >= 0 && v >= 0 && u + v <= 1 && along > 0 ? Math.min(nearest, along) : nearest;
    }
    return Float.isInfinite(nearest)
        ? Optional.empty()
        : Optional.of(PVector.mult(ray, nearest).add(eye));
  }
}
