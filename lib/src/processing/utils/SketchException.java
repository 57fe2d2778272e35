package processing.utils;

/**
 * Named by Processing's preprocessor, but in an artifact that Maven Central lacks. Never thrown.
 */
public class SketchException extends Exception {
  private static final long serialVersionUID = 1;
}
