package fieldbook.internal.editor;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.codeview.CodeArea;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.stage.run.Notices;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.EventQueue;
import java.awt.FlowLayout;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.BadLocationException;
import javax.swing.text.Element;
import org.fife.ui.rsyntaxtextarea.SquiggleUnderlineHighlightPainter;
import org.fife.ui.rtextarea.RTextScrollPane;
import org.jspecify.annotations.Nullable;

/** One file in the editor. It keeps a copy of unsaved text, and notices when the file changes. */
final class Tab {
  final Path file;
  final CodeArea area;
  final JPanel panel = new JPanel(new GridLayout(0, 1));

  private final UnsavedText unsaved;
  private final Notices notices;

  /** The version of the file that the text started from. */
  private FileText base;

  /** Another program's version, and the pane that shows it, until the user has chosen. */
  private @Nullable FileText rival;

  private @Nullable JPanel conflict;
  private @Nullable Object underline;
  private boolean copyIsDue;

  Tab(Path file, Notices notices, Runnable onEdit) {
    this.file = file;
    this.notices = notices;
    base = new FileText(Source.read(file).bytes());
    unsaved = new UnsavedText(file);
    area = EditorLook.codeArea(isCode());
    area.setText(base.text());
    area.discardAllEdits();
    area.setCaretPosition(0);
    panel.add(new RTextScrollPane(area));
    EditorLook.colour(area);
    unsaved.recover(base).ifPresent(this::recover);
    area.getDocument()
        .addDocumentListener(
            new DocumentListener() {
              @Override
              public void insertUpdate(DocumentEvent event) {
                keepCopySoon();
                onEdit.run();
              }

              @Override
              public void removeUpdate(DocumentEvent event) {
                insertUpdate(event);
              }

              @Override
              public void changedUpdate(DocumentEvent event) {}
            });
  }

  private void recover(UnsavedText.Recovered found) {
    if (found.text().equals(base.text())) {
      unsaved.forget();
      return;
    }
    replaceText(found.text());
    notices.say(
        "The text that you had not saved in " + name() + " is back. Ctrl+Z takes it away again.");
    if (found.hasConflict()) {
      showConflict(base);
      base = new FileText(new byte[0]);
    }
  }

  String name() {
    return file.getFileName().toString();
  }

  /** Whether it is Java or Processing, and not a shader. */
  boolean isCode() {
    return AtomicFile.extension(file).matches("java|pde");
  }

  boolean isEdited() {
    return !area.getText().equals(base.text());
  }

  /** The text, as saving it would write it. */
  Source source() {
    return new Source(file, base.encode(area.getText()));
  }

  Source saved() {
    return new Source(file, Objects.requireNonNullElse(rival, base).bytes());
  }

  /** The copy is made as soon as this key has been dealt with. */
  private void keepCopySoon() {
    if (!copyIsDue) {
      copyIsDue = true;
      EventQueue.invokeLater(this::keepCopyIfDue);
    }
  }

  void keepCopyIfDue() {
    if (copyIsDue) {
      keepCopy();
    }
  }

  private void keepCopy() {
    copyIsDue = false;
    if (isEdited()) {
      notices.guard(() -> unsaved.keep(area.getText(), base));
    } else {
      unsaved.forget();
    }
  }

  /** Changes only the part that differs, as one step of undo, so the caret stays where it is. */
  void replaceText(String text) {
    String old = area.getText();
    int start = Arrays.mismatch(old.toCharArray(), text.toCharArray());
    if (start < 0) {
      return;
    }
    int tail = 0;
    while (tail < Math.min(old.length(), text.length()) - start
        && old.charAt(old.length() - 1 - tail) == text.charAt(text.length() - 1 - tail)) {
      tail++;
    }
    area.beginAtomicEdit();
    area.replaceRange(text.substring(start, text.length() - tail), start, old.length() - tail);
    area.endAtomicEdit();
  }

