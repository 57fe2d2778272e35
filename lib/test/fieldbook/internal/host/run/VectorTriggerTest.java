package fieldbook.internal.host.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class VectorTriggerTest {
  /**
   * The second in which a window that draws so many frames in each first wants the vector loops; -1
   * for never.
   */
  private static int firstWanted(int cores, int... rates) {
    VectorTrigger pace = new VectorTrigger();
    for (int second = 0; second < rates.length; second++) {
      for (int frame = 0; frame < rates[second]; frame++) {
        if (pace.wantsVectorKernels(
            (long) ((second + (double) frame / rates[second]) * 1e9), 60, cores)) {
          return second;
        }
      }
    }
    return -1;
  }

  @Test
  void vectorsWaitForANeedWhereCoresAreFew() {
    assertThat(firstWanted(8, 60)).isZero();
    assertThat(firstWanted(2, 10, 40, 60, 60, 60, 60)).isEqualTo(-1);
    assertThat(firstWanted(2, 10, 20, 30, 30, 30)).isEqualTo(3);
    assertThat(firstWanted(2, 10, 40, 60, 60, 60, 20, 20)).isEqualTo(6);
  }
}
