package fieldbook.internal.engine.paint;

import fieldbook.base.Colors;
import fieldbook.internal.engine.base.VectorSwitch;
import fieldbook.internal.engine.field.Batch;
import java.util.function.Consumer;

/**
 * Lights the blobs as domes. For a lone r²/d² ball, u = threshold / field is (d/r)², so √(1 - u) is
 * the height of a hemisphere and ∇u · r/2 its slope. The same holds, softly, where balls merge.
 */
final class LavaShader {
  /** One of the two passes over a batch. */
  interface Pass {
    void run(LavaShader lava, Batch batch);
  }

  /** The share of the threshold at which the glow has faded to nothing. */
  static final float GLOW_FLOOR = 0.5f;

  /** Below this a highlight is too faint to show, and its high powers would be slow denormals. */
  static final float DULLEST = 0.55f;

  static final float NIGHT_RED = Colors.red(Background.NIGHT.color);
  static final float NIGHT_GREEN = Colors.green(Background.NIGHT.color);
  static final float NIGHT_BLUE = Colors.blue(Background.NIGHT.color);

  static final VectorSwitch<Pass> SHAPE =
      new VectorSwitch<>(Pass.class, LavaShader::shape, "VectorLava.SHAPE", LavaShader::warmUpCall);
  static final VectorSwitch<Pass> LIGHT =
      new VectorSwitch<>(Pass.class, LavaShader::light, "VectorLava.LIGHT", LavaShader::warmUpCall);

  float threshold = 1;
  float density = 1;
  float radius = 1;

  /** 1 under r/d, where it is u² that goes with d²; otherwise 0. */
  float conical;

  private static Consumer<Pass> warmUpCall() {
    LavaShader lava = new LavaShader();
    Batch batch = new Batch();
    return pass -> {
      batch.count = (batch.count + 7) % 40;
      pass.run(lava, batch);
    };
  }

  /** Turns a batch's colours, as the field gave them, into lit ones. */
  void shade(Batch batch) {
    SHAPE.get().run(this, batch);
    LIGHT.get().run(this, batch);
  }

  /**
   * Turns gradients into the dome's unit normals, and sets low to how much of a pixel is inside.
   */
  void shape(Batch batch) {
    for (int i = 0; i < batch.count; i++) {
      float value = batch.value[i];
      float gx = batch.gx[i];
      float gy = batch.gy[i];
      batch.low[i] =
          unit(
              (value - threshold) * density / ((float) Math.sqrt(gx * gx + gy * gy) + 1e-9f)
                  + 0.5f);
      float inverse = 1 / value;
      float u = inverse * threshold;
      float cone = (u - 1) * conical + 1;
      float lean = u * inverse * cone * (-0.5f * radius * (1 + conical));
      float nx = gx * lean;
      float ny = gy * lean;
      float nz = (float) Math.sqrt(unit(1 - u * cone) + 0.01f);
      float scale = 1 / (float) Math.sqrt(nx * nx + ny * ny + nz * nz);
      batch.gx[i] = nx * scale;
      batch.gy[i] = ny * scale;
      batch.gz[i] = nz * scale;
    }
  }

  float glow(float value) {
    float near = unit((value * (1 / threshold) - GLOW_FLOOR) * (1 / (1 - GLOW_FLOOR)));
    return near * near * 0.34f;
  }

  void light(Batch batch) {
    for (int i = 0; i < batch.count; i++) {
      float glow = glow(batch.value[i]);
      float facing = batch.gx[i] * -0.45f + batch.gy[i] * -0.6f + batch.gz[i] * 0.66f;
      float rim = 1 - batch.gz[i];
      rim = rim * rim * rim;
      // The mirror highlight, from the direction halfway between the lamp and the eye.
      float sheen = batch.gx[i] * -0.25f + batch.gy[i] * -0.33f + batch.gz[i] * 0.91f;
      sheen = squared(sheen > DULLEST ? sheen : DULLEST, 3);
      float glint = squared(sheen, 4);
      float cover = batch.low[i];
      float lit = (facing * 0.42f + 0.62f + rim * 0.75f - glow) * cover + glow;
      float shine = (glint * 0.62f + sheen * 0.12f + rim * 0.16f) * cover;
      batch.red[i] = batch.red[i] * lit + (shine + NIGHT_RED) * batch.weight[i];
      batch.green[i] = batch.green[i] * lit + (shine * 0.95f + NIGHT_GREEN) * batch.weight[i];
      batch.blue[i] = batch.blue[i] * lit + (shine * 0.85f + NIGHT_BLUE) * batch.weight[i];
    }
  }

  private static float squared(float value, int times) {
    return times == 1 ? value * value : squared(value * value, times - 1);
  }

  static float unit(float value) {
    return value > 1 ? 1 : value > 0 ? value : 0;
  }
}
