package fieldbook.internal.stage.run;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.scene.settings.Change;
import fieldbook.internal.scene.settings.SceneClock;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LongTakeTest {
  /** A slider is moved in every frame for an hour, and each minute another one once. */
  @Test
  void itStaysSmallAndKeepsEveryOutcomeAndItsLastMinutes() {
    Take take = new Take();
    int frames = 60 * 3600;
    for (int frame = 0; frame <= frames; frame++) {
      Change change = new Change(frame / 60.0, SceneClock.stepsBefore(frame / 60.0));
      change.params.put("busy", (double) frame);
      if (frame % 3600 == 7) {
        change.params.put("minute " + frame / 3600, 1.0);
      }
      take.add(change);
    }
    assertThat(take.exact).isFalse();
    assertThat(take.past().stream().mapToInt(Change::weight).sum())
        .isLessThanOrEqualTo(Take.MOST_VALUES + 1);
    Map<String, Object> outcome = new HashMap<>();
    take.past().forEach(change -> outcome.putAll(change.params));
    assertThat(outcome).hasSize(61).containsEntry("busy", (double) frames);
    assertThat(take.past())
        .allMatch(change -> change.params.get("busy").equals(Math.rint(change.time * 60)));
    assertThat(take.past().stream().filter(change -> change.time > 3540)).hasSize(3600);
  }
}
