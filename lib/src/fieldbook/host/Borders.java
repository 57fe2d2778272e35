package fieldbook.host;

import fieldbook.param.Scene;
import java.awt.Frame;
import java.awt.Insets;
import java.awt.Point;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import javax.swing.Timer;

/**
 * AWT guesses a new X11 window's borders, and takes any error out of the picture's size and place.
 * This puts them right.
 */
final class Borders {
  /**
   * How long a window manager is given to put its borders on. No frame is drawn meanwhile, since
   * AWT's sizes then often come out wrong.
   */
  private static final int MILLIS = 150;

  private static final int LATE_LOOKS = 20;

  private final Frame frame;
  private final Scene.Size inside;
  private final Insets guess;

  /** Just before the window shows, when AWT has made its guess. */
  Borders(Frame frame, Scene.Size inside) {
    this.frame = frame;
    this.inside = inside;
    guess = (Insets) frame.getInsets().clone();
  }

  /** Once it shows. */
  void settle(Optional<Point> place, IntConsumer delay) {
    int wait = Display.isX11() ? MILLIS : 0;
    delay.accept(wait);
    fit();
    place.ifPresent(frame::setLocation);
    delay.accept(wait / 2);
    AtomicInteger looks = new AtomicInteger();
    new Timer(
            MILLIS,
            tick -> {
              if (looks.incrementAndGet() > LATE_LOOKS) {
                ((Timer) tick.getSource()).stop();
              } else if (isOffByTheGuess()) {
                fit();
                place.ifPresent(frame::setLocation);
              }
            })
        .start();
  }

  /** As on a busy machine, where AWT corrects itself late. Any other size is somebody's choice. */
  private boolean isOffByTheGuess() {
    Insets real = frame.getInsets();
    int wide = Math.abs(frame.getWidth() - across(real) - inside.width());
    int high = Math.abs(frame.getHeight() - down(real) - inside.height());
    return wide + high > 0
        && wide == Math.abs(across(real) - across(guess))
        && high == Math.abs(down(real) - down(guess));
  }

  private void fit() {
    Insets border = frame.getInsets();
    frame.setSize(inside.width() + across(border), inside.height() + down(border));
  }

  private static int across(Insets border) {
    return border.left + border.right;
  }

  private static int down(Insets border) {
    return border.top + border.bottom;
  }
}
