package fieldbook.internal.editor;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.output.gl.Problem;
import java.awt.BorderLayout;
import java.awt.Color;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;

/** Shows the sketch's mistake under the code, with a button for its fix. */
final class MistakeBar {
  final JPanel panel = new JPanel(new BorderLayout(8, 4));
  private final JTextArea words = new JTextArea();
  private final JButton fix = new JButton();

  MistakeBar(Runnable onFix) {
    words.setEditable(false);
    words.setFocusable(false);
    words.setLineWrap(true);
    words.setWrapStyleWord(true);
    words.setBackground(EditorLook.MISTAKE);
    words.setForeground(new Color(CardPainter.TEXT));
    fix.setFocusable(false);
    fix.addActionListener(event -> onFix.run());
    JPanel below = new JPanel(new BorderLayout());
    below.setOpaque(false);
    below.add(fix, BorderLayout.WEST);
    panel.setBackground(EditorLook.MISTAKE);
    panel.setBorder(
        BorderFactory.createCompoundBorder(
            BorderFactory.createMatteBorder(0, 5, 0, 0, new Color(CardPainter.AMBER)),
            BorderFactory.createEmptyBorder(6, 8, 6, 8)));
    panel.add(words);
    panel.add(below, BorderLayout.SOUTH);
    panel.setVisible(false);
  }

  void show(@Nullable Problem mistake) {
    panel.setVisible(mistake != null);
    if (mistake != null) {
      words.setText(mistake.place() + ": " + mistake.message());
      // Wrapped text that has no width yet asks for a line for each word, and the code would jump.
      words.setSize(panel.getParent().getWidth(), 1);
      Problem.Fix offered = mistake.fix();
      fix.setText((offered == null ? "Go to the line" : offered.label()) + "  (F2)");
      fix.setVisible(offered != null || mistake.line() > 0);
    }
  }
}
