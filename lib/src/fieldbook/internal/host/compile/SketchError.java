package fieldbook.internal.host.compile;

import fieldbook.internal.output.gl.Problem;
import org.jspecify.annotations.Nullable;

/** A sketch that does not compile, or that has thrown. */
public final class SketchError extends RuntimeException {
  private static final long serialVersionUID = 1;

  public final transient Problem problem;

  public SketchError(Problem problem) {
    this(problem, null);
  }

  public SketchError(Problem problem, @Nullable Throwable cause) {
    super(problem.toString(), cause);
    this.problem = problem;
  }
}
