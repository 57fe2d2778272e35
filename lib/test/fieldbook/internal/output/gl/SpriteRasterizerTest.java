package fieldbook.internal.output.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.particles.ParticleArrays;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpriteRasterizerTest {
  private static final int SIDE = 8;

  /** The first is a dot, unless it lies at the picture's edge. The left column hides particles. */
  @ParameterizedTest
  @ValueSource(floats = {2.6f, 4})
  void aParticleGlowsAsTheShaderSays(float wide) {
    Random random = new Random(1);
    float[] depths = new float[SIDE * SIDE];
    Arrays.fill(depths, 1);
    for (int row = 0; row < SIDE; row++) {
      depths[row * SIDE] = 0;
    }
    for (int round = 0; round < 300; round++) {
      ParticleArrays pool = new ParticleArrays();
      pool.count = 1;
      pool.x = new float[] {2 * random.nextFloat() - 1};
      pool.y = new float[] {2 * random.nextFloat() - 1};
      pool.z = new float[1];
      // With no camera the particle is at the least distance, which is a quarter.
      SpriteRasterizer.Crowd crowd =
          new SpriteRasterizer.Crowd(
              pool, new float[] {1}, new int[] {0xffc80000}, false, wide / 4, 1, new Projection());
      int[] pixels =
          new SpriteRasterizer(new Workers(1)).rasterize(crowd, depths, SIDE, SIDE).pixels();
      for (int at = 0; at < SIDE * SIDE; at++) {
        int row = at / SIDE;
        double across = at % SIDE + 0.5 - (1 + pool.x[0]) * SIDE / 2;
        double down = row + 0.5 - (1 - pool.y[0]) * SIDE / 2;
        double inside = Math.max(0, 1 - (across * across + down * down) / (wide * wide / 4));
        double red = at % SIDE == 0 ? 0 : 200 * inside * inside;
        // A dot may be 0.09 of a pixel from its place, where the glow falls by 237 in a pixel.
        assertThat((double) (pixels[at] >> 16)).isCloseTo(red, within(wide < 3 ? 22.0 : 1.0));
        assertThat(pixels[at] & 0xffff).isZero();
      }
    }
  }
}
