package fieldbook.internal.engine.field;

/** An innermost loop: some balls against a run of points. */
interface Kernel {
  /** It may also overwrite the answers after the run, up to the next multiple of 32. */
  void run(KernelCall kernelCall, Batch batch);

  /** What a kernel works out. */
  enum Task {
    /** The values. */
    SAMPLE,
    /** Low and high, from each ball's farthest and nearest point of each box. */
    BOUND,
    /** Values, gradients and colours. A colour weighs its influence squared. */
    SHADE
  }
}
