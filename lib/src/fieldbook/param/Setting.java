package fieldbook.param;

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
