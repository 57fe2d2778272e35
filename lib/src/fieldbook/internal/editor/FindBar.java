package fieldbook.internal.editor;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTextField;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rtextarea.SearchContext;
import org.fife.ui.rtextarea.SearchEngine;

/** Ctrl+F: finds and replaces text in the tab that is showing. */
final class FindBar {
  final JToolBar bar = new JToolBar();
  private final JTextField wanted = new JTextField(12);
  private final JTextField replacement = new JTextField(12);
  private final JLabel result = new JLabel();
  private final Supplier<RSyntaxTextArea> area;

  FindBar(Supplier<RSyntaxTextArea> area) {
    this.area = area;
    JButton replace = new JButton("Replace all");
    replace.addActionListener(
        event ->
            result.setText(
                " " + SearchEngine.replaceAll(area.get(), search()).getCount() + " replaced"));
    wanted.addActionListener(
        event ->
            result.setText(SearchEngine.find(area.get(), search()).wasFound() ? "" : " Not found"));
    List.of(
            new JLabel(" Find "),
            wanted,
            new JLabel("  Replace with "),
            replacement,
            replace,
            result)
        .forEach(bar::add);
    bar.registerKeyboardAction(
        event -> close(),
        KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
        JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
    bar.setVisible(false);
  }

  private SearchContext search() {
    SearchContext search = new SearchContext(wanted.getText(), true);
    search.setReplaceWith(replacement.getText());
    search.setSearchWrap(true);
    return search;
  }

  void open() {
    Optional.ofNullable(area.get().getSelectedText()).ifPresent(wanted::setText);
    bar.setVisible(true);
    wanted.selectAll();
    wanted.requestFocusInWindow();
  }

  private void close() {
    bar.setVisible(false);
    SearchEngine.markAll(area.get(), new SearchContext(""));
    area.get().requestFocusInWindow();
  }
}
