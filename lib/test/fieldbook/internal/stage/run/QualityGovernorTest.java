package fieldbook.internal.stage.run;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.output.gl.Quality;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The governor, on imaginary machines whose frames take a known time, give or take a fifth. */
class QualityGovernorTest {
  private static final List<Quality> SOFTWARE = QualityGovernor.ladder(true, true, 720);
  private static final List<Quality> PROJECTOR = QualityGovernor.ladder(false, true, 2160);

  /** The quality of each of 20,000 frames. The times are in milliseconds. */
  private static List<Quality> run(
      List<Quality> ladder, double otherTime, ToDoubleFunction<Quality> pixelTime) {
    QualityGovernor governor = new QualityGovernor();
    governor.setLadder(ladder, Quality.FULL);
    Random noise = new Random(1);
    List<Quality> chosen = new ArrayList<>();
    while (chosen.size() < 20_000) {
      chosen.add(governor.quality());
      double pixels =
          1e6 * pixelTime.applyAsDouble(governor.quality()) * noise.nextDouble(0.8, 1.2);
      double other = 1e6 * otherTime * noise.nextDouble(0.8, 1.2);
      governor.frameTook((long) (pixels + other), (long) pixels, QualityGovernor.USUAL_BUDGET);
    }
    return chosen;
  }

  private static double area(Quality quality) {
    return quality.scale() * quality.scale() * (quality.smoothed() ? 3 : 1);
  }

  private static long changes(List<Quality> chosen) {
    return IntStream.range(1, chosen.size())
        .filter(i -> !chosen.get(i).equals(chosen.get(i - 1)))
        .count();
  }

  @Test
  void aFastWindowKeepsTheFullQuality() {
    assertThat(run(PROJECTOR, 4, quality -> 8)).containsOnly(Quality.FULL);
  }

  @Test
  void softwareNeverMovesUnderTheFullLight() {
    assertThat(run(SOFTWARE, 1, quality -> 1)).containsOnly(Quality.PLAIN);
  }

  @Test
  void everyMachineSoonSettlesWithinTheBudgetAndNotFarBelowIt() {
    for (double fullSize = 20; fullSize < 110; fullSize *= 1.1) {
      double cost = fullSize;
      List<Quality> chosen = run(SOFTWARE, 10, quality -> cost * area(quality));
      assertThat(changes(chosen)).as("at %s ms", cost).isLessThan(8);
      assertThat(10 + cost * area(chosen.get(300))).as("at %s ms", cost).isBetween(16.0, 28.0);
    }
  }

  @Test
  void aWeakCardOnALargeScreenGivesUpPixelsBeforeTheLight() {
    Quality settled = run(PROJECTOR, 5, quality -> 40 * area(quality)).get(1000);
    assertThat(settled.fullLight()).isTrue();
    assertThat(settled.scale()).isBetween(0.5f, 0.72f);
  }

  @Test
  void aSketchThatIsSlowByItselfIsNotBlurred() {
    assertThat(run(SOFTWARE, 200, quality -> 30 * area(quality)).get(1000).scale()).isEqualTo(1);
  }

  @Test
  void aStepThatCostsMoreThanExpectedIsTriedEverMoreRarely() {
    List<Quality> chosen = run(SOFTWARE, 10, quality -> quality.scale() > 0.6f ? 30 : 3);
    assertThat(changes(chosen)).isBetween(4L, 20L);
    assertThat(changes(chosen.subList(6000, 20_000))).isLessThanOrEqualTo(4);
  }
}
