package fieldbook.internal.engine.field;

import static fieldbook.support.Solids.bits;
import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.base.Colors;
import fieldbook.field.Ball;
import fieldbook.field.Balls;
import fieldbook.field.Falloff;
import fieldbook.field.Field;
import fieldbook.field.Shape;
import fieldbook.internal.engine.base.Computation;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.mesh.MarchingCubes;
import fieldbook.mesh.Mesh;
import fieldbook.mesh.Search;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The fast search of many balls, against the search of every cell. */
class PatchedBallsTest {
  static LongStream seeds() {
    return LongStream.range(0, 12);
  }

  private static int samples(long seed) {
    return new int[] {33, 47, 64, 38, 66}[(int) (seed % 5)];
  }

  private static float threshold(long seed) {
    return seed % 4 == 3 ? 0.02f : 1;
  }

  /**
   * From specks to a dense froth, with some that dig, one that is large, and perhaps one of another
   * shape. One lies on a sample, and shares that place with another.
   */
  private static Balls crowd(long seed) {
    Random random = new Random(seed);
    int count = 85 + random.nextInt(150);
    double size = new double[] {0.3, 0.6, 1}[(int) (seed % 3)];
    double scale = Math.sqrt(threshold(seed));
    Balls balls = new Balls();
    for (int i = 0; i < count; i++) {
      Ball ball =
          balls.add(
              random.nextDouble(-1.1, 1.1),
              random.nextDouble(-1.1, 1.1),
              random.nextDouble(-1.1, 1.1),
              scale * (i == 1 ? 0.3 : random.nextDouble(0.5, 1) * size / Math.sqrt(count)));
      ball.negative = seed % 2 == 1 && i % 6 == 5;
    }
    balls.get(2).shape = seed % 4 < 2 ? Shape.TORUS : Shape.BALL;
    for (Ball ball : List.of(balls.get(4), balls.get(5))) {
      ball.x = ball.y = ball.z = Grid.place(9, samples(seed));
    }
    return balls;
  }

  private static BallField field(Balls balls) {
    return BallPaths.of(balls).field(Falloff.INVERSE_SQUARE);
  }

  private static Mesh extract(SurfaceExtractor cubes, long seed) {
    return cubes.extract(field(crowd(seed)), threshold(seed), samples(seed));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theTrianglesAreThoseOfEveryCellAndTheVerticesWithinAHundredthOfACell(long seed) {
    BallField field = field(crowd(seed));
    assertThat(PatchedBalls.appliesTo(field, samples(seed), threshold(seed))).isTrue();
    Mesh all = new MarchingCubes().extract(field, threshold(seed), samples(seed), Search.ALL);
    Mesh fast = extract(new SurfaceExtractor(new Workers(1)), seed);
    assertThat(all.triangleCount()).isPositive();
    assertThat(fast.corners).isEqualTo(all.corners);
    double farthest = 0;
    double leastCosine = 1;
    float tint = 0;
    for (int i = 0; i < all.vertexCount(); i++) {
      double off =
          Math.abs(fast.x[i] - all.x[i])
              + Math.abs(fast.y[i] - all.y[i])
              + Math.abs(fast.z[i] - all.z[i]);
      farthest = Math.max(farthest, off * (samples(seed) - 1) / 2);
      double cosine = fast.nx[i] * all.nx[i] + fast.ny[i] * all.ny[i] + fast.nz[i] * all.nz[i];
      leastCosine = Math.min(leastCosine, cosine);
      tint = Math.max(tint, Math.abs(Colors.green(fast.colors[i]) - Colors.green(all.colors[i])));
    }
    assertThat(farthest).isLessThan(0.01);
    assertThat(Math.toDegrees(Math.acos(leastCosine))).isLessThan(2);
    assertThat(255 * tint).isLessThan(4);
  }

  @Test
  void theMeshDependsOnNeitherThreadsNorEarlierFrames() {
    SurfaceExtractor used = new SurfaceExtractor(new Workers(3));
    // Most of these have the grid of the one before.
    for (long seed : new long[] {1, 6, 11, 0, 5}) {
      assertThat(bits(extract(used, seed)))
          .isEqualTo(bits(extract(new SurfaceExtractor(new Workers(1)), seed)));
    }
  }

  @Test
  void aTintChangesOnlyTheColours() {
    BallField field = field(crowd(0));
    Mesh bare = new MarchingCubes().extract(field, 1, 33);
    Field tinted = new TintedField(field, (x, y, z) -> x < 0 ? 0xffff0000 : 0xff0000ff);
    Mesh painted = new MarchingCubes().extract(tinted, 1, 33);
    assertThat(new Object[] {painted.x, painted.nx, painted.corners})
        .isEqualTo(new Object[] {bare.x, bare.nx, bare.corners});
    for (int i = 0; i < painted.vertexCount(); i++) {
      assertThat(painted.colors[i]).isEqualTo(painted.x[i] < 0 ? 0xffff0000 : 0xff0000ff);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e20, Double.POSITIVE_INFINITY, Double.NaN})
  void aBallThatHasFlownOffLeavesTheMeshExact(double x) {
    Balls balls = crowd(6);
    balls.get(7).x = x;
    assertThat(bits(new MarchingCubes().extract(field(balls), 1, 33)))
        .isEqualTo(bits(new MarchingCubes().extract(field(balls), 1, 33, Search.ALL)));
  }

  @Test
  void aComparisonOfMethodsAllowsForTheVerticesThatMove() {
    SurfaceExtractor cubes = new SurfaceExtractor(new Workers(1));
    Mesh fast = extract(cubes, 0);
    assertThat(fast.x)
        .isNotEqualTo(new MarchingCubes().extract(field(crowd(0)), 1, 33, Search.ALL).x);
    List<Computation.Rerun> reruns = cubes.reruns();
    reruns.get(0).run().run();
    int[] all = reruns.get(0).result().get();
    reruns.get(reruns.size() - 1).run().run();
    assertThat(reruns.get(reruns.size() - 1).result().get()).isEqualTo(all);
  }
}
