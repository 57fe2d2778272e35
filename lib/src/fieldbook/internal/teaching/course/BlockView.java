package fieldbook.internal.teaching.course;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.editor.EditorLook;
import fieldbook.internal.teaching.lesson.CaptionLayout;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.Scrollable;

/** Shows a part of a lesson's card in Swing. It is as tall as its text needs at its width. */
final class BlockView extends JComponent implements Scrollable {
  private final Function<Float, CaptionLayout.Block> layOut;
  private final float zoom = EditorLook.scaled(100) / 100f;
  private CaptionLayout.Block block = new CaptionLayout.Block(0, 0, ink -> {});

  /** {@code layOut} is given the width that there is. */
  BlockView(Function<Float, CaptionLayout.Block> layOut) {
    this.layOut = layOut;
    addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            layOutAgain();
          }
        });
  }

  void layOutAgain() {
    block = layOut.apply(Math.max(60, getWidth() / zoom));
    revalidate();
    repaint();
  }

  @Override
  public Dimension getPreferredSize() {
    return new Dimension(0, (int) Math.ceil(zoom * block.height()));
  }

  @Override
  protected void paintComponent(Graphics g) {
    CardPainter.on((Graphics2D) g, ink -> block.paint().accept(ink.zoomed(zoom)));
  }

  @Override
  public Dimension getPreferredScrollableViewportSize() {
    return getPreferredSize();
  }

  @Override
  public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
    return EditorLook.scaled(16);
  }

  @Override
  public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
    return visible.height;
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return true;
  }

  @Override
  public boolean getScrollableTracksViewportHeight() {
    return false;
  }
}
