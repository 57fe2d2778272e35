package fieldbook.internal.engine.lift;

/**
 * Why a formula cannot be lifted. Its message goes after the place: "Mine.java:12 calls random()".
 */
public final class Unreadable extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Whether its message has its place yet. */
  final boolean placed;

  Unreadable(String reason) {
    this(reason, false);
  }

  Unreadable(String reason, boolean placed) {
    super(reason, null, false, false);
    this.placed = placed;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
