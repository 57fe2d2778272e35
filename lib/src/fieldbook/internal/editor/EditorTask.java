package fieldbook.internal.editor;

import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import javax.swing.JComponent;

/**
 * Something to do that the editor shows above the code, such as a lesson's exercise. Closing the
 * editor then saves the text. Swing's thread calls each method.
 */
public interface EditorTask {
  /**
   * Makes what is shown.
   *
   * @param save saves the text, and returns whether it could
   */
  JComponent pane(BooleanSupplier save);

  /** Where the caret starts, as {@code LineCounter.place} gives it. */
  OptionalInt start();

  /** Hears that the editor has closed. */
  void closed();
}
