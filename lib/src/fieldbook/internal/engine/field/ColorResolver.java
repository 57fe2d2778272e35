package fieldbook.internal.engine.field;

import fieldbook.internal.engine.base.VectorSwitch;

/** Turns a batch's weighted sums of colours into pixels. */
interface ColorResolver {
  /** Where no ball has any influence, this trace of grey is all that there is. */
  float TRACE = 1e-30f;

  float GREY = 0.69f * TRACE;

  VectorSwitch<ColorResolver> SWITCH =
      new VectorSwitch<>(
          ColorResolver.class,
          PlainKernels::blend,
          "VectorBatch.BLENDER",
          () -> {
            Batch batch = new Batch();
            return blender -> {
              batch.count = (batch.count + 7) % 40;
              blender.blend(batch);
            };
          });

  void blend(Batch batch);
}
