package fieldbook.internal.engine.lift;

/**
 * How a {@link TapeEvaluator} goes through a tape: which steps share a loop, and which register
 * each writes to. A loop costs little more than its loads and stores, so a product is worked out
 * within the sum that uses it, and an offset within its square. That makes a distance four loops,
 * not nine.
 */
final class TapeSchedule {
  /** Whether a step is worked out within the one that uses it. */
  boolean[] absorbed = new boolean[0];

  /** For a sum that has absorbed a product, that step; and else -1. */
  int[] product = new int[0];

  /** Steps take turns with the registers. */
  int[] register = new int[0];

  int registers;
  private int[] uses = new int[0];
  private int[] lastUse = new int[0];
  private int[] free = new int[0];
  private int spare;

  void plan(Tape tape) {
    if (uses.length < tape.size) {
      int room = tape.op.length;
      absorbed = new boolean[room];
      product = new int[room];
      register = new int[room];
      uses = new int[room];
      lastUse = new int[room];
      free = new int[room];
    }
    for (int i = 0; i < tape.size; i++) {
      uses[i] = 0;
      absorbed[i] = false;
      uses[tape.a[i]] += tape.op[i].arity > 0 ? 1 : 0;
      uses[tape.b[i]] += tape.b[i] != tape.a[i] ? 1 : 0;
      uses[tape.c[i]] += tape.c[i] != tape.a[i] ? 1 : 0;
    }
    for (int i = 0; i < tape.size; i++) {
      fuse(tape, i);
    }
    for (int i = 0; i < tape.size; i++) {
      if (!absorbed[i]) {
        visitReads(tape, i, i, false);
      }
    }
    registers = 0;
    spare = 0;
    for (int i = 0; i < tape.size; i++) {
      if (!absorbed[i]) {
        // Its own is taken first, so that no step writes over what it reads.
        register[i] = spare > 0 ? free[--spare] : registers++;
        visitReads(tape, i, i, true);
      }
    }
  }

  private void fuse(Tape tape, int step) {
    int a = tape.a[step];
    int b = tape.b[step];
    product[step] = -1;
    if (tape.wide[step] || tape.wide[a] || tape.isConstant(a) || tape.isConstant(b)) {
      return;
    }
    if (tape.op[step] == Op.MULTIPLY && a == b) {
      absorbed[a] =
          isOnly(tape, a, Op.ADD) && tape.isConstant(tape.b[a]) && !tape.isConstant(tape.a[a]);
    } else if (tape.op[step] == Op.ADD
        && a != b
        && (isOnly(tape, a, Op.MULTIPLY) || isOnly(tape, b, Op.MULTIPLY))) {
      product[step] = isOnly(tape, b, Op.MULTIPLY) ? b : a;
      absorbed[product[step]] = true;
    }
  }

  /** Whether a step on floats is of some kind, and has just one use. */
  private boolean isOnly(Tape tape, int step, Op op) {
    return tape.op[step] == op && uses[step] == 1 && !tape.wide[tape.a[step]];
  }

  /**
   * Notes that {@code reader} reads a step's operands; or with {@code freeing}, frees those that it
   * is the last to.
   */
  private void visitReads(Tape tape, int step, int reader, boolean freeing) {
    for (int n = 0; n < tape.op[step].arity; n++) {
      int operand = n == 0 ? tape.a[step] : n == 1 ? tape.b[step] : tape.c[step];
      if (absorbed[operand]) {
        visitReads(tape, operand, reader, freeing);
      } else if (!freeing) {
        lastUse[operand] = reader;
      } else if (lastUse[operand] == reader) {
        lastUse[operand] = -1;
        free[spare++] = register[operand];
      }
    }
  }
}
