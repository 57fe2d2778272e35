package fieldbook.param;

import fieldbook.base.BadInput;
import fieldbook.base.Internal;
import fieldbook.base.Limits;
import fieldbook.base.Steady;
import fieldbook.base.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.DoubleSupplier;

/** A number, shown as a slider. */
public final class Param extends Setting<Param> implements DoubleSupplier {
  private final double initial;
  private double value;
  private double low;
  private double high;
  private double least = -1e9;
  private double most = 1e9;
  private boolean whole;

  @Internal
  public Param(String name, float initial) {
    super(name);
    this.initial = asWritten(initial);
    this.value = this.initial;
    low = Math.min(0, 2 * value);
    high = value == 0 ? 1 : Math.max(0, 2 * value);
  }

  /** 0.3f stands for 0.3, not for 0.30000001192. */
  private static double asWritten(float literal) {
    return Double.parseDouble(Float.toString(literal));
  }

  /** Sets the slider's ends. Scenes and --set may go past them. */
  public Param range(float low, float high) {
    if (!(low < high)) {
      throw new IllegalArgumentException("the range of " + name() + " must run from low to high");
    }
    this.low = asWritten(low);
    this.high = asWritten(high);
    return this;
  }

  /** Refuses any value outside these, from wherever it comes. */
  public Param limit(float least, float most) {
    this.least = asWritten(least);
    this.most = asWritten(most);
    return this;
  }

  /** Allows whole numbers only. */
  public Param whole() {
    whole = true;
    return this;
  }

  public float get() {
    return (float) getAsDouble();
  }

  public int getInt() {
    return (int) Math.round(getAsDouble());
  }

  @Override
  @Steady
  public double getAsDouble() {
    settle();
    return value;
  }

  public void set(double number) {
    settle();
    Limits.check(name(), number, least, most);
    value = whole ? Math.rint(number) : number;
  }

  public double low() {
    return low;
  }

  public double high() {
    return high;
  }

  public boolean isWhole() {
    return whole;
  }

  /** Where the value lies on its slider, from 0 to 1. */
  @Internal
  public float share() {
    return (float) Math.max(0, Math.min(1, (getAsDouble() - low) / (high - low)));
  }

  /** Moves the slider, rounding to a value that is pleasant to read and to type. */
  @Internal
  public void slide(double share) {
    int decimals = (int) Math.ceil(Math.log10(200 / (high - low)));
    double rounded =
        BigDecimal.valueOf(low + share * (high - low))
            .setScale(decimals, RoundingMode.HALF_UP)
            .doubleValue();
    double onSlider = share <= 0 ? low : share >= 1 ? high : Math.max(low, Math.min(high, rounded));
    takeBack();
    follow(onSlider);
  }

  @Internal
  @Override
  public boolean takesNumbers() {
    return true;
  }

  @Internal
  @Override
  public boolean follow(double number) {
    set(Math.max(least, Math.min(most, number)));
    return number >= least && number <= most;
  }

  @Override
  void parse(String text) {
    double number = Words.parse(name(), text);
    if (whole && number != Math.rint(number)) {
      throw new BadInput(name() + " must be a whole number, not " + Words.quote(text));
    }
    set(number);
  }

  @Internal
  @Override
  public Object value() {
    return getAsDouble();
  }

  @Internal
  @Override
  public Object initial() {
    return initial;
  }

  @Override
  Param self() {
    return this;
  }
}
