package fieldbook.internal.host.load;

import fieldbook.internal.engine.base.ConstantInFrame;
import processing.core.PApplet;

/**
 * Stands in the sketch's code for a number that is being dragged, so that a move needs no compiler.
 */
public final class DraggedNumber {
  private static volatile double value;
  private static boolean readAtStart;
  private static boolean read;

  private DraggedNumber() {}

  public static void begin(double first) {
    value = first;
    readAtStart = false;
  }

  /** Returns whether the next frame will show the change, so that there is no need to reload. */
  public static boolean set(double number) {
    boolean live = read && !readAtStart;
    value = number;
    read = false;
    return live;
  }

  @ConstantInFrame
  public static double asDouble() {
    PApplet sketch = SketchCalls.current;
    readAtStart |= sketch == null || sketch.frameCount == 0;
    read = true;
    return value;
  }
}
