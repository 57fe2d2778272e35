package fieldbook.internal.engine.field;

import fieldbook.field.Ball;
import fieldbook.internal.engine.base.VectorSwitch;
import java.util.function.Consumer;

/**
 * What some balls of one sign add up to at the middles of some patches, without those that are
 * near. Below, s is a ball's strength, v is the offset from it to a middle, and d is v's length.
 */
final class FarSums {
  /** The most middles. It is a whole number of any processor's vectors. */
  static final int CAPACITY = 64;

  /** Fills in the sums, from the balls {@code from} up to {@code to}. */
  interface Adder {
    void add(PatchScale balls, int from, int to, FarSums sums);
  }

  static final VectorSwitch<Adder> SWITCH =
      new VectorSwitch<>(Adder.class, FarSums::plain, "VectorFarSums.ADDER", FarSums::warmUpCall);

  /** The middles. */
  final float[] x = new float[CAPACITY];

  final float[] y = new float[CAPACITY];
  final float[] z = new float[CAPACITY];
  int count;

  /** The sums of the influence s/d², and of its square, which is what a colour weighs. */
  final float[] value = new float[CAPACITY];

  final float[] weight = new float[CAPACITY];

  /** The sums of s/d⁴: alone, and times each part of v. */
  final float[] fourth = new float[CAPACITY];

  final float[] gx = new float[CAPACITY];

  final float[] gy = new float[CAPACITY];
  final float[] gz = new float[CAPACITY];

  /** The sums of s/d⁶: alone, and times each two parts of v. That of zz follows from the others. */
  final float[] sixth = new float[CAPACITY];

  final float[] xx = new float[CAPACITY];
  final float[] yy = new float[CAPACITY];
  final float[] xy = new float[CAPACITY];
  final float[] yz = new float[CAPACITY];
  final float[] zx = new float[CAPACITY];

  /**
   * For each group of up to 32 balls, and then each middle, a bit for each ball that is far. The
   * group's last ball has the lowest bit. Any bits above its first ball's mean nothing.
   */
  int[] far = new int[0];

  /** Adds up the balls {@code from} up to {@code to}, and returns how many groups they make. */
  int add(PatchScale balls, int from, int to) {
    int groups = (to - from + 31) / 32;
    if (far.length < groups * CAPACITY) {
      far = new int[2 * groups * CAPACITY];
    }
    SWITCH.get().add(balls, from, to, this);
    return groups;
  }

  private static void plain(PatchScale balls, int from, int to, FarSums sums) {
    for (int i = 0; i < sums.count; i++) {
      sums.addAt(i, balls, from, to);
    }
  }

  private void addAt(int i, PatchScale balls, int from, int to) {
    float px = x[i], py = y[i], pz = z[i];
    float values = 0, weights = 0, fourths = 0, sixths = 0;
    float sumX = 0, sumY = 0, sumZ = 0;
    float sumXx = 0, sumYy = 0, sumXy = 0, sumYz = 0, sumZx = 0;
    int bits = 0;
    for (int n = from; n < to; n++) {
      float dx = px - balls.x[n];
      float dy = py - balls.y[n];
      float dz = pz - balls.z[n];
      float squared = dx * dx + dy * dy + dz * dz;
      boolean isFar = squared > balls.reaches[n];
      bits = bits << 1 | (isFar ? 1 : 0);
      far[(n - from >> 5) * CAPACITY + i] = bits;
      if (!isFar) {
        continue;
      }
      float inverse = 1 / squared;
      float influence = inverse * balls.strengths[n];
      float slope = influence * inverse;
      float bend = slope * inverse;
      values += influence;
      weights += influence * influence;
      fourths += slope;
      sixths += bend;
      sumX += slope * dx;
      sumY += slope * dy;
      sumZ += slope * dz;
      sumXx += bend * dx * dx;
      sumXy += bend * dx * dy;
      sumYy += bend * dy * dy;
      sumYz += bend * dy * dz;
      sumZx += bend * dx * dz;
    }
    value[i] = values;
    weight[i] = weights;
    sixth[i] = sixths;
    gx[i] = sumX;
    gy[i] = sumY;
    gz[i] = sumZ;
    xx[i] = sumXx;
    yy[i] = sumYy;
    fourth[i] = fourths;
    xy[i] = sumXy;
    yz[i] = sumYz;
    zx[i] = sumZx;
  }

  /** From a few balls to more than a group, against one vector of middles or two. */
  private static Consumer<Adder> warmUpCall() {
    PackedBalls spheres = new PackedBalls();
    for (int i = 0; i < 34; i++) {
      spheres.add(new Ball(i, 1, 1, 1), 0);
    }
    PatchScale balls = new PatchScale();
    balls.prepare(spheres, 2, 1);
    FarSums sums = new FarSums();
    sums.far = new int[2 * CAPACITY];
    return adder -> {
      sums.count = sums.count % 17 + 1;
      adder.add(balls, 0, sums.count == 1 ? balls.count : sums.count % 4, sums);
    };
  }
}
