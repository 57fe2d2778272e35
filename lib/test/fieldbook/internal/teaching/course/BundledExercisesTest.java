package fieldbook.internal.teaching.course;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.teaching.lesson.Lesson;
import fieldbook.internal.teaching.lesson.LessonFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each exercise of each lesson, with its starter, another right answer, and two plausible wrong
 * ones.
 */
class BundledExercisesTest {
  private static final String ANSWERS =
      """
      Metaballs: Exercise: one ball's influence
        (r * r) / (d * d) => pow(r / d, 2)
        (r * r) / (d * d) => r / d / 2
        (r * r) / (d * d) => r * r / d * d
      Metaballs: Exercise: add them up
        sum += ball.negative ? -influence(d, ball.r) : influence(d, ball.r) => sum = sum + (ball.negative ? -1 : 1) * sq(ball.r / d)
        sum += ball => sum = ball
        ball.negative ? -influence => ball.negative ? influence
      Metaballs: Exercise: from signs to a case
        values[c] > level ? 0 : 1 << c => values[c] <= level ? (int) pow(2, c) : 0
        ? 0 : 1 << c => ? 1 << c : 0
        1 << c => 8 >> c
      Metaballs: Exercise: interpolate
        (level - a) / (b - a) => norm(level, a, b)
        (level - a) / (b - a) => (b - level) / (b - a)
        (level - a) / (b - a) => (level - a) / abs(b - a)
      LightBlobs: Exercise: one light's energy
        Math.sqrt(dx * dx + dy * dy) => mag(dx, dy)
        Math.sqrt(dx * dx + dy * dy) => (double) (dx + dy)
        min(1100, (int) => max(0, (int)
      LightBlobs: Exercise: look it up
        abs(x - lightX) => max(x, lightX) - min(x, lightX)
        abs(y - lightY) => y - lightY
        [abs(y - lightY)][abs(x - lightX)] => [abs(x - lightX)][abs(y - lightY)]
      Particles: Exercise: one step
        place.add(PVector.mult(velocity, dt)) => place.set(place.x + dt * velocity.x, place.y + dt * velocity.y)
        PVector.mult(velocity, dt) => velocity.mult(dt)
        velocity.y += pull * dt => velocity.y += pull
      Particles: Exercise: births
        for (; owed >= 1; owed--) => while (owed > 1 && --owed > 0)
        for (; owed >= 1; owed--) => if (owed-- >= 1)
        for (; owed >= 1; owed--) => int whole = (int) owed; owed = 0; for (int i = 0; i < whole; i++)
      Ripple: Exercise: the height
        (r / wavelength - p) => (r / wavelength + 1 - p)
        (r / wavelength - p) => (r / wavelength + p)
        r < reach ? => true ?
      Ripple: Exercise: the normal
        new PVector(-slopeX, -slopeY, 1).normalize() => new PVector(1, 0, slopeX).cross(new PVector(0, 1, slopeY)).normalize()
        -slopeX, -slopeY => slopeX, slopeY
        1).normalize() => 1)
      Blobs3D: Exercise: from signs to a case
        bits += values => bits |= values
        c < 8; c++) {¶      bits => c < 4; c++) {¶      bits
        ? 1 << c : 0 => ? 2 ^ c : 0
      Blobs3D: Exercise: interpolate
        lerp(p, q, (level - a) / (b - a)) => lerp(q, p, (level - b) / (a - b))
        lerp(p, q, (level - a) => lerp(q, p, (level - a)
        (level - a) / (b - a) => level / (a + b)
      Sculpt: Exercise: a ring
        mag(mag(x, z) - big, y) => dist(mag(x, z), y, big, 0)
        mag(x, z) - big, y => mag(x, y) - big, z
        r - mag(mag(x, z) - big, y) => mag(mag(x, z) - big, y) - r
      Sculpt: Exercise: a cut
        min(a, -b) => -max(-a, b)
        min(a, -b) => a - b
        min(a, -b) => max(a, -b)
      Trails: Exercise: one tick
        max(sample - fade, min(field, 3)) => constrain(field, sample - fade, 3)
        max(sample - fade, min(field, 3)) => min(sample - fade + field, 3)
        max(sample - fade, min(field, 3)) => max(sample, min(field, 3)) - fade
      Trails: Exercise: the memory
        tick(grid[i][j], field, 0.06) => max(grid[i][j] - 0.06, min(3, field))
        = tick(grid[i][j], => += tick(0,
        tick(grid[i][j], field, => tick(field, grid[i][j],
      """;

  @TempDir Path folder;

  static Stream<Arguments> exercises() {
    return Stream.of(
            "Metaballs", "LightBlobs", "Particles", "Ripple", "Blobs3D", "Trails", "Sculpt")
        .flatMap(
            name -> {
              Lesson lesson = LessonFile.read(Path.of("data/lessons", name + ".md"));
              List<Lesson.Step> steps =
                  lesson.steps().stream()
                      .filter(step -> step.first("exercise").isPresent())
                      .toList();
              assertThat(steps).as(name).hasSizeGreaterThanOrEqualTo(2);
              return steps.stream()
                  .map(
                      step ->
                          Arguments.of(
                              name + ": " + step.title(), new Exercise(lesson, List.of(step))));
            });
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("exercises")
  void onlyARightAnswerPasses(String title, Exercise exercise) {
    List<String> edits =
        ANSWERS
            .lines()
            .dropWhile(line -> !line.equals(title))
            .skip(1)
            .limit(3)
            .map(line -> line.strip().replace('¶', '\n'))
            .toList();
    assertThat(edits).hasSize(3);
    Verdict starter =
        exercise.mark(Starter.place(Builder.of(exercise.sketch), folder), Exams.HERE, false);
    assertThat(starter.kind()).as(starter.detail()).isEqualTo(Verdict.Kind.WRONG);
    Verdict right = Exams.markEdited(exercise, edits.get(0), folder);
    assertThat(right.kind()).as(right.detail()).isEqualTo(Verdict.Kind.RIGHT);
    for (String wrong : edits.subList(1, 3)) {
      Verdict verdict = Exams.markEdited(exercise, wrong, folder);
      assertThat(verdict.kind()).as(wrong).isIn(Verdict.Kind.WRONG, Verdict.Kind.CRASHED);
      assertThat(verdict.passed()).as(wrong).isLessThan(exercise.checks());
    }
  }
}
