package fieldbook.internal.engine.mesh;

import static fieldbook.support.Solids.assertSolid;
import static fieldbook.support.Solids.bits;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.field.Falloff;
import fieldbook.field.Field;
import fieldbook.field.Shape;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.Grid;
import fieldbook.mesh.Cube;
import fieldbook.mesh.MarchingCubes;
import fieldbook.mesh.Mesh;
import fieldbook.mesh.Search;
import fieldbook.support.Scenes;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import processing.core.PApplet;

class MarchingCubesTest {
  static LongStream seeds() {
    return LongStream.range(0, 40);
  }

  private static Mesh mesh(Field field, int samples, Search search) {
    return new MarchingCubes().extract(field, 1, samples, search, new Mesh());
  }

  private static Mesh mesh(Balls balls, int samples) {
    return mesh(balls.field(Falloff.INVERSE_SQUARE), samples, Search.FAST);
  }

  @ParameterizedTest
  @CsvSource({
    "blobs16, 64, 19796, 9900, 6.62942, 0.675306",
    "blobs16, 128, 80564, 40284, 6.61857, 0.675015",
    "blobs16, 256, 325028, 162516, 6.61584, 0.674926",
    "blobs128, 128, 59112, 29750, 4.9139, 0.110575"
  })
  void agreesWithVtk(
      String scene, int samples, int triangles, int vertices, double area, double volume) {
    Mesh mesh = mesh(Scenes.balls(scene), samples);
    assertThat(mesh.vertexCount()).isEqualTo(vertices);
    assertThat(mesh.triangleCount()).isCloseTo(triangles, within(16));
    assertThat(mesh.area()).isCloseTo(area, withinPercentage(0.2));
    assertThat(mesh.volume()).isCloseTo(volume, withinPercentage(0.2));
  }

  @Test
  void loneBallHasItsRadiusAndOutwardNormals() {
    Balls balls = new Balls();
    balls.add(0, 0, 0, 0.5);
    Mesh mesh = mesh(balls, 64);
    assertThat(assertSolid(mesh)).isEqualTo(2);
    for (int i = 0; i < mesh.vertexCount(); i++) {
      assertThat(PApplet.mag(mesh.x[i], mesh.y[i], mesh.z[i])).isCloseTo(0.5f, within(0.002f));
      assertThat(mesh.x[i] * mesh.nx[i] + mesh.y[i] * mesh.ny[i] + mesh.z[i] * mesh.nz[i])
          .isCloseTo(0.5f, within(0.002f));
    }
  }

  @ParameterizedTest
  @CsvSource({"0.99, 2", "1.01, 4"})
  void twoBallsTouchAtTwoRootTwoRadii(double share, int euler) {
    Balls balls = new Balls();
    balls.add(-Math.sqrt(2) * 0.25 * share, 0, 0, 0.25);
    balls.add(Math.sqrt(2) * 0.25 * share, 0, 0, 0.25);
    assertThat(assertSolid(mesh(balls, 129))).isEqualTo(euler);
  }

  @ParameterizedTest
  @EnumSource(Search.class)
  void torusHasAHoleAndPappusVolume(Search search) {
    Balls balls = new Balls();
    Ball torus = balls.add(0, 0, 0, 0.2);
    torus.shape = Shape.TORUS;
    torus.size = 0.6f;
    Mesh mesh = mesh(balls.field(Falloff.INVERSE_SQUARE), 64, search);
    assertThat(assertSolid(mesh)).isZero();
    assertThat(mesh.volume()).isCloseTo(2 * Math.PI * Math.PI * 0.6 * 0.04, withinPercentage(2));
  }

  @Test
  void allCasesAreSolidAndCutTheEdgesThatTheyShould() {
    for (int cubeCase = 0; cubeCase < 256; cubeCase++) {
      Grid grid = new Grid(4);
      for (int c = 0; c < 8; c++) {
        grid.set(
            1 + Cube.offset(c, 0),
            1 + Cube.offset(c, 1),
            1 + Cube.offset(c, 2),
            Cube.isBelow(cubeCase, c) ? 0 : 2);
      }
      assertSolid(mesh(grid, 4, Search.FAST));
      assertThat(Arrays.stream(Cube.triangles(cubeCase)).distinct().map(edge -> 1 << edge).sum())
          .isEqualTo(Cube.cutEdges(cubeCase));
    }
  }

