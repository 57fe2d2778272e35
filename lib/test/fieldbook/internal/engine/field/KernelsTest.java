package fieldbook.internal.engine.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import fieldbook.base.Palette;
import fieldbook.field.Balls;
import fieldbook.field.Falloff;
import fieldbook.field.Field;
import fieldbook.internal.engine.base.VectorSwitch;
import fieldbook.support.Scenes;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The batch kernels against the formula, and their Vector API versions against them. */
class KernelsTest {
  private static Batch points(long seed) {
    Random random = new Random(seed);
    Batch batch = new Batch();
    for (int i = 0; i < 101; i++) {
      batch.add(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1), 0);
    }
    return batch;
  }

  @ParameterizedTest
  @MethodSource("fieldbook.internal.engine.mesh.MarchingCubesTest#seeds")
  void boundsHoldAndGradientsAreSlopes(long seed) {
    Field field = Scenes.random(seed, 30, seed % 2 == 0).field(Scenes.falloff(seed));
    Batch batch = points(seed);
    BatchField.of(field).sample(batch);
    BatchField.of(field).bound(batch, 0.05f, 0.05f);
    Random random = new Random(seed);
    for (int i = 0; i < batch.count; i++) {
      assertThat(batch.value[i]).isEqualTo(field.at(batch.x[i], batch.y[i], batch.z[i]));
      for (int corner = 0; corner < 8; corner++) {
        float reach = corner % 2 == 0 ? 0.05f : random.nextFloat(0.05f);
        assertThat(
                field.at(
                    batch.x[i] + reach * (random.nextBoolean() ? 1 : -1),
                    batch.y[i] + reach,
                    batch.z[i] - reach))
            .isBetween(batch.low[i], batch.high[i]);
      }
    }
    BatchField.of(field).shade(batch, 1e-4f);
    long wrong =
        IntStream.range(0, batch.count)
            .filter(
                i -> {
                  float slope =
                      (field.at(batch.x[i] + 5e-4f, batch.y[i], batch.z[i])
                              - field.at(batch.x[i] - 5e-4f, batch.y[i], batch.z[i]))
                          / 1e-3f;
                  return Math.abs(slope - batch.gx[i])
                      > 0.05 * (1 + Math.abs(slope) + Math.abs(batch.value[i]));
                })
            .count();
    assertThat(wrong).as("only points on a crease or by a centre may differ").isLessThan(8);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, -1})
  void aUsersFalloffIsShadedAsItsFormulaSays(int sign) {
    Balls balls = new Balls();
    balls.add(0, 0, 0, 0.25).negative = sign < 0;
    Field field = balls.field((d, r) -> 2 * r * r / (d * d + r * r));
    Batch batch = new Batch();
    // From inside the table's first entry to beyond its last, then the very centre.
    for (float d = 0.003f; d < 500; d *= 1.07f) {
      batch.add(0.6f * d, 0, -0.8f * d, 0);
    }
    batch.add(0, 0, 0, 0);
    BatchField.of(field).shade(batch, 1e-3f);
    for (int i = 0; i < batch.count; i++) {
      double below = Math.pow(Math.hypot(batch.x[i], batch.z[i]), 2) + 0.0625;
      double value = sign * 0.125 / below;
      double slope = -2 * value / below;
      assertThat((double) batch.value[i]).isCloseTo(value, withinPercentage(0.1));
      assertThat((double) batch.gx[i]).isCloseTo(slope * batch.x[i], withinPercentage(2));
      assertThat((double) batch.gz[i]).isCloseTo(slope * batch.z[i], withinPercentage(2));
      assertThat(batch.gy[i]).isZero();
    }
  }

  @ParameterizedTest
  @EnumSource(
      value = StandardFalloff.class,
      names = {"INVERSE_SQUARE", "COMPACT"})
  void vectorVersionsGiveTheSameBits(StandardFalloff falloff) {
    for (Kernel.Task task : Kernel.Task.values()) {
      VectorSwitch<Kernel> versions = Kernels.of(task, falloff);
      for (int seed = 0; seed < 10; seed++) {
        assertThat(answers(versions.vectorVersion().orElseThrow(), falloff, seed))
            .isEqualTo(answers(versions.plain(), falloff, seed));
      }
    }
  }

  private static int[] answers(Kernel kernel, StandardFalloff falloff, int seed) {
    Batch batch = points(seed);
    KernelCall kernelCall = batch.kernelCall;
    kernelCall.spheres.clear(falloff);
    Balls balls = Scenes.random(seed, 20, true);
    balls.add(batch.x[40], batch.y[40], batch.z[40], 0.1);
    balls.forEach(ball -> kernelCall.spheres.add(ball, Palette.CANDY.get(kernelCall.count++)));
    kernelCall.near =
        IntStream.range(0, kernelCall.count).map(ball -> ball * PackedBalls.STRIDE).toArray();
    kernelCall.from = 32;
    kernelCall.to = batch.count;
    kernelCall.half = 0.07f;
    kernel.run(kernelCall, batch);
    // The plain bounds use the gradients' arrays as scratch.
    Stream<float[]> answers =
        batch.high[40] != 0 || batch.low[40] != 0
            ? Stream.of(batch.low, batch.high)
            : Stream.of(
                batch.value,
                batch.gx,
                batch.gy,
                batch.gz,
                batch.red,
                batch.green,
                batch.blue,
                batch.weight);
    return answers
        .flatMapToInt(
            values -> IntStream.range(0, batch.count).map(i -> Float.floatToIntBits(values[i])))
        .toArray();
  }

  @Test
  void comparingAndBlendingWithVectorsGiveTheSameBits() {
    Batch batch = points(1);
    batch.x[7] = Float.NaN;
    for (int from = 0; from < 30; from++) {
      assertThat(
              ThresholdMask.SWITCH
                  .vectorVersion()
                  .orElseThrow()
                  .reached(batch.x, from, batch.x[31]))
          .isEqualTo(PlainKernels.reached(batch.x, from, batch.x[31]));
    }
    batch.x[7] = 0;
    BatchField.of(Scenes.random(3, 20, true).field(Falloff.COMPACT)).shade(batch, 0);
    batch.red[0] = -1;
    batch.blue[0] = 1e9f;
    PlainKernels.blend(batch);
    int[] plain = Arrays.copyOf(batch.colors, batch.count);
    Arrays.fill(batch.colors, 0);
    ColorResolver.SWITCH.vectorVersion().orElseThrow().blend(batch);
    assertThat(Arrays.copyOf(batch.colors, batch.count)).isEqualTo(plain);
  }
}
