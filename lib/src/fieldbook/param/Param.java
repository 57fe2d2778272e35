package fieldbook.param;

import java.util.function.DoubleSupplier;

/**
 * A parameter that is a number. The panel shows it as a slider. Get one from {@code stage.param}.
 */
public interface Param extends Setting<Param>, DoubleSupplier {
  /**
   * Sets the ends of the slider, and returns this parameter. A scene, a drive or {@code --set} may
   * still go past them.
   *
   * @param low the value at the left end
   * @param high the value at the right end
   */
  Param range(float low, float high);

  /**
   * Refuses any value outside a range, wherever it comes from, and returns this parameter. Without
   * this, the limits are a billion each way.
   *
   * @param least the smallest value that is allowed
   * @param most the largest value that is allowed
   */
  Param limit(float least, float most);

  /**
   * Refuses any value that is too small, wherever it comes from, and returns this parameter.
   *
   * @param least the smallest value that is allowed, often 0
   */
  Param atLeast(float least);

  /** Allows only whole numbers, and returns this parameter. */
  Param whole();

  /** Returns the value. */
  float get();

  /** Returns the value, rounded to a whole number. */
  int getInt();

  /**
   * Returns the value as a double. This is what lets you give a parameter to a force or an emitter.
   */
  @Override
  double getAsDouble();

  /**
   * Changes the value, and moves the slider.
   *
   * @param number the new value, which must be within the limits
   */
  void set(double number);

  /** Returns the value at the slider's left end. */
  double low();

  /** Returns the value at the slider's right end. */
  double high();

  /** Returns true if it allows only whole numbers. */
  boolean isWhole();
}
