package fieldbook.internal.engine.paint;

import static fieldbook.internal.engine.field.Lanes.FLOATS;
import static jdk.incubator.vector.FloatVector.fromArray;

import fieldbook.internal.engine.field.Batch;
import jdk.incubator.vector.FloatVector;

/**
 * The vector versions of {@link LavaShader}'s passes. Floats from 0 up are clamped by their bits,
 * which is cheaper.
 */
final class VectorLava {
  static final LavaShader.Pass SHAPE = VectorLava::shape;
  static final LavaShader.Pass LIGHT = VectorLava::light;

  private static final int ONE = Float.floatToRawIntBits(1);
  private static final int DULLEST = Float.floatToRawIntBits(LavaShader.DULLEST);

  private VectorLava() {}

  private static void shape(LavaShader lava, Batch batch) {
    FloatVector one = FloatVector.broadcast(FLOATS, 1);
    for (int i = 0; i < batch.count; i += FLOATS.length()) {
      FloatVector value = fromArray(FLOATS, batch.value, i);
      FloatVector gx = fromArray(FLOATS, batch.gx, i);
      FloatVector gy = fromArray(FLOATS, batch.gy, i);
      FloatVector cover =
          value
              .sub(lava.threshold)
              .mul(lava.density)
              .div(gx.mul(gx).add(gy.mul(gy)).sqrt().add(1e-9f))
              .add(0.5f);
      cover.reinterpretAsInts().max(0).min(ONE).reinterpretAsFloats().intoArray(batch.low, i);
      FloatVector inverse = one.div(value);
      FloatVector u = inverse.mul(lava.threshold);
      FloatVector cone = u.sub(one).mul(lava.conical).add(one);
      FloatVector lean = u.mul(inverse).mul(cone).mul(-0.5f * lava.radius * (1 + lava.conical));
      FloatVector nx = gx.mul(lean);
      FloatVector ny = gy.mul(lean);
      FloatVector nz =
          one.sub(u.mul(cone))
              .reinterpretAsInts()
              .max(0)
              .min(ONE)
              .reinterpretAsFloats()
              .add(0.01f)
              .sqrt();
      FloatVector scale = one.div(nx.mul(nx).add(ny.mul(ny)).add(nz.mul(nz)).sqrt());
      nx.mul(scale).intoArray(batch.gx, i);
      ny.mul(scale).intoArray(batch.gy, i);
      nz.mul(scale).intoArray(batch.gz, i);
    }
  }

  private static void light(LavaShader lava, Batch batch) {
    for (int i = 0; i < batch.count; i += FLOATS.length()) {
      FloatVector nx = fromArray(FLOATS, batch.gx, i);
      FloatVector ny = fromArray(FLOATS, batch.gy, i);
      FloatVector nz = fromArray(FLOATS, batch.gz, i);
      FloatVector near =
          fromArray(FLOATS, batch.value, i)
              .mul(1 / lava.threshold)
              .sub(LavaShader.GLOW_FLOOR)
              .mul(1 / (1 - LavaShader.GLOW_FLOOR));
      near = near.reinterpretAsInts().max(0).min(ONE).reinterpretAsFloats();
      FloatVector glow = near.mul(near).mul(0.34f);
      FloatVector facing = nx.mul(-0.45f).add(ny.mul(-0.6f)).add(nz.mul(0.66f));
      FloatVector rim = FloatVector.broadcast(FLOATS, 1).sub(nz);
      rim = rim.mul(rim).mul(rim);
      FloatVector sheen = nx.mul(-0.25f).add(ny.mul(-0.33f)).add(nz.mul(0.91f));
      sheen = sheen.reinterpretAsInts().max(DULLEST).reinterpretAsFloats();
      sheen = sheen.mul(sheen);
      sheen = sheen.mul(sheen);
      sheen = sheen.mul(sheen);
      FloatVector glint = sheen.mul(sheen);
      glint = glint.mul(glint);
      glint = glint.mul(glint);
      glint = glint.mul(glint);
      FloatVector cover = fromArray(FLOATS, batch.low, i);
      FloatVector lit =
          facing.mul(0.42f).add(0.62f).add(rim.mul(0.75f)).sub(glow).mul(cover).add(glow);
      FloatVector shine = glint.mul(0.62f).add(sheen.mul(0.12f)).add(rim.mul(0.16f)).mul(cover);
      FloatVector weight = fromArray(FLOATS, batch.weight, i);
      fromArray(FLOATS, batch.red, i)
          .mul(lit)
          .add(shine.add(LavaShader.NIGHT_RED).mul(weight))
          .intoArray(batch.red, i);
      fromArray(FLOATS, batch.green, i)
          .mul(lit)
          .add(shine.mul(0.95f).add(LavaShader.NIGHT_GREEN).mul(weight))
          .intoArray(batch.green, i);
      fromArray(FLOATS, batch.blue, i)
          .mul(lit)
          .add(shine.mul(0.85f).add(LavaShader.NIGHT_BLUE).mul(weight))
          .intoArray(batch.blue, i);
    }
  }
}
