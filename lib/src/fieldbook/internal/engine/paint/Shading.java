package fieldbook.internal.engine.paint;

import fieldbook.base.Colors;
import fieldbook.base.Palette;
import fieldbook.base.Swatches;
import fieldbook.field.Falloff;
import fieldbook.internal.engine.field.BallField;
import fieldbook.internal.engine.field.Batch;
import fieldbook.internal.engine.field.BatchField;
import fieldbook.paint.Look;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns a batch of pixels' field values, gradients and colours into a {@link Look}. */
final class Shading {

  static final Swatches HEAT =
      Palette.of(0x07051a, 0x2a1168, 0x8a2280, 0xe6504b, 0xfca631, 0xfffbd0);
  static final Swatches HEAT_ON_PAPER =
      Palette.of(0xf7f3ea, 0xf2c879, 0xee8a4a, 0xd23c5c, 0x7a2178, 0x23104f);

  /** The outline's inner threshold, as a multiple of its outer one. */
  private static final float BAND = 1.25f;

  private final int[] heat = new int[1024];
  private @Nullable Swatches heatFrom;
  private Background background = Background.NIGHT;

  private Look look = Look.CLASSIC;
  private BatchField field = BatchField.ZERO;
  private float threshold;
  private int density;
  private final LavaShader lava = new LavaShader();

  void prepare(Look look, BatchField field, float threshold, int density, Background background) {
    this.background = background;
    if (look == Look.FIELD && !background.heatMapColors(field).equals(heatFrom)) {
      Swatches colors = background.heatMapColors(field);
      Arrays.setAll(heat, i -> colors.at(i / 1024f));
      heatFrom = colors;
    }
    this.look = look;
    this.field = field;
    this.threshold = threshold;
    this.density = density;
    lava.threshold = threshold;
    lava.density = density;
    lava.radius = 50;
    lava.conical = 0;
    if (field instanceof BallField balls && balls.size() > 0) {
      lava.radius = balls.meanRadius();
      lava.conical =
          balls.falloff() == Falloff.INVERSE || balls.falloff() == Falloff.DIAMOND ? 1 : 0;
    }
  }

  /** Where the field is no more than this, the pixel is plain backdrop. */
  float floor() {
    return switch (look) {
      case CLASSIC, CONTOURS -> threshold;
      case LAVA -> threshold * LavaShader.GLOW_FLOOR;
      case OUTLINE -> threshold * 0.8f;
      case FIELD -> -Float.MAX_VALUE;
    };
  }

  int backdrop() {
    return look == Look.CLASSIC && background == Background.NIGHT ? 0xff000000 : background.color;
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
    for (int i = 0; i < batch.count && background != Background.NIGHT; i++) {
      pixels[batch.tag[i]] =
          moveOntoGround(colors[i], batch.low[i] + (1 - batch.low[i]) * lava.glow(batch.value[i]));
    }
  }

  /**
   * Lava is lit on the night's colour. This takes that away again, and lays the rest on the ground.
   */
  private int moveOntoGround(int color, float alpha) {
    float night = 1 - alpha;
    return background.under(
        Colors.red(color) - night * LavaShader.NIGHT_RED,
        Colors.green(color) - night * LavaShader.NIGHT_GREEN,
        Colors.blue(color) - night * LavaShader.NIGHT_BLUE,
        alpha);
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
              ? Colors.mix(heat[0], 0x3cc8ff, share)
              : heat[Math.max(0, Math.min(1023, step))];
    }
  }

  private void outline(Batch batch, int[] pixels) {
    int[] colors = batch.colors();
    for (int i = 0; i < batch.count; i++) {
      float perPixel = steepness(batch, i);
      float outer = LavaShader.unit((batch.value[i] - threshold) / perPixel + 0.5f);
      float inner = LavaShader.unit((batch.value[i] - threshold * BAND) / perPixel + 0.5f);
      pixels[batch.tag[i]] = Background.mix(background.color, colors[i], outer - inner);
    }
  }

  /** How much the field changes over one pixel, which turns a difference into a distance. */
  private float steepness(Batch batch, int i) {
    return (float) Math.sqrt(batch.gx[i] * batch.gx[i] + batch.gy[i] * batch.gy[i]) / density
        + 1e-9f;
  }
}
