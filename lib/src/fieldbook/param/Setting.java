package fieldbook.param;

/**
 * Something that a sketch lets its user change. One declaration gives it a control in the panel, a
 * name for --set, a place in scene files and a line in the listing.
 *
 * @param <S> the kind of setting, so that calls can be chained
 */
public interface Setting<S extends Setting<S>> {
  /** Sets the line that explains it. */
  S help(String help);

  /** Puts it under a heading of the panel. */
  S group(String group);

  /**
   * Has it follow a formula, such as {@code "1 + 0.5 * sin(TAU * phase)"}; "" takes that off. In a
   * declaration or in setup(), this is its default, which a scene or --drive may replace.
   */
  S drive(String formula);

  String name();

  String help();

  String group();

  /** The value as --set takes it. */
  String text();
}
