package fieldbook.internal.stage.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LightGovernorTest {
  /** For each of so many frames, whether it is full, when the two kinds take these milliseconds. */
  private static List<Boolean> run(int frames, long full, long plain, boolean software) {
    LightGovernor lightGovernor = new LightGovernor();
    List<Boolean> levels = new ArrayList<>();
    for (long now = 0;
        levels.size() < frames;
        now += 1_000_000 * (levels.get(levels.size() - 1) ? full : plain)) {
      levels.add(lightGovernor.affordsFull(now, software));
    }
    return levels;
  }

  @Test
  void aFastWindowKeepsTheFullLight() {
    assertThat(run(1000, 17, 17, false)).containsOnly(true);
  }

  @Test
  void softwareNeverTriesIt() {
    assertThat(run(1000, 500, 10, true)).containsOnly(false);
  }

  @Test
  void aSlowWindowDropsItAndTriesAgainEverMoreRarely() {
    List<Boolean> levels = run(20_000, 80, 17, false);
    assertThat(levels.subList(10, 200)).containsOnly(false);
    assertThat(levels.subList(200, 20_000).stream().filter(full -> full).count())
        .isBetween(8L, 40L);
  }
}
