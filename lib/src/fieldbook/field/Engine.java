package fieldbook.field;

import java.util.concurrent.CompletableFuture;
import fieldbook.base.Internal;
/** Holds the kernels in use. */
@Internal
public final class Engine {
  static volatile Kernels kernels = new PlainKernels();

  private Engine() {}
public static CompletableFuture<Void> accelerate() { return CompletableFuture.completedFuture(null); }
public static boolean isAccelerated() { return false; }
}
