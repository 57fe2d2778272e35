package fieldbook.internal.engine.field;

import fieldbook.field.Field;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.bytecode.SideEffects;
import fieldbook.internal.engine.lift.Intervals;
import fieldbook.internal.engine.lift.Lifter;
import fieldbook.internal.engine.lift.Pruner;
import fieldbook.internal.engine.lift.Tape;
import fieldbook.internal.engine.lift.Unreadable;

/** Readies a frame's field for a search: lifts a user's formula, or notes why it cannot. */
public final class FieldReader {
  private String obstacle = "";
  private final TiledBalls tiled = new TiledBalls();
  private final PatchedBalls patched = new PatchedBalls();

  /** For the fast search of a cube with so many samples each way. */
  public BatchField inCube(Field field, int samples, float threshold, Workers workers) {
    if (field instanceof TintedField tinted) {
      return new TintedField(inCube(tinted.shape(), samples, threshold, workers), tinted.tint());
    }
    BatchField read = inCube(field, true);
    if (!(read instanceof BallField balls)) {
      return read;
    } else if (PatchedBalls.appliesTo(balls, samples, threshold)) {
      return patched.over(balls);
    }
    return TiledBalls.appliesTo(balls, samples) ? tiled.over(balls, samples, workers) : balls;
  }

  /** For the cube from -1 to 1. Unless {@code lift}, the user's own code is to be called. */
  public BatchField inCube(Field field, boolean lift) {
    return read(field, lift, -1.1f, 1.1f, 1.1f, false);
  }

  /** For a picture, with a margin for the cells that reach past its edges. */
  public BatchField inPicture(Field field, float width, float height, float margin) {
    return read(field, true, -margin, width + margin, height + margin, true);
  }

  private BatchField read(
      Field field, boolean lift, float low, float right, float top, boolean flat) {
    if (field instanceof TintedField tinted) {
      return new TintedField(read(tinted.shape(), lift, low, right, top, flat), tinted.tint());
    }
    obstacle = field instanceof BallField balls ? balls.whyUnbounded() : "";
    if (!lift || field instanceof BallField || field instanceof Grid) {
      return TintedField.withColorsOf(field, field);
    }
    try {
      Tape whole = Lifter.lift(field, 3);
      Intervals intervals = new Intervals();
      intervals.input(0, low, right);
      intervals.input(1, low, top);
      intervals.input(2, flat ? 0 : low, flat ? 0 : top);
      intervals.run(whole);
      return TintedField.withColorsOf(
          field, new LiftedField(field, new Pruner().prune(whole, intervals, new Tape()), flat));
    } catch (Unreadable e) {
      obstacle = e.getMessage();
      return TintedField.withColorsOf(field, field);
    }
  }

  /** Whether sampling a field that has been read may run code of the user's with side effects. */
  public static boolean mayHaveSideEffects(Field read) {
    if (read instanceof TintedField tinted) {
      return mayHaveSideEffects(tinted.shape());
    }
    boolean runsUsersCode =
        read instanceof BallField balls
            ? balls.callsUnreadFalloff()
            : !(read instanceof LiftedField
                || read instanceof TiledBalls
                || read instanceof PatchedBalls
                || read instanceof Grid);
    return runsUsersCode && SideEffects.mayHave(Field.class);
  }

  /** The same for shading it, which asks for its colours too. */
  public static boolean shadingMayHaveSideEffects(BatchField read) {
    return mayHaveSideEffects(read)
        || (read instanceof TintedField
            && read.isColored()
            && SideEffects.mayHave(Field.Tint.class));
  }

  /** What the status line adds to the method's name. */
  public String remark() {
    return obstacle.isEmpty() ? "" : ", sampled everywhere: " + obstacle;
  }
}
