package fieldbook.internal.host.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;

class StillnessTimerTest {
  private static final long FRAME = 20_000_000;

  /** The frames, of 3,000 in a minute, at which the picture is refined. */
  private static List<Integer> refinements(IntPredicate changes, IntPredicate input) {
    StillnessTimer stillness = new StillnessTimer();
    List<Integer> refined = new ArrayList<>();
    long start = 1000 * FRAME;
    stillness.restart(start);
    for (int frame = 0; frame < 3000; frame++) {
      long now = start + frame * FRAME;
      if (input.test(frame)) {
        stillness.input(now);
      }
      if (changes.test(frame)) {
        stillness.pictureChanged(now);
      } else if (!stillness.isRefined() && stillness.isTimeToRefine(now)) {
        stillness.noteRefined(true);
        refined.add(frame);
      } else {
        stillness.pictureIsSame();
      }
    }
    return refined;
  }

  @Test
  void aPictureIsRefinedAQuarterOfASecondAfterEachOfTheUsersChanges() {
    IntPredicate everyTwoSeconds = frame -> frame % 100 == 0;
    assertThat(refinements(everyTwoSeconds, everyTwoSeconds)).hasSize(30).startsWith(13, 113);
  }

  @Test
  void aSketchThatTicksByItselfDoesNotFlicker() {
    assertThat(refinements(frame -> frame % 50 == 0, frame -> false)).hasSize(1);
  }

  @Test
  void movingTheMouseDelaysARefinementButDoesNotUndoIt() {
    assertThat(refinements(frame -> false, frame -> frame <= 100 || frame > 500))
        .containsExactly(113);
  }
}
