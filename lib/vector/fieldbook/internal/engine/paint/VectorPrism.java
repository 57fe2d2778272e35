package fieldbook.internal.engine.paint;

import static fieldbook.internal.engine.field.Lanes.INTS;
import static fieldbook.internal.engine.paint.EnergyRows.BRIGHTEST;
import static fieldbook.internal.engine.paint.TintMixer.TINTS;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.S2I;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** The vector version of {@link TintMixer#mix}. It works each tone out, where that looks it up. */
final class VectorPrism {
  static final TintMixer.Mixer MIXER = VectorPrism::mix;

  private static final VectorSpecies<Short> SHORTS =
      VectorSpecies.of(short.class, VectorShape.forBitSize(INTS.vectorBitSize() / 2));

  private VectorPrism() {}

  private static void mix(char[][] sums, int from, int to, int[] pixels, int row) {
    for (int x = from; x < to; x += INTS.length()) {
      IntVector a =
          (IntVector) ShortVector.fromCharArray(SHORTS, sums[0], x).convertShape(S2I, INTS, 0);
      IntVector b =
          (IntVector) ShortVector.fromCharArray(SHORTS, sums[1], x).convertShape(S2I, INTS, 0);
      IntVector c =
          (IntVector) ShortVector.fromCharArray(SHORTS, sums[2], x).convertShape(S2I, INTS, 0);
      a = a.and(0xffff).min(BRIGHTEST);
      b = b.and(0xffff).min(BRIGHTEST);
      c = c.and(0xffff).min(BRIGHTEST);
      IntVector color = IntVector.broadcast(INTS, 255);
      for (int channel = 0; channel < 9; channel += 3) {
        IntVector energy =
            a.mul(TINTS[channel])
                .add(b.mul(TINTS[channel + 1]))
                .add(c.mul(TINTS[channel + 2]))
                .lanewise(ASHR, 8);
        IntVector tone =
            energy
                .mul(TintMixer.DIM)
                .max(energy.mul(TintMixer.MIDDLE).add(TintMixer.MIDDLE_OFFSET))
                .min(energy.mul(TintMixer.BRIGHT).add(TintMixer.BRIGHT_OFFSET));
        color = color.lanewise(LSHL, 8).or(tone.lanewise(ASHR, 16).min(255));
      }
      color.intoArray(pixels, row + x);
    }
  }
}
