package fieldbook.param;

import fieldbook.base.BadInput;
import fieldbook.base.Internal;
import fieldbook.base.Words;
import org.jspecify.annotations.Nullable;

/**
 * Something that a sketch lets its user change. One declaration gives it a control in the panel, a
 * name for --set, a place in scene files and a line in the listing.
 *
 * @param <S> the kind of setting, so that calls can be chained
 */
public abstract sealed class Setting<S extends Setting<S>>
    permits Param, Switch, Choice, ColorParam, Trigger {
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

  Setting(String name) {
    this.name = name;
  }

  abstract S self();

  /** Takes a value from its text, or refuses it. */
  abstract void parse(String text);

  /** The value as a scene file holds it: a Double, a Boolean or a String. */
  @Internal
  public abstract Object value();

  /** The same for the value that the sketch declared. */
  @Internal
  public abstract Object initial();

  /** Sets the line that explains it. */
  public S help(String help) {
    this.help = help;
    return self();
  }

  /** Puts it under a heading of the panel. */
  public S group(String group) {
    this.group = group;
    return self();
  }

  /**
   * Has it follow a formula, such as {@code "1 + 0.5 * sin(TAU * phase)"}; "" takes that off. In a
   * declaration or in setup(), this is its default, which a scene or --drive may replace.
   */
  public S drive(String formula) {
    initialDrive = running ? initialDrive : formula.strip();
    redrive(formula);
    return self();
  }

  /** The same, on the user's word. */
  @Internal
  public void redrive(String formula) {
    String text = formula.strip();
    if (text.equals(driveText())) {
      return;
    }
    if (!takesNumbers()) {
      throw new BadInput(name + " is no number, switch or choice, so it cannot be driven");
    }
    Object own = pending != null ? initial() : resting();
    drive = text.isEmpty() ? null : new Drive(name, text, own);
    if (pending == null) {
      parse(text(own));
    }
  }

  /** Ends its drive, and leaves it where that had put it. */
  @Internal
  public void takeBack() {
    drive = null;
  }

  @Internal
  public @Nullable Drive driver() {
    return drive;
  }

  /** The formula that it follows; empty for none. */
  @Internal
  public String driveText() {
    return drive == null ? "" : drive.formula.text();
  }

  @Internal
  public String initialDrive() {
    return initialDrive;
  }

  /** Its value apart from any drive, which is what a scene and undo keep. */
  @Internal
  public Object resting() {
    settle();
    return drive == null ? value() : drive.resting;
  }

  /** Whether it can {@link #follow} a number. */
  @Internal
  public boolean takesNumbers() {
    return false;
  }

  /** Takes a number from a drive or a controller. Returns false if it had to stop at a limit. */
  @Internal
  public boolean follow(double number) {
    throw new BadInput(name + " takes no number");
  }

  /** Keeps it out of scenes and of undo, because it follows from something that they hold. */
  @Internal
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

  @Internal
  public boolean isSaved() {
    return saved;
  }

  /** The value as --set takes it. */
  public String text() {
    return text(value());
  }

  static String text(Object value) {
    return value instanceof Double number ? Words.number(number) : value.toString();
  }

  /** Takes a value as a scene or a command line gives it. */
  @Internal
  public void assign(Object value) {
    pending = null;
    parse(text(value));
    if (drive != null) {
      drive.resting = value();
    }
  }

  void defer(Runnable assignment) {
    pending = assignment;
  }

  final void settle() {
    Runnable assignment = pending;
    if (assignment != null) {
      pending = null;
      assignment.run();
    }
  }
}
