package fieldbook.param;

/**
 * What every kind of parameter can do. Each parameter gets a control in the panel, a name for
 * {@code --set}, a place in scene files and a line in {@code fieldbook list}.
 *
 * @param <S> the kind of parameter, so that calls can be chained
 */
public interface Setting<S extends Setting<S>> {
  /**
   * Sets the words that show when the mouse rests on the control, and returns this parameter.
   *
   * @param help a few words on what it does
   */
  S help(String help);

  /**
   * Puts the control under a heading in the panel, and returns this parameter.
   *
   * @param group the heading
   */
  S group(String group);

  /**
   * Makes the parameter follow a formula, and returns it. If you call this in a declaration or in
   * {@code setup()}, a scene or {@code --drive} can still replace the formula.
   *
   * @param formula such as {@code "1 + 0.5 * sin(TAU * phase)"}, or {@code ""} for none
   */
  S drive(String formula);

  /** Returns its name. */
  String name();

  /** Returns the words that explain it. */
  String help();

  /** Returns the heading that it is under. */
  String group();

  /** Returns its value as text, in the form that {@code --set} takes. */
  String text();
}
