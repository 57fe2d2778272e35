package fieldbook.internal.window.ui;

import processing.event.MouseEvent;

/**
 * Turns wheel events into notches. Under OpenGL a Mac's trackpad counts in points, by the dozen.
 */
final class Wheel {
  private static final float POINTS_A_NOTCH = 40;

  /** A mouse reports no more than this in one event. */
  private static final int MOST_NOTCHES = 3;

  /** An event after so long a pause starts a gesture, or is a mouse's single notch. */
  private static final int PAUSE_MILLIS = 150;

  private long last = Long.MIN_VALUE / 2;
  private boolean inPoints;

  float notches(MouseEvent event, boolean macOpenGl) {
    int count = event.getCount();
    boolean first = event.getMillis() - last > PAUSE_MILLIS;
    last = event.getMillis();
    inPoints = macOpenGl || Math.abs(count) > MOST_NOTCHES || (inPoints && !first);
    return !inPoints
        ? count
        : first ? Math.signum(count) : Math.max(-1, Math.min(1, count / POINTS_A_NOTCH));
  }
}
