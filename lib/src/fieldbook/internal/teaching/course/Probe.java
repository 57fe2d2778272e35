package fieldbook.internal.teaching.course;

import fieldbook.internal.teaching.lesson.Lesson;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One thing to find out from a fresh load of a sketch: what a method returns, or how a run goes.
 *
 * @param scene the step's settings
 * @param call null for a run
 */
record Probe(
    List<Lesson.Directive> scene,
    long seed,
    Parameters parameters,
    @Nullable Call call,
    double seconds,
    Aim aim)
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

  /** With no {@code inputs}, they are chosen to suit the method and the input set. */
  record Call(
      String method, List<MatchCheck.Argument> arguments, InputSet inputSet, List<double[]> inputs)
      implements Serializable {}

  /**
   * The values that the sketch's parameters are to have.
   *
   * @param variation 0 for the step's values, and 1 or 2 for other ones
   * @param formula what the check asks about; a parameter that it names is left to the sketch
   * @param values null if {@link ParameterValues} is to choose them
   */
  record Parameters(int variation, String formula, @Nullable Map<String, String> values)
      implements Serializable {
    /** Those that the sketch and the step give. */
    static final Parameters OWN = new Parameters(0, "", Map.of());
  }

  private static final Set<String> SCENE_KEYS =
      Set.of("preset", "set", "ball", "time", "camera", "point");

  static Probe run(Lesson.Step step, long seed, double seconds, Aim aim) {
    return new Probe(
        step.directives().stream().filter(one -> SCENE_KEYS.contains(one.key())).toList(),
        seed,
        Parameters.OWN,
        null,
        seconds,
        aim);
  }

  /** For a picture of the sketch, one second into a step. */
  static Probe portrait(Lesson.Step step) {
    return run(step, 1, 1, Aim.PORTRAIT);
  }

  Probe calling(Call other) {
    return new Probe(scene, seed, parameters, other, seconds, aim);
  }

  Probe with(Parameters other) {
    return new Probe(scene, seed, other, call, seconds, aim);
  }

  /** For a student's sketch, which gets the very inputs and parameters that the teacher's had. */
  Probe repeating(Outcome teachers) {
    Probe same =
        with(new Parameters(parameters.variation(), parameters.formula(), teachers.parameters()));
    return call == null
        ? same
        : same.calling(
            new Call(call.method(), call.arguments(), call.inputSet(), teachers.inputs()));
  }
}
