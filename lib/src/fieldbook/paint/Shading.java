package fieldbook.paint;

import fieldbook.base.Colors;
import fieldbook.field.BallField;
import fieldbook.field.Batch;
import fieldbook.field.Falloff;
import fieldbook.field.Field;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Turns a batch of pixels' field values, gradients and colours into a {@link Look}. */
final class Shading {
  static final int NIGHT = 0xff0d0a18;
  private static final float NIGHT_RED = Colors.red(NIGHT);
  private static final float NIGHT_GREEN = Colors.green(NIGHT);
  private static final float NIGHT_BLUE = Colors.blue(NIGHT);

  /** The share of the threshold at which lava's glow has faded to nothing. */
  private static final float GLOW_FLOOR = 0.5f;

  /** The outline's inner threshold, as a multiple of its outer one. */
  private static final float BAND = 1.25f;

  private static final int[] HEAT_STOPS = {
    0x07051a, 0x2a1168, 0x8a2280, 0xe6504b, 0xfca631, 0xfffbd0
  };
  private static final int[] HEAT = IntStream.range(0, 1024).map(i -> heat(i / 1024f)).toArray();

  private Look look = Look.CLASSIC;
  private Field field = (x, y, z) -> 0;
  private float threshold;
  private int density;
  private float typicalRadius;
  private boolean conical;

  /** The heat map's colour, from cold at 0 up to hot at 1. */
  static int heat(float share) {
    float along = share * (HEAT_STOPS.length - 1);
    return Colors.mix(HEAT_STOPS[(int) along], HEAT_STOPS[(int) along + 1], along % 1);
  }

  void prepare(Look look, Field field, float threshold, int density) {
    this.look = look;
    this.field = field;
    this.threshold = threshold;
    this.density = density;
    typicalRadius = 50;
    conical = false;
    if (field instanceof BallField balls && balls.size() > 0) {
      float sum = 0;
      for (int i = 0; i < balls.size(); i++) {
        sum += balls.get(i).r;
      }
      typicalRadius = sum / balls.size();
      conical = balls.falloff() == Falloff.INVERSE || balls.falloff() == Falloff.DIAMOND;
    }
  }

  /** Where the field is no more than this, the pixel is plain backdrop. */
  float floor() {
    return switch (look) {
      case CLASSIC, CONTOURS -> threshold;
      case LAVA -> threshold * GLOW_FLOOR;
      case OUTLINE -> threshold * 0.8f;
      case FIELD -> -Float.MAX_VALUE;
    };
  }

  int backdrop() {
    return look == Look.CLASSIC ? 0xff000000 : NIGHT;
  }

  void shade(Batch batch, int[] pixels) {
    if (look == Look.FIELD) {
      field.sample(batch);
      heatMap(batch, pixels);
      return;
    }
    field.shade(batch, 0.05f);
    if (!field.isColored()) {
      Arrays.fill(batch.weight, 1);
      Arrays.fill(batch.red, 1);
      Arrays.fill(batch.green, 0.45f);
      Arrays.fill(batch.blue, 0.15f);
    }
    if (look == Look.LAVA) {
      lava(batch, pixels);
    } else {
      outline(batch, pixels);
    }
  }

  /** The threshold is the middle of the scale, with a step in brightness to mark it. */
  private void heatMap(Batch batch, int[] pixels) {
    for (int i = 0; i < batch.count; i++) {
      float value = batch.value[i];
      float size = Math.abs(value);
      float share = size / (size + threshold);
      int step = (int) (share * 920) + (value > threshold ? 100 : 0);
      pixels[batch.tag[i]] =
          value < 0
              ? Colors.mix(HEAT[0], 0x3cc8ff, share)
              : HEAT[Math.max(0, Math.min(1023, step))];
    }
  }

  private void outline(Batch batch, int[] pixels) {
    for (int i = 0; i < batch.count; i++) {
      float perPixel = steepness(batch, i);
      float outer = unit((batch.value[i] - threshold) / perPixel + 0.5f);
      float inner = unit((batch.value[i] - threshold * BAND) / perPixel + 0.5f);
      pixels[batch.tag[i]] = Colors.mix(NIGHT, batch.color(i), outer - inner);
    }
  }

  /** How much the field changes over one pixel, which turns a difference into a distance. */
  private float steepness(Batch batch, int i) {
    return (float) Math.sqrt(batch.gx[i] * batch.gx[i] + batch.gy[i] * batch.gy[i]) / density
        + 1e-9f;
  }

  /**
   * Lights the blobs as domes. For a lone r²/d² ball, u = threshold / field is (d/r)², so √(1 - u)
   * is the height of a hemisphere and ∇u · r/2 its slope. The same holds, softly, where balls
   * merge.
   */
  private void lava(Batch batch, int[] pixels) {
    for (int i = 0; i < batch.count; i++) {
      float value = batch.value[i];
      float blend = 1 / (batch.weight[i] + 1e-30f);
      float red = batch.red[i] * blend;
      float green = batch.green[i] * blend;
      float blue = batch.blue[i] * blend;
      float near = unit((value / threshold - GLOW_FLOOR) / (1 - GLOW_FLOOR));
      float glow = 0.34f * near * near;
      float cover = unit((value - threshold) / steepness(batch, i) + 0.5f);
      float lit = glow;
      float shine = 0;
      if (cover > 0) {
        float u = threshold / value;
        float lean = -0.5f * typicalRadius * u / value;
        if (conical) {
          // Under r/d it is u² that goes with d².
          lean *= 2 * u;
          u *= u;
        }
        float nx = batch.gx[i] * lean;
        float ny = batch.gy[i] * lean;
        float nz = (float) Math.sqrt(unit(1 - u) + 0.01f);
        float scale = 1 / (float) Math.sqrt(nx * nx + ny * ny + nz * nz);
        float facing = (-0.45f * nx - 0.6f * ny + 0.66f * nz) * scale;
        float rim = 1 - nz * scale;
        // The mirror highlight, from the direction halfway between the lamp and the eye.
        float glint = unit((-0.25f * nx - 0.33f * ny + 0.91f * nz) * scale);
        for (int squaring = 0; squaring < 3; squaring++) {
          glint *= glint;
        }
        float sheen = glint;
        for (int squaring = 0; squaring < 4; squaring++) {
          glint *= glint;
        }
        lit += cover * (0.62f + 0.42f * facing + 0.75f * rim * rim * rim - glow);
        shine = cover * (0.62f * glint + 0.12f * sheen + 0.16f * rim * rim * rim);
      }
      pixels[batch.tag[i]] =
          Colors.of(
              NIGHT_RED + red * lit + shine,
              NIGHT_GREEN + green * lit + shine * 0.95f,
              NIGHT_BLUE + blue * lit + shine * 0.85f);
    }
  }

  private static float unit(float value) {
    return value > 1 ? 1 : value > 0 ? value : 0;
  }
}
