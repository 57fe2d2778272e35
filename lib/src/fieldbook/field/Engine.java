package fieldbook.field;

import fieldbook.base.Internal;
import java.util.concurrent.CompletableFuture;

/** Holds the kernels in use. */
@Internal
public final class Engine {
  static volatile Kernels kernels = new PlainKernels();

  private Engine() {}

  public static CompletableFuture<Void> accelerate() {
    return CompletableFuture.completedFuture(null);
  }

  public static boolean isAccelerated() {
    return false;
  }
}
