package fieldbook.internal.engine.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import fieldbook.field.Balls;
import fieldbook.field.Field;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.Extent;
import fieldbook.internal.engine.field.SolidField;
import fieldbook.mesh.Bounds;
import fieldbook.mesh.MarchingCubes;
import fieldbook.mesh.Mesh;
import fieldbook.mesh.Search;
import fieldbook.solid.Solid;
import fieldbook.support.Solids;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The grid covers all of a bounded solid. */
class GridFitTest {
  private final SurfaceExtractor cubes = new SurfaceExtractor(new Workers(2));

  @ParameterizedTest
  @CsvSource({"2.4, 0.4, 1, 0.1, 60, 25, 10", "40, 10, 20, 2.5, 40, 20, 10"})
  void aPlateWithAHolePrintsAtItsTrueSize(
      float width, float height, float depth, float hole, double x, double y, double z) {
    Solid plate = Solid.box(width, height, depth).difference(Solid.cylinder(hole, 2 * height));
    PrintableMesh print = PrintableMesh.of(cubes.extract(plate, 0, 128), x);
    assertThat(print.size()).containsExactly(x, y, z);
    Mesh mesh = print.mesh();
    assertThat(Solids.assertSolid(mesh)).as("Euler's number for one hole").isZero();
    double radius =
        IntStream.range(0, mesh.vertexCount())
            .mapToDouble(i -> Math.hypot(mesh.x[i], mesh.y[i]))
            .min()
            .orElseThrow();
    assertThat(2 * radius).isCloseTo(5, within(0.1));
  }

  @ParameterizedTest
  @ValueSource(floats = {1.01f, 20, 30_000})
  void aFormulaIsFoundAtAnySize(float radius) {
    Solid ball =
        Solid.of((x, y, z) -> radius - (float) Math.sqrt(x * x + y * y + z * z))
            .move(3 * radius, 0, -radius);
    Mesh mesh = cubes.extract(Field.colored(ball, (x, y, z) -> x > 3 * radius ? 0xff : 0), 0, 48);
    assertThat(mesh.volume()).isCloseTo(4 * Math.PI / 3 * Math.pow(radius, 3), withinPercentage(1));
    assertThat(IntStream.range(0, mesh.vertexCount()))
        .allMatch(i -> ((mesh.colors[i] & 0xff) != 0) == (mesh.x[i] > 3 * radius));
    Mesh plain = new MarchingCubes().extract(ball, 0, 48, Search.ALL);
    assertThat(plain.volume()).isEqualTo(mesh.volume());
  }

  @Test
  void aSolidOfTooManyPartsToLiftIsCoveredToo() {
    Solid row = Solid.sphere(2);
    for (int i = 1; i < 250; i++) {
      row = row.union(Solid.sphere(2).move(i / 10f, 0, 0), 0.01f);
    }
    Bounds box = cubes.extract(row, 0, 32).bounds();
    assertThat(cubes.remark()).contains("sampled everywhere");
    assertThat(box.longestSide()).isCloseTo(28.9f, within(0.5f));
  }

  @Test
  void whatFitsTheCubeOrIsEndlessMeshesAsAnyFormulaDoes() {
    for (Solid solid :
        List.of(
            Solid.box(2, 2, 2),
            Solid.cylinder(0.9f, 1.8f).twist(1).turnY(0.7f),
            Solid.sphere(0.1f),
            Solid.gyroid(0.7f, 0.1f),
            Solid.plane().union(Solid.sphere(0.5f)))) {
      int[] asFormula = Solids.bits(cubes.extract((x, y, z) -> solid.at(x, y, z), 0, 24));
      assertThat(Solids.bits(cubes.extract(solid, 0, 24))).isEqualTo(asFormula);
    }
  }

  @Test
  void aFieldThatMakesSolidsCanStillBeLifted() {
    cubes.extract(
        (x, y, z) -> Solid.cone(0.5f, 1).turnX(x).twist(1).union(Solid.sphere(y), 0.1f).at(x, y, z),
        0,
        16);
    assertThat(cubes.remark()).isEqualTo("fast");
  }

  /** Sampling is the independent check: no point that is inside lies outside the boxes. */
  @Test
  void noRandomSolidReachesPastItsExtentOrItsGrid() {
    Random random = new Random(4);
    int inside = 0;
    for (int round = 0; round < 300; round++) {
      Solid solid = solid(random, 4);
      Extent extent = SolidField.extentOf(solid);
      GridCube cube = GridFit.covering(solid, 0);
      boolean bounded = Double.isFinite(extent.longestSide());
      for (int n = 0; n < 3000; n++) {
        float reach = 1 << n % 4;
        float[] p = {any(random, reach), any(random, reach), any(random, reach)};
        for (int axis = 0; axis < 3 && solid.at(p[0], p[1], p[2]) >= 0; axis++) {
          inside++;
          if (p[axis] < extent.low(axis) - 1e-4
              || p[axis] > extent.high(axis) + 1e-4
              || (bounded && Math.abs(cube.toGrid(axis, p[axis])) > 1.0001)) {
            throw new AssertionError("solid " + round + " is cut along axis " + axis);
          }
        }
      }
    }
    assertThat(inside).isGreaterThan(50_000);
  }

  private static float any(Random random, float reach) {
    return random.nextFloat(-reach, reach);
  }

  private static Solid solid(Random random, int depth) {
    float a = random.nextFloat(0.1f, 1.5f);
    float b = random.nextFloat(0.1f, 1.5f);
    if (depth == 0) {
      return List.of(
              Solid.sphere(a),
              Solid.box(a, b, 1),
              Solid.cone(a, b),
              Solid.cylinder(a, b),
              Solid.capsule(a, b),
              Solid.torus(a, b / 3))
          .get(random.nextInt(6));
    }
    Solid inner = solid(random, depth - 1);
    Balls balls = new Balls();
    balls.add(a, b, 0, 0.4);
    return switch (random.nextInt(18)) {
      case 0 -> inner.union(solid(random, depth - 1), a);
      case 1 -> inner.intersection(solid(random, depth - 1), a / 4);
      case 2 -> inner.difference(solid(random, depth - 1));
      case 3 -> inner.morph(solid(random, depth - 1), a / 1.5f);
      case 4 -> inner.melt(balls, b);
      case 5 -> inner.move(any(random, 2), any(random, 2), any(random, 2));
      case 6 -> inner.move(0, a, b).turnX(any(random, 3));
      case 7 -> inner.move(a, 0, b).turnY(any(random, 3));
      case 8 -> inner.move(a, b, 0).turnZ(any(random, 3));
      case 9 -> inner.scale(-a, 2 * b, 1);
      case 10 -> inner.ring(5);
      case 11 -> inner.twist(a);
      case 12 -> inner.bend(any(random, 2));
      case 13 -> inner.grow(a - 0.3f);
      case 14 -> inner.extrude(a);
      case 15 -> inner.revolve();
      case 16 -> inner.repeat(a, 0, 0).intersection(Solid.sphere(3 * b));
      default -> inner.shell(0.1f).mirror();
    };
  }
}