  /** Empty if the file has gone, or is empty because another editor is about to write it. */
  private Optional<FileText> onDisk() {
    try {
      return Optional.of(Files.readAllBytes(file))
          .filter(bytes -> bytes.length > 0)
          .map(FileText::new);
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Takes up what another program has saved. If there is unsaved text too, both are shown. */
  void lookAtFile() {
    FileText known = Objects.requireNonNullElse(rival, base);
    onDisk()
        .filter(now -> !Arrays.equals(now.bytes(), known.bytes()))
        .ifPresent(
            now -> {
              if (isEdited() && !now.text().equals(area.getText())) {
                showConflict(now);
              } else {
                startFrom(now, true);
              }
            });
  }

  /** Shows what the file holds now. Undo still brings back what was there. */
  void takeFile() {
    onDisk().ifPresent(now -> startFrom(now, true));
  }

  private void startFrom(FileText version, boolean withItsText) {
    base = version;
    closeConflict();
    if (withItsText) {
      replaceText(version.text());
    }
    keepCopy();
  }

  private void closeConflict() {
    if (conflict != null) {
      panel.remove(conflict);
      panel.revalidate();
      area.requestFocusInWindow();
    }
    conflict = null;
    rival = null;
  }

  private void showConflict(FileText theirs) {
    closeConflict();
    CodeArea other = EditorLook.codeArea(isCode());
    other.setText(theirs.text());
    other.setEditable(false);
    other.setCaretPosition(0);
    JButton mine = new JButton("Keep mine");
    mine.setMnemonic(KeyEvent.VK_M);
    mine.addActionListener(event -> startFrom(theirs, false));
    JButton take = new JButton("Use this one");
    take.setMnemonic(KeyEvent.VK_U);
    take.addActionListener(event -> startFrom(theirs, true));
    JPanel buttons = new JPanel(new FlowLayout(FlowLayout.LEFT));
    List.of(mine, take).forEach(buttons::add);
    JPanel top = new JPanel(new BorderLayout());
    top.setBorder(BorderFactory.createEmptyBorder(6, 6, 0, 6));
    top.add(
        new JLabel("<html>Another program has saved this version. Yours is above."),
        BorderLayout.NORTH);
    top.add(buttons);
    JPanel pane = new JPanel(new BorderLayout());
    pane.add(top, BorderLayout.NORTH);
    pane.add(new RTextScrollPane(other));
    EditorLook.colour(other);
    rival = theirs;
    conflict = pane;
    panel.add(pane);
    panel.revalidate();
    notices.say(name() + " has been changed by another program. Choose which version to keep.");
  }

  /** Never writes over a version that the user has not seen and turned down. */
  void save() {
    lookAtFile();
    if (rival != null) {
      throw new BadInput(name() + " has not been saved. First choose which version to keep.");
    } else if (Files.exists(file) && !isEdited() && file.toFile().length() > 0) {
      return;
    } else if (Files.exists(file) && !Files.isWritable(file)) {
      throw new Failure(
          name()
              + " is read-only. Your text is kept; to get a copy that you can save, use 'fieldbook new NAME --from SKETCH'.");
    }
    byte[] bytes = source().bytes();
    AtomicFile.write(file, out -> out.write(bytes));
    startFrom(new FileText(bytes), false);
    notices.say("saved " + Folders.brief(file));
  }

  /** A line, counted from 0; past the end, the last. */
  private Element line(int line) {
    Element all = area.getDocument().getDefaultRootElement();
    return all.getElement(Math.min(line, all.getElementCount() - 1));
  }

  /** Underlines a line, counted from 0; -1 for none. */
  void underline(int number) {
    Optional.ofNullable(underline).ifPresent(area.getHighlighter()::removeHighlight);
    underline = null;
    if (number >= 0) {
      try {
        Element line = line(number);
        String text =
            area.getText(line.getStartOffset(), line.getEndOffset() - line.getStartOffset());
        int start = line.getStartOffset() + text.length() - text.stripLeading().length();
        underline =
            area.getHighlighter()
                .addHighlight(
                    Math.min(start, line.getEndOffset() - 1),
                    line.getEndOffset() - 1,
                    new SquiggleUnderlineHighlightPainter(new Color(CardPainter.AMBER)));
      } catch (BadLocationException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  /** A bar that appears under the code may have covered the caret. */
  void keepCaretInSight() {
    scrollTo(caret -> caret);
  }

  /** Shows the lines that follow the caret, and a few before it. */
  void scrollCaretToTop() {
    scrollTo(
        caret -> new Rectangle(0, caret.y - 3 * caret.height, 1, area.getVisibleRect().height));
  }

  /** Waits for the layout, and then shows the part that {@code around} makes of the caret's. */
  private void scrollTo(UnaryOperator<Rectangle> around) {
    EventQueue.invokeLater(
        () -> {
          try {
            Optional.ofNullable(area.modelToView2D(area.getCaretPosition()))
                .ifPresent(caret -> area.scrollRectToVisible(around.apply(caret.getBounds())));
          } catch (BadLocationException e) {
            throw new IllegalStateException(e);
          }
        });
  }

  /** Puts the caret at the end of a line, counted from 0. */
  void goTo(int number) {
    area.setCaretPosition(line(number).getEndOffset() - 1);
  }
}
