package fieldbook.internal.scene.settings;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.scene.formula.Formula;
import java.util.List;
import java.util.stream.Stream;

/** A formula that a setting follows, and the names that it may use. */
public final class Drive {
  public static final List<String> SOUND = List.of("level", "bass", "mid", "treble", "beat");
  private static final List<String> NAMES =
      Stream.concat(Stream.of("t", "phase"), SOUND.stream()).toList();

  public final Formula formula;

  /** The setting's own value, which it goes back to when the drive is taken off. */
  Object undrivenValue;

  private boolean warned;

  Drive(String name, String text, Object undrivenValue) {
    try {
      formula = new Formula(text, NAMES);
    } catch (BadInput e) {
      throw new BadInput("the drive of " + name + ": " + e.getMessage(), e);
    }
    this.undrivenValue = undrivenValue;
  }

  /** True the first time that it is asked, so that a drive gives one warning. */
  public boolean mayWarn() {
    boolean first = !warned;
    warned = true;
    return first;
  }
}
