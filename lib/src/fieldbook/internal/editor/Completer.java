package fieldbook.internal.editor;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.mistakes.Imports;
import fieldbook.internal.manual.ReferenceEntry;
import fieldbook.internal.manual.ReferenceSite;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JEditorPane;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.fife.ui.autocomplete.AutoCompletion;
import org.fife.ui.autocomplete.BasicCompletion;
import org.fife.ui.autocomplete.Completion;
import org.fife.ui.autocomplete.DefaultCompletionProvider;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;

/** Completes names in one tab, and opens their entries in the reference. */
final class Completer extends AutoCompletion {
  private final Tab tab;
  private final Suggestions suggestions;
  private final Supplier<String> sketch;

  private final class Choice extends BasicCompletion {
    final Suggestions.Suggestion suggestion;

    Choice(Suggestions.Suggestion suggestion) {
      super(getCompletionProvider(), suggestion.name());
      this.suggestion = suggestion;
    }

    @Override
    public String getSummary() {
      return suggestion.entry().map(entry -> ReferenceSite.html(entry, false)).orElse(toString());
    }

    @Override
    public String toString() {
      return suggestion.name()
          + (suggestion.detail().startsWith("(") ? "" : "  ")
          + suggestion.detail();
    }
  }

  /** {@code sketch} gives the text of all the sketch's files. */
  Completer(Tab tab, Suggestions suggestions, Supplier<String> sketch) {
    super(new DefaultCompletionProvider());
    this.tab = tab;
    this.suggestions = suggestions;
    this.sketch = sketch;
    setCompletionProvider(
        new DefaultCompletionProvider() {
          @Override
          protected List<Completion> getCompletionsImpl(JTextComponent area) {
            String typed = getAlreadyEnteredText(area);
            return possibleAt(area.getCaretPosition() - typed.length()).stream()
                .filter(one -> one.name().regionMatches(true, 0, typed, 0, typed.length()))
                .<Completion>map(Choice::new)
                .collect(Collectors.toCollection(ArrayList::new));
          }

          /** A dot opens the list, unless it is in a number, an import, a string or a comment. */
          @Override
          public boolean isAutoActivateOkay(JTextComponent area) {
            String before =
                area.getText()
                    .substring(0, Math.min(area.getCaretPosition() + 1, area.getText().length()));
            String line = before.substring(before.stripTrailing().lastIndexOf('\n') + 1);
            return area.getText().startsWith(".", area.getCaretPosition())
                && !line.matches(
                    "(?s)\\s*(import\\b|\\*|/\\*).*|.*//.*|.*\\b\\d+\\.|.*\\W(?<!\\))\\.")
                && line.chars().filter(one -> one == '"').count() % 2 == 0;
          }
        });
    setAutoActivationEnabled(true);
    setAutoActivationDelay(150);
    setAutoCompleteSingleChoices(false);
    setShowDescWindow(true);
    setDescriptionWindowSize(EditorLook.scaled(380), EditorLook.scaled(400));
    setChoicesWindowSize(EditorLook.scaled(280), EditorLook.scaled(220));
    install(tab.area);
  }

  private List<Suggestions.Suggestion> possibleAt(int offset) {
    return suggestions.after(tab.area.getText().substring(0, offset), sketch.get());
  }

  /** Choosing a type also adds its import. */
  @Override
  protected void insertCompletion(Completion chosen, boolean typedBracket) {
    RSyntaxTextArea area = tab.area;
    area.beginAtomicEdit();
    super.insertCompletion(chosen, typedBracket);
    if (chosen instanceof Choice choice) {
      choice
          .suggestion
          .type()
          .map(
              type ->
                  Imports.lineFor(
                      type,
                      Sketch.isPde(tab.file) ? sketch.get() : area.getText(),
                      Sketch.isPde(tab.file)))
          .ifPresent(line -> area.insert(line, Imports.place(area.getText())));
    }
    area.endAtomicEdit();
  }

  /** Opens the entry for the name at the caret. */
  void explain() {
    String text = tab.area.getText();
    int caret = tab.area.getCaretPosition();
    MatchResult word =
        Pattern.compile("\\w+")
            .matcher(text)
            .results()
            .filter(one -> one.start() <= caret && caret <= one.end())
            .findFirst()
            .orElseThrow(() -> new BadInput("put the caret in a name, and then press F1"));
    ReferenceEntry entry =
        possibleAt(word.start()).stream()
            .filter(one -> one.name().equals(word.group()))
            .flatMap(one -> one.entry().stream())
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInput(
                        word.group()
                            + " is not in Fieldbook's reference. Processing's own names are at processing.org/reference"));
    JEditorPane page = new JEditorPane("text/html", ReferenceSite.html(entry, true));
    page.putClientProperty(JEditorPane.HONOR_DISPLAY_PROPERTIES, true);
    page.setEditable(false);
    page.setCaretPosition(0);
    JDialog dialog = new JDialog(SwingUtilities.getWindowAncestor(tab.area), entry.name());
    dialog.setDefaultCloseOperation(JDialog.DISPOSE_ON_CLOSE);
    dialog
        .getRootPane()
        .registerKeyboardAction(
            event -> dialog.dispose(),
            KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
            JComponent.WHEN_IN_FOCUSED_WINDOW);
    dialog.add(new JScrollPane(page));
    dialog.setSize(EditorLook.scaled(640), EditorLook.scaled(600));
    dialog.setLocationRelativeTo(tab.area);
    dialog.setVisible(true);
  }
}
