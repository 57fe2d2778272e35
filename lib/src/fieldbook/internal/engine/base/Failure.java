package fieldbook.internal.engine.base;

/** A failure that is not the input's fault, such as a full disk, with a message fit for users. */
public final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Failure(String message) {
    super(message);
  }

  public Failure(String message, Throwable cause) {
    super(message, cause);
  }
}
