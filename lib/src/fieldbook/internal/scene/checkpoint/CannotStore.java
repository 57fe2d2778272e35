package fieldbook.internal.scene.checkpoint;

/** The sketch holds something that cannot be written as bytes, or the bytes do not fit this run. */
public final class CannotStore extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** {@code what} completes "it holds …". */
  public CannotStore(String what) {
    super(what);
  }
}
