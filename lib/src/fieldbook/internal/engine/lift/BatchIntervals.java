package fieldbook.internal.engine.lift;

/**
 * Bounds a pruned tape over many boxes at once. A step that is known to stay finite needs no care
 * for NaN, and so is a few loops that the JIT compiler vectorises. Any other goes by {@link
 * Intervals}, box by box. One thread's.
 */
public final class BatchIntervals {
  private static final int CHUNK = 256;

  private final Intervals single = new Intervals();
  private final float[] corner = new float[CHUNK];
  private float[][] lows = new float[0][];
  private float[][] highs = new float[0][];
  private boolean[][] nans = new boolean[0][];
  private Tape tape = new Tape();
  private int count;

  /**
   * Bounds the boxes that reach so far each way from their middles. NaN counts as the lowest of
   * all. A block's middle and its samples are rounded apart, so each box is taken a hair wider.
   */
  public void run(
      Tape tape,
      float[][] middles,
      float half,
      float halfDepth,
      int boxes,
      float[] low,
      float[] high) {
    this.tape = tape;
    single.makeRoom(tape);
    if (lows.length < tape.size) {
      int room = tape.size + tape.size / 4;
      lows = new float[room][CHUNK];
      highs = new float[room][CHUNK];
      nans = new boolean[room][CHUNK];
    }
    int last = tape.size - 1;
    for (int first = 0; first < boxes; first += CHUNK) {
      count = Math.min(CHUNK, boxes - first);
      for (int step = 0; step <= last; step++) {
        if (tape.op[step] == Op.INPUT) {
          int axis = (int) tape.value[step];
          input(middles[axis], first, axis == 2 ? halfDepth : half, lows[step], highs[step]);
          // A block may reach past the box that the tape holds in, but no sample does.
          FloatLoops.run(Op.MAX, lows[step], (float) tape.low[step], false, lows[step], count);
          FloatLoops.run(Op.MIN, highs[step], (float) tape.high[step], false, highs[step], count);
        } else if (!tape.isConstant(step)
            && !(isPlain(step)
                && isPlain(tape.a[step])
                && isPlain(tape.b[step])
                && inLoops(step))) {
          oneByOne(step);
        }
      }
      for (int i = 0; i < count; i++) {
        Range result = load(last, i);
        low[first + i] = result.nan ? Float.NEGATIVE_INFINITY : (float) result.low;
        high[first + i] = (float) result.high;
      }
    }
  }

  /** How far a box is taken to reach. */
  public static float reach(float middle, float half) {
    return half * 1.0001f + Math.abs(middle) * 1e-6f + 1e-6f;
  }

  private void input(float[] middles, int first, float half, float[] low, float[] high) {
    for (int i = 0; i < count; i++) {
      float middle = middles[first + i];
      low[i] = middle - reach(middle, half);
      high[i] = middle + reach(middle, half);
    }
  }

  private boolean isPlain(int step) {
    return tape.finite[step] && !tape.wide[step];
  }

  private boolean inLoops(int step) {
    Op op = tape.op[step];
    boolean leading = tape.isConstant(tape.a[step]);
    int a = leading ? tape.b[step] : tape.a[step];
    int b = leading ? tape.a[step] : tape.b[step];
    float[] low = lows[step];
    float[] high = highs[step];
    if (tape.isConstant(a)) {
      return false;
    } else if (tape.isConstant(b)) {
      float k = (float) tape.value[b];
      boolean negative = Float.floatToRawIntBits(k) < 0;
      boolean falls =
          op == Op.MULTIPLY
              ? negative
              : op == Op.DIVIDE ? negative != leading : op == Op.SUBTRACT && leading;
      return FloatLoops.run(op, lows[a], k, leading, falls ? high : low, count)
          && FloatLoops.run(op, highs[a], k, leading, falls ? low : high, count);
    }
    switch (op) {
      case ADD, MIN, MAX -> both(op, lows[a], lows[b], highs[a], highs[b], low, high);
      case SUBTRACT -> both(op, lows[a], highs[b], highs[a], lows[b], low, high);
      case NEGATE -> both(op, highs[a], highs[a], lows[a], lows[a], low, high);
      case ABS -> sizes(lows[a], highs[a], low, high, count);
      case SQRT -> {
        FloatLoops.run(Op.MAX, lows[a], -0f, false, low, count);
        both(op, low, low, highs[a], highs[a], low, high);
      }
      case MULTIPLY, DIVIDE -> {
        if (a == b && op == Op.MULTIPLY) {
          sizes(lows[a], highs[a], low, high, count);
          both(op, low, low, high, high, low, high);
        } else {
          corners(op, a, b, low, high);
        }
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private void both(Op op, float[] a, float[] b, float[] c, float[] d, float[] low, float[] high) {
    FloatLoops.run(op, a, b, low, count);
    FloatLoops.run(op, c, d, high, count);
  }

  private static void sizes(
      float[] from, float[] to, float[] nearest, float[] farthest, int count) {
    for (int i = 0; i < count; i++) {
      // Each bracket is twice its positive part, and at most one of them is not 0.
      nearest[i] = ((from[i] + Math.abs(from[i])) + (Math.abs(to[i]) - to[i])) * 0.5f;
    }
    for (int i = 0; i < count; i++) {
      farthest[i] = Math.max(Math.abs(from[i]), Math.abs(to[i]));
    }
  }

  private void corners(Op op, int a, int b, float[] low, float[] high) {
    FloatLoops.run(op, lows[a], lows[b], low, count);
    System.arraycopy(low, 0, high, 0, count);
    for (int n = 1; n < 4; n++) {
      FloatLoops.run(op, n < 2 ? lows[a] : highs[a], n == 2 ? lows[b] : highs[b], corner, count);
      FloatLoops.run(Op.MIN, low, corner, low, count);
      FloatLoops.run(Op.MAX, high, corner, high, count);
    }
  }

  private Range load(int step, int box) {
    Range range = single.ranges[step];
    if (tape.isConstant(step)) {
      range.point(tape.value[step]);
    } else {
      range.set(lows[step][box], highs[step][box], !tape.finite[step] && nans[step][box]);
    }
    return range;
  }

  private void oneByOne(int step) {
    int a = tape.a[step];
    int b = tape.b[step];
    int c = tape.c[step];
    Range out = single.ranges[step];
    for (int i = 0; i < count; i++) {
      load(a, i);
      if (b != a) {
        load(b, i);
      }
      if (c != a) {
        load(c, i);
      }
      if (tape.op[step] == Op.SELECT) {
        load(tape.a[a], i);
        load(tape.b[a], i);
        load(tape.a[b], i);
        load(tape.a[c], i);
      }
      single.step(tape, step);
      out.set(Math.max(out.low, tape.low[step]), Math.min(out.high, tape.high[step]), out.nan);
      // A double's bounds are rounded outward.
      float low = (float) out.low;
      float high = (float) out.high;
      lows[step][i] = low > out.low ? Math.nextDown(low) : low;
      highs[step][i] = high < out.high ? Math.nextUp(high) : high;
      nans[step][i] = out.nan;
    }
  }
}
