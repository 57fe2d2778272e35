package fieldbook.internal.engine.field;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.base.Palette;
import fieldbook.field.Ball;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A patch's limits against the exact sum, and the Vector API loops against the plain ones. */
class PatchTest {
  private static final float APART = 0.5f;

  static LongStream seeds() {
    return LongStream.range(0, 30);
  }

  /** The far balls' errors add up most when they lie in a clump, only just far enough away. */
  private static PackedBalls clump(long seed) {
    Random random = new Random(seed);
    PackedBalls spheres = new PackedBalls();
    double width = new double[] {0.001, 0.2, 1.5}[(int) (seed % 3)];
    double[] way = random.doubles(3, -1, 1).toArray();
    double scale = 1.01 * APART / Math.sqrt(way[0] * way[0] + way[1] * way[1] + way[2] * way[2]);
    for (int i = 0, count = 1 + random.nextInt(100); i < count; i++) {
      Ball ball =
          new Ball(
              scale * way[0] + random.nextDouble(-width, width),
              scale * way[1] + random.nextDouble(-width, width),
              scale * way[2] + random.nextDouble(-width, width),
              random.nextFloat(0.01f, 0.05f));
      ball.negative = seed % 4 == 1 || (seed % 4 == 2 && random.nextBoolean());
      spheres.add(ball, Palette.CANDY.get(i));
    }
    return spheres;
  }

  private static PatchScale scale(PackedBalls spheres) {
    PatchScale scale = new PatchScale();
    scale.prepare(spheres, APART, 1);
    return scale;
  }

  private static BallPatch patch(PackedBalls spheres, float radius) {
    BallPatch patch = new BallPatch();
    patch.moveTo(0, 0, 0, 0.7f * radius);
    patch.radius = radius;
    new PatchMaker().fill(new BallPatch[] {patch}, 0, 1, scale(spheres));
    return patch;
  }

  /** Points in a sphere, of which half are on its surface. */
  private static Batch points(long seed, float radius) {
    Random random = new Random(seed);
    Batch batch = new Batch();
    for (int i = 0; i < 203; i++) {
      float x = (float) random.nextGaussian();
      float y = (float) random.nextGaussian();
      float z = (float) random.nextGaussian();
      float length = i % 2 == 0 ? radius : random.nextFloat(radius);
      float scale = length / (float) Math.sqrt(x * x + y * y + z * z);
      batch.add(scale * x, scale * y, scale * z, 0);
    }
    return batch;
  }

  /** In the smallest patches, rounding is all that there is to allow for. */
  private static float radius(long seed) {
    return APART * new float[] {BallPatch.MOST_RATIO, 0.3f, 0.1f, 0.001f, 0.45f}[(int) (seed % 5)];
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theExactSumLiesInTheBracket(long seed) {
    PackedBalls spheres = clump(seed);
    Batch batch = points(seed, radius(seed));
    PatchKernels.BRACKET.plain().run(patch(spheres, radius(seed)), batch, 0, batch.count);
    for (int i = 0; i < batch.count; i++) {
      assertThat(spheres.at(batch.x[i], batch.y[i], batch.z[i]))
          .isBetween(batch.low[i], batch.high[i]);
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {0.05f, 0.3f, BallPatch.MOST_RATIO})
  void straightTowardALoneBallTheBracketHasLittleToSpare(float ratio) {
    PackedBalls spheres = new PackedBalls();
    spheres.add(new Ball(1.001 * APART, 0, 0, 0.05f), 0);
    Batch batch = new Batch();
    batch.add(ratio * APART, 0, 0, 0);
    PatchKernels.BRACKET.plain().run(patch(spheres, ratio * APART), batch, 0, 1);
    float exact = spheres.at(batch.x[0], 0, 0);
    assertThat((exact - batch.low[0]) / (batch.high[0] - batch.low[0])).isBetween(0.9f, 1f);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void boundsHoldAtTheCornersOfCubes(long seed) {
    PackedBalls spheres = clump(seed);
    float half = radius(seed) / 10;
    BallPatch patch = patch(spheres, radius(seed));
    Batch batch = points(seed, radius(seed) - 2 * half);
    PatchKernels.BOUND.plain().run(patch, batch, 1.001f * half, 1);
    PatchKernels.BOUND.plain().run(patch, batch, 1.001f * half, -1);
    for (int i = 0; i < batch.count; i += 2) {
      for (int corner = 0; corner < 8; corner++) {
        float exact =
            spheres.at(
                batch.x[i] + ((corner & 1) == 0 ? half : -half),
                batch.y[i] + ((corner & 2) == 0 ? half : -half),
                batch.z[i] + ((corner & 4) == 0 ? half : -half));
        assertThat(exact).isBetween(batch.low[i], batch.high[i]);
      }
    }
  }

  @Test
  void vectorKernelsGiveTheSameBits() {
    for (long seed : new long[] {1, 2, 5, 14}) {
      BallPatch patch = patch(clump(seed), 0.2f);
      for (var versions : Arrays.asList(PatchKernels.BRACKET, PatchKernels.SHADE)) {
        PatchKernels.AtPoints vector = versions.vectorVersion().orElseThrow();
        assertThat(answers(batch -> vector.run(patch, batch, 3, batch.count)))
            .isEqualTo(answers(batch -> versions.plain().run(patch, batch, 3, batch.count)));
      }
      PatchKernels.OverCubes vector = PatchKernels.BOUND.vectorVersion().orElseThrow();
      for (float side : new float[] {1, -1}) {
        assertThat(answers(batch -> vector.run(patch, batch, 0.05f, side)))
            .isEqualTo(answers(batch -> PatchKernels.BOUND.plain().run(patch, batch, 0.05f, side)));
      }
    }
  }

  private static Object[] answers(Consumer<Batch> kernel) {
    Batch batch = points(1, 0.6f);
    batch.count = 45;
    kernel.accept(batch);
    return Stream.concat(Stream.of(batch.sums), Stream.of(batch.low, batch.high))
        .map(values -> Arrays.copyOf(values, batch.count))
        .toArray();
  }

  @Test
  void theVectorFarSumsGiveTheSameBits() {
    for (long seed : new long[] {1, 2, 5, 14}) {
      PatchScale scale = scale(clump(seed));
      assertThat(farSums(FarSums.SWITCH.vectorVersion().orElseThrow(), scale))
          .isEqualTo(farSums(FarSums.SWITCH.plain(), scale));
    }
  }

  /** One of the middles lies on a ball. */
  private static Object[] farSums(FarSums.Adder adder, PatchScale scale) {
    FarSums sums = new FarSums();
    Batch middles = points(2, 0.6f);
    sums.count = FarSums.CAPACITY;
    System.arraycopy(middles.x, 0, sums.x, 0, sums.count);
    System.arraycopy(middles.y, 0, sums.y, 0, sums.count);
    System.arraycopy(middles.z, 0, sums.z, 0, sums.count);
    sums.x[5] = scale.x[1];
    sums.y[5] = scale.y[1];
    sums.z[5] = scale.z[1];
    sums.far = new int[4 * FarSums.CAPACITY];
    adder.add(scale, 1, scale.count, sums);
    return new Object[] {
      sums.value,
      sums.weight,
      sums.fourth,
      sums.gx,
      sums.gy,
      sums.gz,
      sums.sixth,
      sums.xx,
      sums.yy,
      sums.xy,
      sums.yz,
      sums.zx,
      sums.far
    };
  }
}
