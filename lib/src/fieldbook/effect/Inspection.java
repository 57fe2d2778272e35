package fieldbook.effect;

import fieldbook.internal.engine.base.Words;
import fieldbook.param.Param;
import fieldbook.param.Trigger;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;

/**
 * One frame of the inspector, which the user opens with I. {@link fieldbook.stage.Effect#inspect}
 * hands you one. Each call adds something to the card, from the top down. It also has all the
 * methods of {@link Marks}, for drawing over the picture.
 */
public interface Inspection extends Marks {
  /**
   * One line of a plot.
   *
   * @param height a lambda that gives its height, from 0 at the left to 1 at the right
   * @param weight its thickness in pixels
   * @param color such as {@code Pen.BLUE}
   */
  record Curve(DoubleUnaryOperator height, float weight, int color) {}

  /**
   * Returns the mouse. Until the mouse has been over the window, it counts as being in the middle.
   */
  Mouse pointer();

  /**
   * Returns true if one of the effect's overlays is switched on.
   *
   * @param overlay a name from {@link fieldbook.stage.Effect#overlays}
   */
  boolean shows(String overlay);

  /** Returns marks that are placed at the window's pixels, even in a 3D sketch. */
  Marks window();

  /**
   * Returns how many times larger than usual the marks are drawn. It is more than 1 on a projector.
   */
  float scale();

  /**
   * Puts a slider in the panel for as long as each frame asks for it, and returns it. It keeps its
   * value from frame to frame.
   *
   * @param name its label
   * @param initial the value that it starts with
   * @param low its ends
   * @param high its ends
   */
  Param slider(String name, float initial, float low, float high);

  /**
   * Puts a button in the panel for as long as each frame asks for it.
   *
   * @param name its label
   * @param action what a click does
   */
  Trigger button(String name, Runnable action);

  /**
   * Adds a heading.
   *
   * @param text the heading
   */
  void title(String text);

  /**
   * Adds a sentence in small letters.
   *
   * @param text the sentence
   */
  void note(String text);

  /**
   * Adds a row with a name on the left and a value on the right.
   *
   * @param name what the value is
   * @param value a text or a number
   * @param color the value's colour, such as {@code Pen.AMBER}
   */
  void row(String name, String value, int color);

  /** The same, in blue. */
  default void row(String name, String value) {
    row(name, value, Pen.BLUE);
  }

  /** The same, for a number. */
  default void row(String name, double value) {
    row(name, Words.brief(value));
  }

  /**
   * Adds a row with a bar.
   *
   * @param name what the bar is
   * @param share how long it is, from 0 to 1
   * @param value the text beside it
   * @param color such as {@code Pen.BLUE}
   */
  void bar(String name, double share, String value, int color);

  /**
   * Adds a plot of one or more curves.
   *
   * @param caption the words above it
   * @param low the heights at its bottom and its top
   * @param high the heights at its bottom and its top
   * @param cursor where to draw an upright line, from 0 to 1; use -1 for none
   * @param curves the lines to draw
   */
  void plot(String caption, double low, double high, double cursor, Curve... curves);

  /**
   * Adds a table of one cell of a grid and its eight neighbours, laid out as in the picture.
   *
   * @param values the grid, as {@code values[x][y]}
   * @param x the cell in the middle
   * @param y the cell in the middle
   */
  void cells(float[][] values, int x, int y);

  /**
   * The same for the cell under the mouse, which it also marks. In 2D the grid is taken to fill the
   * window. In 3D it lies as {@link fieldbook.mesh.Mesh#fromHeights} lays it.
   */
  void cells(float[][] values);

  /**
   * Adds a drawing of your own.
   *
   * @param height how tall it is, in pixels
   * @param paint a lambda that draws it with a {@link Pen}
   */
  void figure(float height, Consumer<Pen> paint);
}
