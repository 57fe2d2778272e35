package fieldbook.internal.engine.field;

import fieldbook.field.Ball;
import fieldbook.internal.engine.base.VectorSwitch;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The kernel for each task and falloff. */
final class Kernels {
  private static final StandardFalloff[] FALLOFFS = StandardFalloff.values();

  private static final List<VectorSwitch<Kernel>> ALL =
      Arrays.stream(Kernel.Task.values())
          .flatMap(task -> Arrays.stream(FALLOFFS).map(falloff -> tuned(task, falloff)))
          .toList();

  private Kernels() {}

  @SuppressWarnings("EnumOrdinal") // The table is built from values(), in this same order.
  static VectorSwitch<Kernel> of(Kernel.Task task, StandardFalloff falloff) {
    return ALL.get(task.ordinal() * FALLOFFS.length + falloff.ordinal());
  }

  private static VectorSwitch<Kernel> tuned(Kernel.Task task, StandardFalloff falloff) {
    Supplier<Consumer<Kernel>> warmUpCall = () -> warmUpCall(falloff);
    return switch (task) {
      case SAMPLE ->
          new VectorSwitch<>(
              Kernel.class, PlainKernels::sample, vectorName("VectorSamples", falloff), warmUpCall);
      case BOUND ->
          new VectorSwitch<>(
              Kernel.class,
              falloff == StandardFalloff.INVERSE ? PlainKernels::boundInverse : PlainKernels::bound,
              vectorName("VectorBounds", falloff),
              warmUpCall);
      case SHADE ->
          new VectorSwitch<>(
              Kernel.class, PlainKernels::shade, vectorName("VectorShades", falloff), warmUpCall);
    };
  }

  /** Under the other two falloffs, a vector version gains nothing on the plain loops. */
  private static @Nullable String vectorName(String owner, StandardFalloff falloff) {
    return falloff == StandardFalloff.INVERSE_SQUARE || falloff == StandardFalloff.COMPACT
        ? owner + "." + falloff
        : null;
  }

  /** From none to five balls, of both signs, against one to three vectors of points. */
  private static Consumer<Kernel> warmUpCall(StandardFalloff falloff) {
    Batch batch = new Batch();
    KernelCall sweep = batch.sweep;
    sweep.spheres.clear(falloff);
    sweep.near = new int[5];
    for (int i = 0; i < sweep.near.length; i++) {
      Ball ball = new Ball(i, 1, 1, 2);
      ball.negative = i == 2;
      sweep.near[i] = sweep.spheres.end;
      sweep.spheres.add(ball, 0xffffffff);
    }
    return kernel -> {
      sweep.count = (sweep.count + 1) % 6;
      sweep.to = (sweep.to + 7) % 40 + 1;
      kernel.run(sweep, batch);
    };
  }
}
