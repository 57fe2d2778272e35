package fieldbook.internal.host.load;

/**
 * Stands in for the end of the program. An Error, so that a catch of Exception does not swallow it.
 */
final class ExitSignal extends Error {
  private static final long serialVersionUID = 1;

  ExitSignal(String call) {
    super(call + " would end Fieldbook too, so it was stopped; to end the sketch, call exit()");
  }
}
