package fieldbook.internal.scene.settings;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.param.Setting;
import org.jspecify.annotations.Nullable;

/**
 * What all settings share: a name, a drive, and a first value that waits until it is needed. Its
 * subclasses implement {@link Setting}, which is all that a sketch sees of them.
 *
 * @param <S> the kind of setting, so that calls can be chained
 */
public abstract sealed class AbstractSetting<S extends AbstractSetting<S>>
    permits NumberSetting, SwitchSetting, ChoiceSetting, ColorSetting, TriggerSetting {
  private final String name;
  private String help = "";
  private String group = "";
  private boolean saved = true;
  private @Nullable Drive drive;
  private String initialDrive = "";

  /** Whether setup() is over. */
  boolean running;

  /** Applied at first use, when the declaration's chain of calls has run to its end. */
  private @Nullable Runnable pending;

  AbstractSetting(String name) {
    this.name = name;
  }

  abstract S self();

  /** Takes a value from its text, or refuses it. */
  abstract void parse(String text);

  /** The value as a scene file holds it: a Double, a Boolean or a String. */
  public abstract Object value();

  /** The same for the value that the sketch declared. */
  public abstract Object initial();

  public S help(String help) {
    this.help = help;
    return self();
  }

  public S group(String group) {
    this.group = group;
    return self();
  }

  public S drive(String formula) {
    initialDrive = running ? initialDrive : formula.strip();
    setDrive(formula);
    return self();
  }

  /** The same, on the user's word. */
  public void setDrive(String formula) {
    String text = formula.strip();
    if (text.equals(driveText())) {
      return;
    }
    if (!takesNumbers()) {
      throw new BadInput(
          name + " cannot be driven, because it is not a number, a switch or a choice");
    }
    Object own = pending != null ? initial() : undrivenValue();
    drive = text.isEmpty() ? null : new Drive(name, text, own);
    if (pending == null) {
      parse(text(own));
    }
  }

  /** Ends its drive, and leaves it where that had put it. */
  public void stopDrive() {
    drive = null;
  }

  public @Nullable Drive currentDrive() {
    return drive;
  }

  /** The formula that it follows; empty for none. */
  public String driveText() {
    return drive == null ? "" : drive.formula.text();
  }

  public String initialDrive() {
    return initialDrive;
  }

  /** Its value apart from any drive, which is what a scene and undo keep. */
  public Object undrivenValue() {
    applyFirstValue();
    return drive == null ? value() : drive.undrivenValue;
  }

  /** Whether it can {@link #follow} a number. */
  public boolean takesNumbers() {
    return false;
  }

  /** Takes a number from a drive or a controller. Returns false if it had to stop at a limit. */
  public boolean follow(double number) {
    throw new BadInput(name + " takes no number");
  }

  /** Keeps it out of scenes and of undo, because it follows from something that they hold. */
  public S unsaved() {
    saved = false;
    return self();
  }

  public String name() {
    return name;
  }

  public String help() {
    return help;
  }

  public String group() {
    return group;
  }

  public boolean isSaved() {
    return saved;
  }

  public String text() {
    return text(value());
  }

  static String text(Object value) {
    return value instanceof Double number ? Words.number(number) : value.toString();
  }

  /** Takes a value as a scene or a command line gives it. */
  public void assign(Object value) {
    pending = null;
    parse(text(value));
    if (drive != null) {
      drive.undrivenValue = value();
    }
  }

  void defer(Runnable assignment) {
    pending = assignment;
  }

  final void applyFirstValue() {
    Runnable assignment = pending;
    if (assignment != null) {
      pending = null;
      assignment.run();
    }
  }
}
