package fieldbook.internal.engine.base;

import org.jspecify.annotations.Nullable;

/** A refusal of what the user gave us. Its message names the cause and the cure. */
public final class BadInput extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public BadInput(String message) {
    super(message);
  }

  public BadInput(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
