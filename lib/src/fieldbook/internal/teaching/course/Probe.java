package fieldbook.internal.teaching.course;

import fieldbook.internal.teaching.lesson.Lesson;
import java.io.Serializable;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One thing to find out from a fresh load of a sketch: what a method returns, or how a run goes.
 *
 * @param scene the step's settings
 * @param call null for a run
 */
record Probe(List<Lesson.Directive> scene, long seed, @Nullable Call call, double seconds, Aim aim)
    implements Serializable {
  /** What a run is for. */
  enum Aim {
    /** To see that it gets to its end. */
    TRIAL,
    /** A picture of its end, to look at. */
    PORTRAIT,
    READINGS,
    PICTURES;

    boolean isCompared() {
      return this == READINGS || this == PICTURES;
    }

    boolean draws() {
      return this == PORTRAIT || this == PICTURES;
    }
  }

  /** With no {@code inputs}, they are chosen to suit the method. */
  record Call(String method, List<Match.Argument> arguments, List<double[]> inputs)
      implements Serializable {}

  private static final Set<String> SCENE_KEYS =
      Set.of("preset", "set", "ball", "time", "camera", "point");

  static Probe run(Lesson.Step step, long seed, double seconds, Aim aim) {
    return new Probe(
        step.directives().stream().filter(one -> SCENE_KEYS.contains(one.key())).toList(),
        seed,
        null,
        seconds,
        aim);
  }

  Probe calling(Call other) {
    return new Probe(scene, seed, other, seconds, aim);
  }
}