  @Test
  void numberingIsTheCustomaryOne() {
    assertThat(Cube.cutEdges(9)).isEqualTo(0x905);
    assertThat(Cube.triangles(9)).hasSize(6).containsOnly(0, 2, 8, 11);
    assertThat(IntStream.range(0, 8).filter(corner -> Cube.isBelow(232, corner)))
        .containsExactly(3, 5, 6, 7);
    assertThat(Cube.isAmbiguous(0b0101, 0)).isTrue();
    assertThat(Cube.isAmbiguous(0b0011, 0)).isFalse();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void noiseWithSamplesOnTheThresholdIsSolidByEveryMethod(long seed) {
    Random random = new Random(seed);
    int n = 2 + random.nextInt(11);
    Grid grid = Grid.of((x, y, z) -> random.nextInt(5) / 2f, n);
    Mesh all = mesh(grid, n, Search.ALL);
    assertSolid(all);
    assertThat(bits(mesh(grid, n, Search.FAST))).isEqualTo(bits(all));
    assertThat(bits(mesh(grid, n, Search.BOXES))).isEqualTo(bits(all));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void methodsAndThreadsAgreeOnRandomFields(long seed) {
    Field field =
        Scenes.random(seed, seed % 4 == 1 ? 90 : 8, seed % 3 > 0).field(Scenes.falloff(seed));
    int n = new int[] {2, 7, 21, 32, 45, 62, 63, 66}[(int) seed % 8];
    Mesh all = mesh(field, n, Search.ALL);
    assertSolid(all);
    assertThat(bits(mesh(field, n, Search.BOXES))).isEqualTo(bits(all));
    for (int threads : new int[] {1, 2, 7}) {
      assertThat(
              bits(
                  new SurfaceExtractor(new Workers(threads))
                      .extract(field, 1, n, Search.FAST, new Mesh())))
          .isEqualTo(bits(all));
    }
    Mesh crawled = mesh(field, n, Search.CRAWL);
    assertThat(crawled.triangleCount()).isLessThanOrEqualTo(all.triangleCount());
  }

  @Test
  void oneMesherServesFieldAfterField() {
    SurfaceExtractor cubes = new SurfaceExtractor(Workers.allCores());
    Mesh reused = new Mesh();
    for (int seed = 0; seed < 30; seed++) {
      Field field = Scenes.random(seed, 80, true).field(Scenes.falloff(seed % 2));
      int n = 30 + seed / 10;
      assertThat(bits(cubes.extract(field, 1, n, Search.FAST, reused)))
          .isEqualTo(bits(mesh(field, n, Search.ALL)));
    }
  }

  @Test
  void crawlFindsTheWholeSurfaceEvenWhereItLeavesTheGrid() {
    Balls balls = Scenes.balls("blobs16");
    balls.add(1.1, 0.8, 0, 0.3);
    Field field = balls.field(Falloff.INVERSE_SQUARE);
    assertThat(bits(mesh(field, 48, Search.CRAWL))).isEqualTo(bits(mesh(field, 48, Search.ALL)));
  }

  @Test
  void crawlMissesASealedCavity() {
    Balls balls = new Balls();
    balls.add(0, 0, 0, 0.8);
    balls.add(0, 0.4, 0, 0.15).negative = true;
    Field field = balls.field(Falloff.INVERSE_SQUARE);
    assertThat(assertSolid(mesh(field, 48, Search.ALL))).isEqualTo(4);
    assertThat(assertSolid(mesh(field, 48, Search.CRAWL))).isEqualTo(2);
  }

  @Test
  void wallsCapAFullGrid() {
    assertThat(mesh((x, y, z) -> 2, 9, Search.FAST).volume()).isCloseTo(8, within(0.01));
  }

  @Test
  void aThinShellIsFoundWhetherOrNotItsFalloffCanBeRead() {
    Balls balls = new Balls();
    balls.add(0, 0, 0, 0.3);
    // A thin shell far from the ball, which any guessed bound would skip.
    Field field = balls.field((d, r) -> Math.abs(d - 0.8f) < 0.06f ? 2 : 0);
    SurfaceExtractor cubes = new SurfaceExtractor(Workers.allCores());
    assertThat(assertSolid(cubes.extract(field, 1, 40, Search.FAST, new Mesh()))).isEqualTo(4);
    assertThat(counters(cubes).get("samplesTaken")).isLessThan(32_000L);
    float[] bands = {0, 2};
    field = balls.field((d, r) -> bands[Math.abs(d - 0.8f) < 0.06f ? 1 : 0]);
    assertThat(assertSolid(cubes.extract(field, 1, 40, Search.FAST, new Mesh()))).isEqualTo(4);
    assertThat(counters(cubes)).containsEntry("samplesTaken", 64_000L);
    assertThat(cubes.remark()).contains("sampled everywhere");
  }

  @Test
  void boxesPayOnlyWithCompactAndTracesMatchTheCounters() {
    Balls balls = Scenes.balls("blobs16");
    SurfaceExtractor cubes = new SurfaceExtractor(Workers.allCores());
    Set<List<Integer>> visits = new HashSet<>();
    cubes.trace((i, j, k, cubeCase) -> assertThat(visits.add(List.of(i, j, k))).isTrue());
    Map<Search, Double> shares = new EnumMap<>(Search.class);
    for (Search search : Search.values()) {
      visits.clear();
      cubes.extract(balls.field(Falloff.INVERSE_SQUARE), 1, 64, search, new Mesh());
      assertThat(counters(cubes)).containsEntry("cellsVisited", (long) visits.size());
      assertThat(counters(cubes).get("samplesTaken")).isLessThanOrEqualTo(64 * 64 * 64);
      shares.put(search, visits.size() / Math.pow(63, 3));
    }
    assertThat(shares.get(Search.ALL)).isEqualTo(1);
    assertThat(shares.get(Search.BOXES)).isBetween(0.8, 0.87);
    assertThat(shares.get(Search.CRAWL)).isLessThan(0.06);
    visits.clear();
    cubes.extract(balls.field(Falloff.COMPACT), 1, 64, Search.BOXES, new Mesh());
    assertThat(visits.size() / Math.pow(63, 3)).isLessThan(0.4);
  }

  private static Map<String, Long> counters(SurfaceExtractor cubes) {
    Map<String, Long> counters = new HashMap<>();
    cubes.count(counters);
    return counters;
  }

  @ParameterizedTest
  @EnumSource(Search.class)
  void anInfiniteSampleLeavesASymmetricFieldSymmetric(Search search) {
    for (float sign : new float[] {1, -1}) {
      Field pole = (x, y, z) -> sign / (x * x + y * y + z * z);
      Mesh mesh = new MarchingCubes().extract(pole, sign * 100, 9, search);
      assertThat(
              IntStream.range(0, mesh.vertexCount())
                  .mapToDouble(i -> Math.abs(mesh.x[i] + mesh.y[i] + mesh.z[i]))
                  .filter(sum -> sum > 0.01 && sum < 0.24))
          .hasSize(6)
          .containsOnly(0.125);
      MarchingSquares squares = new MarchingSquares();
      squares.sample((x, y, z) -> pole.at(x - 2, y - 2, 0), 4, 4, 1);
      Contours lines = squares.trace(sign * 100, new Contours());
      assertThat(
              IntStream.range(0, lines.end(lines.lineCount() - 1))
                  .mapToDouble(i -> Math.hypot(lines.x(i) - 2, lines.y(i) - 2))
                  .filter(r -> r < 1.5))
          .containsExactly(0.5, 0.5, 0.5, 0.5);
    }
  }
}
