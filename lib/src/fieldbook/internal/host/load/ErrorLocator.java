package fieldbook.internal.host.load;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.mistakes.RuntimeMistakes;
import fieldbook.internal.output.gl.Problem;
import fieldbook.internal.window.ui.ProcessingHooks;
import java.awt.HeadlessException;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.Objects;

/** Puts what a sketch has thrown into words, at its line. */
final class ErrorLocator {
  private ErrorLocator() {}

  static SketchError of(Throwable thrown, Build build) {
    Throwable cause = thrown;
    while ((cause instanceof ExceptionInInitializerError
            || cause instanceof ProcessingHooks.Escaped
            || cause instanceof InvocationTargetException)
        && cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (cause instanceof SketchError mistake) {
      return mistake;
    }
    String message = describe(cause);
    Throwable reason = cause;
    return Arrays.stream(cause.getStackTrace())
        .filter(frame -> SketchLoader.owns(build, frame))
        .findFirst()
        .map(frame -> build.problem(frame.getFileName(), frame.getLineNumber(), message))
        .map(problem -> new SketchError(inPlainWords(problem, reason), reason))
        .orElseGet(() -> build.mistake(message, reason));
  }

  private static Problem inPlainWords(Problem raw, Throwable thrown) {
    return RuntimeMistakes.explain(thrown, raw.source())
        .map(
            words ->
                new Problem(raw.file(), raw.line(), raw.source(), words)
                    .followedBy("Java says: " + raw.message()))
        .orElse(raw);
  }

  private static String describe(Throwable thrown) {
    String text = Objects.requireNonNullElse(thrown.getMessage(), "");
    if (thrown instanceof OutOfMemoryError) {
      return "out of memory; does a list grow with every frame? If not, use smaller settings, or give Java more with JAVA_OPTS=-Xmx8g";
    } else if (thrown instanceof StackOverflowError) {
      return "StackOverflowError: this calls itself too deeply; does its recursion ever end?";
    } else if (thrown instanceof HeadlessException) {
      return "this opens a second window, and a render has none; use 'fieldbook run', or leave this line out";
    } else if (thrown instanceof NoClassDefFoundError && !text.contains(" ")) {
      return "the class "
          + text.replace('/', '.')
          + " is missing; install its library in Processing's Contribution Manager, or put its jar in the sketch's code/ folder";
    } else if (thrown instanceof IllegalStateException && text.contains("() cannot be used here")) {
      return text.replaceFirst("\\(\\).*", "") + "() belongs in settings(); move this line there";
    }
    boolean ours =
        thrown instanceof BadInput
            || thrown instanceof Failure
            || thrown instanceof Watchdog.Stuck
            || thrown instanceof ExitSignal;
    return ours ? text : thrown.getClass().getSimpleName() + (text.isEmpty() ? "" : ": " + text);
  }
}
