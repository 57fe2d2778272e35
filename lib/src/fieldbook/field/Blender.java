package fieldbook.field;

import fieldbook.base.Tuned;

/** Turns a batch's weighted sums of colours into pixels. */
interface Blender {
  /** Where no ball has any influence, this trace of grey is all that there is. */
  float TRACE = 1e-30f;

  float GREY = 0.69f * TRACE;

  Tuned<Blender> TUNED =
      new Tuned<>(
          Blender.class,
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
