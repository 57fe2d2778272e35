package fieldbook.wave;

import java.util.List;

/**
 * The stones that the user's clicks have dropped, and raindrops. Get them from {@code
 * stage.stones()}.
 */
public interface Stones {
  /**
   * How many stones can ripple at the same time. Only the newest 16 do, because each needs tables
   * as large as the sheet.
   */
  int MOST_AT_ONCE = 16;

  /**
   * Drops a stone, as a click does.
   *
   * @param stone where and when it falls
   */
  void drop(Stone stone);

  /** Returns every stone that has been dropped so far, but not the raindrops. */
  List<Stone> dropped();

  /**
   * Returns the stones and raindrops whose rings can still be seen. The next call reuses the same
   * list.
   *
   * @param time usually {@code stage.time()}
   * @param duration how many seconds a stone's rings last
   * @param rain how many raindrops ripple at any one time, from 0 to 16
   */
  List<Stone> rippling(double time, double duration, int rain);

  /**
   * Returns the stones and raindrops that land during one step, for an effect of your own. The next
   * call reuses the same list.
   *
   * @param time when the step ends, which is {@code stage.time()}
   * @param rain how many raindrops fall in a second, on average
   */
  List<Stone> landing(double time, double rain);
}
