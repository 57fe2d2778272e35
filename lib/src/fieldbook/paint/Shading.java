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
  private final Lava lava = new Lava();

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
    lava.threshold = threshold;
    lava.density = density;
    lava.radius = 50;
    lava.conical = 0;
    if (field instanceof BallField balls && balls.size() > 0) {
      float sum = 0;
      for (int i = 0; i < balls.size(); i++) {
        sum += balls.get(i).r;
      }
      lava.radius = sum / balls.size();
      lava.conical =
          balls.falloff() == Falloff.INVERSE || balls.falloff() == Falloff.DIAMOND ? 1 : 0;
    }
  }

  /** Where the field is no more than this, the pixel is plain backdrop. */
  float floor() {
    return switch (look) {
      case CLASSIC, CONTOURS -> threshold;
      case LAVA -> threshold * Lava.GLOW_FLOOR;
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
    batch.inRows = true;
    field.shade(batch, 0.05f);
    if (!field.isColored()) {
      Arrays.fill(batch.weight, 1);
      Arrays.fill(batch.red, 1);
      Arrays.fill(batch.green, 0.45f);
      Arrays.fill(batch.blue, 0.15f);
    }
    if (look == Look.OUTLINE) {
      outline(batch, pixels);
      return;
    }
    lava.shade(batch);
    int[] colors = batch.colors();
    for (int i = 0; i < batch.count; i++) {
      pixels[batch.tag[i]] = colors[i];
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
    int[] colors = batch.colors();
    for (int i = 0; i < batch.count; i++) {
      float perPixel = steepness(batch, i);
      float outer = Lava.unit((batch.value[i] - threshold) / perPixel + 0.5f);
      float inner = Lava.unit((batch.value[i] - threshold * BAND) / perPixel + 0.5f);
      pixels[batch.tag[i]] = Colors.mix(NIGHT, colors[i], outer - inner);
    }
  }

  /** How much the field changes over one pixel, which turns a difference into a distance. */
  private float steepness(Batch batch, int i) {
    return (float) Math.sqrt(batch.gx[i] * batch.gx[i] + batch.gy[i] * batch.gy[i]) / density
        + 1e-9f;
  }
}
