package fieldbook.internal.teaching.course;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.editor.EditorLook;
import fieldbook.internal.editor.EditorTask;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.load.LineCounter;
import fieldbook.internal.stage.run.Notices;
import fieldbook.internal.teaching.lesson.CaptionLine;
import fieldbook.internal.teaching.lesson.OpenExercise;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** An exercise above the editor's code: the task, the checks, the hints and the pictures. */
final class ExercisePane implements EditorTask {
  private static final int UPDATE_MILLIS = 30;
  private static final int MARGIN = 12;
  private static final float PICTURES_SHARE = 0.27f;

  private final OpenExercise exercise;
  private final ExerciseWatcher watcher;
  private final Notices notices;

  /** Gives the window back to the lesson, so many steps on. */
  private final IntConsumer leave;

  private final ExhibitPainter painter = new ExhibitPainter();
  private @Nullable Timer updates;
  private List<CaptionLine> lines = List.of();
  private List<Exhibit> exhibits = List.of();
  private boolean left;

  ExercisePane(OpenExercise exercise, ExerciseWatcher watcher, Notices notices, IntConsumer leave) {
    this.exercise = exercise;
    this.watcher = watcher;
    this.notices = notices;
    this.leave = leave;
  }

  @Override
  public JComponent pane(BooleanSupplier save) {
    JLabel title = EditorLook.plain(new JLabel(exercise.title()));
    title.setFont(CardPainter.TITLE.deriveFont((float) EditorLook.scaled(15)));
    title.setForeground(new Color(CardPainter.BLUE));
    JButton hint = button("Hint", KeyEvent.VK_H, () -> true, exercise::nextHint);
    JButton next = button("Next step", KeyEvent.VK_N, save, () -> leave(1));
    next.setEnabled(!exercise.isLastStep());
    JPanel buttons = new JPanel(new FlowLayout(FlowLayout.RIGHT, 4, 0));
    buttons.setOpaque(false);
    buttons.add(hint);
    buttons.add(button("Hand in", KeyEvent.VK_I, save, this::handIn));
    buttons.add(button("Back to the lesson", KeyEvent.VK_B, save, () -> leave(0)));
    buttons.add(next);

    BlockView checks = new BlockView(width -> exercise.layOut(lines, width));
    JScrollPane task = new JScrollPane(new BlockView(exercise::caption));
    task.setBorder(null);
    task.getViewport().setBackground(EditorLook.PAPER);
    JPanel words = panel(task, checks, BorderLayout.SOUTH);
    JPanel header = panel(title, buttons, BorderLayout.EAST);
    JPanel whole =
        panel(panel(words, new Pictures(), BorderLayout.EAST), header, BorderLayout.NORTH);
    int margin = EditorLook.scaled(MARGIN);
    whole.setBorder(BorderFactory.createEmptyBorder(margin, margin, margin, margin));
    whole.setMinimumSize(new Dimension());

    updates =
        new Timer(
            UPDATE_MILLIS,
            event -> {
              hint.setEnabled(exercise.hasMoreHints());
              if (takeNews()) {
                checks.layOutAgain();
                whole.repaint();
              }
            });
    updates.start();
    return whole;
  }

  private static JPanel panel(JComponent middle, JComponent beside, String side) {
    JPanel panel = new JPanel(new BorderLayout(EditorLook.scaled(MARGIN), EditorLook.scaled(6)));
    panel.setBackground(EditorLook.PAPER);
    panel.add(middle);
    panel.add(beside, side);
    return panel;
  }

  /** It does nothing unless {@code first} succeeds. Alt and its letter press it too. */
  private JButton button(String name, int letter, BooleanSupplier first, Runnable action) {
    JButton button = new JButton(name);
    button.setFocusable(false);
    button.setMnemonic(letter);
    button.setToolTipText(name); // Swing adds the key.
    button.addActionListener(
        event -> {
          if (!left && first.getAsBoolean()) {
            notices.guard(action);
          }
        });
    return button;
  }

  /** Returns whether there is anything new to show. */
  private boolean takeNews() {
    List<Object> before = List.of(lines, exhibits);
    lines = exercise.lines(watcher.checks());
    exhibits = watcher.exhibits();
    return !before.equals(List.of(lines, exhibits));
  }

  private void handIn() {
    Path zip = HandInWriter.write(watcher.lesson, Folders.here());
    notices.say("Your work is in " + zip + ". Give that file to your teacher.");
  }

  private void leave(int stepsOn) {
    if (!left) {
      left = true;
      Optional.ofNullable(updates).ifPresent(Timer::stop);
      leave.accept(stepsOn);
    }
  }

  @Override
  public OptionalInt start() {
    return watcher.placeToWrite().stream()
        .mapToInt(at -> LineCounter.place(at.source(), at.line()))
        .findFirst();
  }

  @Override
  public void closed() {
    leave(0);
  }

  /** The student's picture beside the one to aim for, in sight however small the screen is. */
  private final class Pictures extends JComponent {
    @Override
    public Dimension getPreferredSize() {
      return new Dimension(Math.round(PICTURES_SHARE * getRootPane().getWidth()), 0);
    }

    @Override
    protected void paintComponent(Graphics g) {
      Font font = CardPainter.PLAIN.deriveFont((float) EditorLook.scaled(11));
      CardPainter.on(
          (Graphics2D) g, ink -> painter.draw(ink, exhibits, getWidth(), getHeight(), font));
    }
  }
}
