package fieldbook.internal.editor;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.BoxLayout;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;

/** Where the editor's parts lie in its window. */
final class EditorFrame {
  private static final int WIDTH = 940;
  private static final float ASSIGNMENT_SHARE = 0.35f;

  final JFrame frame = new JFrame();
  final JTabbedPane tabs = new JTabbedPane();
  final JLabel status = EditorLook.plain(new JLabel(" "));
  private final JToolBar tools = new JToolBar();
  private final Box underCode = new Box(BoxLayout.Y_AXIS);
  private final JScrollPane side;
  private final JPanel work = new JPanel(new BorderLayout());
  private final List<KeyStroke> keys = new ArrayList<>();

  EditorFrame(JComponent controls, JComponent console, Runnable onClose) {
    side = new JScrollPane(controls);
    side.setHorizontalScrollBarPolicy(JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
    side.setPreferredSize(new Dimension(EditorLook.scaled(190), 0));
    side.getVerticalScrollBar().setUnitIncrement(16);
    side.setVisible(false);
    tabs.setFocusable(false);
    JPanel code = new JPanel(new BorderLayout());
    code.add(tabs);
    code.add(underCode, BorderLayout.SOUTH);
    code.setMinimumSize(new Dimension(100, 100));
    JScrollPane output = new JScrollPane(console);
    output.setPreferredSize(new Dimension(0, EditorLook.scaled(100)));
    code.setPreferredSize(new Dimension(100, 100));
    JSplitPane split = new JSplitPane(JSplitPane.VERTICAL_SPLIT, code, output);
    split.setResizeWeight(1);
    status.setBorder(BorderFactory.createEmptyBorder(3, 8, 3, 8));
    work.add(tools, BorderLayout.NORTH);
    work.add(split);
    work.add(side, BorderLayout.EAST);
    frame.add(work);
    frame.add(status, BorderLayout.SOUTH);
    frame.setDefaultCloseOperation(JFrame.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            onClose.run();
          }
        });
    Rectangle screen = screen();
    frame.setBounds(
        screen.x,
        screen.y,
        Math.min(EditorLook.scaled(WIDTH), screen.width / 2),
        Math.min(EditorLook.scaled(900), screen.height));
  }

  /**
   * Gives the top of the window to a pane. The line under it can be dragged. The pane has a picture
   * of its own, so on a small screen the editor may cover the sketch's window.
   */
  void addAboveCode(JComponent pane) {
    leaveNoRoomBeside();
    JSplitPane split = new JSplitPane(JSplitPane.VERTICAL_SPLIT, pane, work);
    split.setDividerLocation(Math.round(ASSIGNMENT_SHARE * frame.getHeight()));
    frame.add(split);
  }

  /** Takes its full width, even if that is more than half of the screen's. */
  void leaveNoRoomBeside() {
    frame.setSize(Math.min(EditorLook.scaled(WIDTH), screen().width), frame.getHeight());
  }

  private static Rectangle screen() {
    return GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
  }

  void addUnderCode(JComponent bar) {
    bar.setAlignmentX(0);
    underCode.add(bar);
  }

  void showControls(boolean shown) {
    if (shown != side.isVisible()) {
      side.setVisible(shown);
      frame.revalidate();
    }
  }

  void addTool(AbstractButton button, String help) {
    button.setFocusable(false);
    button.setToolTipText(help);
    tools.add(button);
  }

  /** A button whose key works anywhere in the window. */
  void addCommand(String name, KeyStroke key, Runnable action) {
    JButton button = new JButton(name);
    button.addActionListener(event -> action.run());
    String held = InputEvent.getModifiersExText(key.getModifiers() & EditorLook.commandKey());
    addTool(button, (held.isEmpty() ? "" : held + "+") + KeyEvent.getKeyText(key.getKeyCode()));
    addKey(key, action);
  }

  /** A text area has uses of its own for some of the window's keys, such as F2. */
  void takeKeysFrom(JComponent area) {
    keys.forEach(key -> area.getInputMap().put(key, "none"));
  }

  void addKey(KeyStroke key, Runnable action) {
    keys.add(key);
    frame
        .getRootPane()
        .registerKeyboardAction(event -> action.run(), key, JComponent.WHEN_IN_FOCUSED_WINDOW);
  }

  /** The room to the right of the editor, for the sketch's window. */
  Rectangle roomBeside() {
    Rectangle screen = screen();
    int left = frame.getX() + frame.getWidth();
    return new Rectangle(left, screen.y, screen.x + screen.width - left, screen.height);
  }
}
