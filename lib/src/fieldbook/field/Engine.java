package fieldbook.field;

import fieldbook.base.Internal;
/** Holds the kernels in use. */
@Internal
public final class Engine {
  static volatile Kernels kernels = new PlainKernels();

  private Engine() {}
}
