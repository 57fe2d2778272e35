package fieldbook.internal.engine.field;

import static fieldbook.support.Solids.bits;
import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.field.Balls;
import fieldbook.field.Falloff;
import fieldbook.field.Shape;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.mesh.MarchingCubes;
import fieldbook.mesh.Mesh;
import fieldbook.mesh.Search;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TiledBallsTest {
  static LongStream seeds() {
    return LongStream.range(0, 4);
  }

  /** Small compact balls, some of them digging, with one large one and one of another shape. */
  private static BallField crowd(long seed) {
    Random random = new Random(seed);
    int count = 3002 + random.nextInt(500);
    Balls balls = new Balls();
    for (int i = 0; i < count; i++) {
      double radius = random.nextDouble(0.5, 1) * 0.04;
      balls.add(
                  random.nextDouble(-1.1, 1.1),
                  random.nextDouble(-1.1, 1.1),
                  random.nextDouble(-1.1, 1.1),
                  i == 1 ? 0.2 : radius)
              .negative =
          seed % 2 == 1 && i % 20 == 7;
    }
    balls.get(2).shape = Shape.TORUS;
    return BallPaths.of(balls).field(Falloff.COMPACT);
  }

  private static int samples(long seed) {
    return new int[] {33, 35, 38, 44}[(int) seed % 4];
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theMeshIsThatOfEveryCell(long seed) {
    BallField field = crowd(seed);
    assertThat(TiledBalls.appliesTo(field, samples(seed))).isTrue();
    Mesh all = new MarchingCubes().extract(field, 1, samples(seed), Search.ALL);
    Mesh one = new SurfaceExtractor(new Workers(1)).extract(field, 1, samples(seed));
    SurfaceExtractor used = new SurfaceExtractor(new Workers(3));
    used.extract(crowd(seed + 1), 1, samples(seed));
    Mesh three = used.extract(field, 1, samples(seed), Search.FAST, new Mesh());
    assertThat(bits(one)).isEqualTo(bits(all)).isEqualTo(bits(three));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void boundsHoldAtEveryCornerOfEveryBlock(long seed) {
    BallField field = crowd(seed);
    int samples = 64;
    BatchField tiled = new TiledBalls().over(field, samples, new Workers(2));
    Random random = new Random(seed);
    Batch batch = new Batch();
    for (int side = 1; side <= BlockSearch.CUBE_BLOCK; side *= 2) {
      float half = (side - 1f) / (samples - 1);
      int[][] starts = new int[400][];
      batch.count = 0;
      for (int n = 0; n < starts.length; n++) {
        int[] at = random.ints(3, 0, samples / side).toArray();
        starts[n] = at;
        batch.add(
            Grid.place(side * at[0], samples) + half,
            Grid.place(side * at[1], samples) + half,
            Grid.place(side * at[2], samples) + half,
            0);
      }
      tiled.bound(batch, half, half);
      for (int n = 0; n < starts.length; n++) {
        for (int corner = 0; corner < 8; corner++) {
          float[] at = new float[3];
          for (int axis = 0; axis < 3; axis++) {
            at[axis] =
                Grid.place(side * starts[n][axis] + (corner >> axis & 1) * (side - 1), samples);
          }
          assertThat(field.at(at[0], at[1], at[2])).isBetween(batch.low[n], batch.high[n]);
        }
      }
    }
  }
}
