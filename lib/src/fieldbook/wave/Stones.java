package fieldbook.wave;

import java.util.List;

/**
 * The stones that have been dropped, and the rain.
 *
 * <p>Get one from {@code stage.stones()}.
 */
public interface Stones {
  /** Each ripple needs tables as large as the sheet, so only the newest so many show. */
  int MOST_AT_ONCE = 16;

  /** Adds a stone, as a click does. */
  void drop(Stone stone);

  /** Every stone that has been dropped so far, without the rain. */
  List<Stone> dropped();

  /**
   * The stones that fell in the {@code duration} seconds up to {@code time}. The next call reuses
   * the list.
   *
   * @param rain how many raindrops ripple at any one time
   */
  List<Stone> rippling(double time, double duration, int rain);

  /**
   * The stones that land in the step that ends at {@code time}, for an effect to feel. The next
   * call reuses the list.
   *
   * @param rain how many raindrops fall in a second, on average
   */
  List<Stone> landing(double time, double rain);
}
