package fieldbook.host.compile;

import fieldbook.base.Internal;
import fieldbook.stage.gl.Problem;
import org.jspecify.annotations.Nullable;

/** A sketch that does not compile, or that has thrown. */
@Internal
public final class Mistake extends RuntimeException {
  private static final long serialVersionUID = 1;

  public final transient Problem problem;

  public Mistake(Problem problem) {
    this(problem, null);
  }

  public Mistake(Problem problem, @Nullable Throwable cause) {
    super(problem.toString(), cause);
    this.problem = problem;
  }
}
