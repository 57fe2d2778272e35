package fieldbook.internal.scene.settings;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.ConstantInFrame;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.param.Param;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@link Param}, with what the panel, drives and scenes need of it. */
public final class NumberSetting extends AbstractSetting<NumberSetting> implements Param {
  /** A place in a call: the method's name, and how many arguments come before. */
  public record Argument(String method, int position) {}

  private final double initial;
  private double value;
  private double low;
  private double high;
  private double least = -1e9;
  private double most = 1e9;
  private boolean whole;
  private @Nullable Argument defaultArgument;

  public NumberSetting(String name, float initial) {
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

  @Override
  public NumberSetting range(float low, float high) {
    if (!(low < high)) {
      throw new IllegalArgumentException("the range of " + name() + " must run from low to high");
    }
    this.low = asWritten(low);
    this.high = asWritten(high);
    return this;
  }

  @Override
  public NumberSetting limit(float least, float most) {
    this.least = asWritten(least);
    this.most = asWritten(most);
    return this;
  }

  @Override
  public NumberSetting atLeast(float least) {
    this.least = asWritten(least);
    return this;
  }

  @Override
  public NumberSetting whole() {
    whole = true;
    return this;
  }

  @Override
  public float get() {
    return (float) getAsDouble();
  }

  @Override
  public int getInt() {
    return (int) Math.round(getAsDouble());
  }

  @Override
  @ConstantInFrame
  public double getAsDouble() {
    applyFirstValue();
    return value;
  }

  @Override
  public void set(double number) {
    applyFirstValue();
    Limits.check(name(), number, least, most);
    value = whole ? Math.rint(number) : number;
  }

  @Override
  public double low() {
    return low;
  }

  @Override
  public double high() {
    return high;
  }

  @Override
  public boolean isWhole() {
    return whole;
  }

  /** Says which argument of which call gave its default, if that was no call of param(). */
  public NumberSetting defaultFrom(String method, int position) {
    defaultArgument = new Argument(method, position);
    return this;
  }

  public Optional<Argument> defaultArgument() {
    return Optional.ofNullable(defaultArgument);
  }

  /** Where the value lies on its slider, from 0 to 1. */
  public float share() {
    return (float) Math.max(0, Math.min(1, (getAsDouble() - low) / (high - low)));
  }

  /** Moves the slider, rounding to a value that is pleasant to read and to type. */
  public void slide(double share) {
    int decimals = (int) Math.ceil(Math.log10(200 / (high - low)));
    double rounded =
        BigDecimal.valueOf(low + share * (high - low))
            .setScale(decimals, RoundingMode.HALF_UP)
            .doubleValue();
    double onSlider = share <= 0 ? low : share >= 1 ? high : Math.max(low, Math.min(high, rounded));
    stopDrive();
    follow(onSlider);
  }

  @Override
  public boolean takesNumbers() {
    return true;
  }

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

  @Override
  public Object value() {
    return getAsDouble();
  }

  @Override
  public Object initial() {
    return initial;
  }

  @Override
  NumberSetting self() {
    return this;
  }
}
