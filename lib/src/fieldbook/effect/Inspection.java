package fieldbook.effect;

import fieldbook.internal.engine.base.Words;
import fieldbook.param.Param;
import fieldbook.param.Trigger;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;

/**
 * One frame of the inspector: a card, built from the top down, and marks on the picture. Marks are
 * placed as the sketch's things are: at pixels in 2D, and at points of the cube in 3D.
 */
public interface Inspection extends Marks {
  /** A curve to plot. Its height is asked for from 0 at the left to 1 at the right. */
  record Curve(DoubleUnaryOperator height, float weight, int color) {}

  /** The pointer; before it has been seen, the middle of the window. */
  Mouse pointer();

  /** Whether one of the effect's {@code overlays()} is on. */
  boolean shows(String overlay);

  /** Marks that are placed at the window's pixels, in 3D too. */
  Marks window();

  /** How many of the window's pixels one of the marks' takes up: more than 1 on a projector. */
  float scale();

  /** A slider in the panel, for as long as each frame asks for it. It keeps its value. */
  Param slider(String name, float initial, float low, float high);

  /** A button in the panel, likewise. */
  Trigger button(String name, Runnable action);

  void title(String text);

  void note(String text);

  void row(String name, String value, int color);

  default void row(String name, String value) {
    row(name, value, Pen.BLUE);
  }

  default void row(String name, double value) {
    row(name, Words.brief(value));
  }

  /** A bar, of a share from 0 to 1. */
  void bar(String name, double share, String value, int color);

  /**
   * Plots curves from {@code low} to {@code high}, with a line at {@code cursor} if that is 0 to 1.
   */
  void plot(String caption, double low, double high, double cursor, Curve... curves);

  /** Shows {@code values[x][y]} among its neighbours, laid out as they are in the picture. */
  void cells(float[][] values, int x, int y);

  /**
   * The same for the cell under the pointer, which it names and marks. The grid is taken to fill a
   * 2D window, and in 3D to lie as {@code Mesh.fromHeights} lays it.
   */
  void cells(float[][] values);

  /** Room so tall for a drawing of your own. */
  void figure(float height, Consumer<Pen> paint);
}
