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
          .flatMap(task -> Arrays.stream(FALLOFFS).map(falloff -> switchFor(task, falloff)))
          .toList();

  private Kernels() {}

  @SuppressWarnings("EnumOrdinal") // The table is built from values(), in this same order.
  static VectorSwitch<Kernel> of(Kernel.Task task, StandardFalloff falloff) {
    return ALL.get(task.ordinal() * FALLOFFS.length + falloff.ordinal());
  }

  private static VectorSwitch<Kernel> switchFor(Kernel.Task task, StandardFalloff falloff) {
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
    KernelCall kernelCall = batch.kernelCall;
    kernelCall.spheres.clear(falloff);
    kernelCall.near = new int[5];
    for (int i = 0; i < kernelCall.near.length; i++) {
      Ball ball = new Ball(i, 1, 1, 2);
      ball.negative = i == 2;
      kernelCall.near[i] = kernelCall.spheres.end;
      kernelCall.spheres.add(ball, 0xffffffff);
    }
    return kernel -> {
      kernelCall.count = (kernelCall.count + 1) % 6;
      kernelCall.to = (kernelCall.to + 7) % 40 + 1;
      kernel.run(kernelCall, batch);
    };
  }
}
