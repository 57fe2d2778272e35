package fieldbook.param;

import java.util.function.DoubleSupplier;

/** A number, shown as a slider. */
public interface Param extends Setting<Param>, DoubleSupplier {
  /** Sets the slider's ends. Scenes and --set may go past them. */
  Param range(float low, float high);

  /** Refuses any value outside these, from wherever it comes. */
  Param limit(float least, float most);

  /** Allows whole numbers only. */
  Param whole();

  float get();

  int getInt();

  @Override
  double getAsDouble();

  void set(double number);

  double low();

  double high();

  boolean isWhole();
}
