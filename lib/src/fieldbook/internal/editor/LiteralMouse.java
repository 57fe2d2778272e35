package fieldbook.internal.editor;

import fieldbook.internal.engine.base.SourcePieces;
import fieldbook.internal.host.codeview.NumberDrag;
import java.awt.Color;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import javax.swing.JColorChooser;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.colorchooser.AbstractColorChooserPanel;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.jspecify.annotations.Nullable;

/** With Ctrl held, a number can be dragged and a colour picked. Each is one edit for undo. */
final class LiteralMouse extends MouseAdapter {
  private final RSyntaxTextArea area;

  /** Starts the quick way to show a drag in the picture, for the literal at an offset. */
  private final IntFunction<Optional<NumberDrag>> startDrag;

  private final BooleanSupplier isLooping;
  private SourcePieces.@Nullable Piece held;
  private Optional<NumberDrag> drag = Optional.empty();
  private int pressX;
  private int length;

  LiteralMouse(
      RSyntaxTextArea area,
      IntFunction<Optional<NumberDrag>> startDrag,
      BooleanSupplier isLooping) {
    this.area = area;
    this.startDrag = startDrag;
    this.isLooping = isLooping;
    area.addMouseListener(this);
    area.addMouseMotionListener(this);
  }

  boolean isDragging() {
    return held != null;
  }

  @Override
  public void mousePressed(MouseEvent event) {
    if ((event.getModifiersEx() & EditorLook.commandKey()) == 0 || held != null) {
      return;
    }
    int at = area.viewToModel2D(event.getPoint());
    for (SourcePieces.Piece piece : SourcePieces.of(area.getText())) {
      if (piece.start() <= at && at <= piece.end()) {
        length = piece.text().length();
        if (piece.kind() == SourcePieces.Kind.COLOUR) {
          pick(piece);
          return;
        } else if (piece.kind() == SourcePieces.Kind.NUMBER) {
          drag = startDrag.apply(piece.start());
          held = piece;
          pressX = event.getX();
          area.beginAtomicEdit();
          return;
        }
      }
    }
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    SourcePieces.Piece number = held;
    if (number != null) {
      String moved = NumberDrag.moved(number.text(), event.getX() - pressX);
      // a--1 is not a - -1.
      boolean afterMinus = area.getText().startsWith("-", number.start() - 1);
      replace(number, afterMinus && moved.startsWith("-") ? " " + moved : moved);
      drag.ifPresent(live -> live.move(event.getX() - pressX, isLooping.getAsBoolean()));
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    if (held != null) {
      area.setCaretPosition(held.start() + length);
      held = null;
      area.endAtomicEdit();
      drag.ifPresent(NumberDrag::end);
    }
  }

  private void replace(SourcePieces.Piece literal, String text) {
    if (!area.getText().substring(literal.start(), literal.start() + length).equals(text)) {
      area.replaceRange(text, literal.start(), literal.start() + length);
      length = text.length();
    }
    area.setCaretPosition(literal.start() + length);
  }

  private void pick(SourcePieces.Piece colour) {
    JColorChooser chooser = new JColorChooser();
    // Of Swing's five pages, the second is the usual square of shades beside a bar of hues.
    AbstractColorChooserPanel[] pages = chooser.getChooserPanels();
    pages[1].setColorTransparencySelectionEnabled(false);
    Arrays.stream(pages).filter(page -> page != pages[1]).forEach(chooser::removeChooserPanel);
    chooser.setPreviewPanel(new JPanel());
    chooser.setColor(new Color(NumberDrag.rgb(colour.text())));
    String start = colour.text().substring(0, colour.text().length() - 6);
    chooser
        .getSelectionModel()
        .addChangeListener(
            event ->
                replace(colour, start + "%06X".formatted(chooser.getColor().getRGB() & 0xffffff)));
    area.beginAtomicEdit();
    JDialog dialog =
        JColorChooser.createDialog(
            area,
            "Pick a colour",
            true,
            chooser,
            null,
            cancelled -> replace(colour, colour.text()));
    dialog.setVisible(true);
    dialog.dispose();
    area.endAtomicEdit();
  }
}
