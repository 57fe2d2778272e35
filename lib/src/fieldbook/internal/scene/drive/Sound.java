package fieldbook.internal.scene.drive;

/** What formulas hear. */
@FunctionalInterface
public interface Sound {
  Sound SILENCE = (reading, time) -> 0;

  /** One of {@code Drive.SOUND}, by its place in that list, at a time of the clock. */
  double at(int reading, double time);
}
