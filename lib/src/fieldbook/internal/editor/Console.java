package fieldbook.internal.editor;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import javax.swing.JTextArea;
import org.apache.commons.io.output.TeeOutputStream;

/** What the sketch prints and what Fieldbook says. The terminal gets it all too. */
final class Console {
  /** A sketch may print in every frame, so only the last characters are kept. */
  private static final int KEPT = 20_000;

  final JTextArea area = new JTextArea();
  private final PrintStream terminal = System.out;
  private final StringBuilder pending = new StringBuilder();

  Console() {
    area.setEditable(false);
    area.setLineWrap(true);
    area.setWrapStyleWord(true);
    area.setFont(EditorLook.codeFont().deriveFont((float) EditorLook.scaled(12)));
    area.setBackground(EditorLook.PAPER);
    ByteArrayOutputStream heard =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void flush() {
            add(toString(Charset.defaultCharset()));
            reset();
          }
        };
    System.setOut(
        new PrintStream(new TeeOutputStream(terminal, heard), true, Charset.defaultCharset()));
  }

  /** Any thread may call this. */
  void add(String text) {
    synchronized (pending) {
      pending.append(text);
      if (pending.length() > 2 * KEPT) {
        pending.delete(0, pending.length() - KEPT);
      }
    }
  }

  void update() {
    String text;
    synchronized (pending) {
      text = pending.toString();
      pending.setLength(0);
    }
    if (!text.isEmpty()) {
      area.append(text);
      area.replaceRange("", 0, Math.max(0, area.getDocument().getLength() - KEPT));
      area.setCaretPosition(area.getDocument().getLength());
    }
  }

  void close() {
    System.setOut(terminal);
  }
}
