package fieldbook.internal.engine.mesh;

import fieldbook.field.Field;
import fieldbook.internal.engine.field.Extent;
import fieldbook.internal.engine.lift.Intervals;
import fieldbook.internal.engine.lift.Lifter;
import fieldbook.internal.engine.lift.Tape;
import fieldbook.internal.engine.lift.Unreadable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about a field over whole boxes, by interval arithmetic. Where the bounds of a
 * box leave doubt, it cuts the box in two and asks again.
 */
final class BoxProver {
  private final Tape tape;
  private final float threshold;
  private final Intervals intervals = new Intervals();

  /** How many more boxes the present question may look at. */
  private int budget;

  BoxProver(Tape tape, float threshold) {
    this.tape = tape;
    this.threshold = threshold;
  }

  /** Empty for a field whose code cannot be lifted. */
  static Optional<BoxProver> of(Field field, float threshold) {
    try {
      return Optional.of(new BoxProver(Lifter.lift(field, 3), threshold));
    } catch (Unreadable e) {
      return Optional.empty();
    }
  }

  /**
   * True only if the field is below the threshold all through the box. It gives up at a doubtful
   * box whose sides are down to {@code smallest}, or after {@code mostBoxes} boxes.
   */
  boolean isEmpty(Extent box, double smallest, int mostBoxes) {
    budget = mostBoxes;
    return box.isEmpty() || isEmpty(box, smallest);
  }

  private boolean isEmpty(Extent box, double smallest) {
    bound(box);
    if (intervals.high() < threshold) {
      return true;
    } else if (intervals.low() >= threshold || box.longestSide() <= smallest || budget <= 0) {
      return false;
    }
    return isEmpty(half(box, true), smallest) && isEmpty(half(box, false), smallest);
  }

  /** A part of the box that is all inside the surface, if one is found within the same limits. */
  @Nullable Extent findInside(Extent box, double smallest, int mostBoxes) {
    budget = mostBoxes;
    return findInside(box, smallest);
  }

  private @Nullable Extent findInside(Extent box, double smallest) {
    bound(box);
    if (intervals.low() >= threshold) {
      return box;
    } else if (intervals.high() < threshold || box.longestSide() <= smallest || budget <= 0) {
      return null;
    }
    Extent found = findInside(half(box, true), smallest);
    return found != null ? found : findInside(half(box, false), smallest);
  }

  private void bound(Extent box) {
    budget--;
    for (int axis = 0; axis < 3; axis++) {
      intervals.input(axis, (float) box.low(axis), (float) box.high(axis));
    }
    intervals.run(tape);
  }

  private static Extent half(Extent box, boolean lower) {
    int axis = box.longestAxis();
    return lower
        ? box.along(axis, box.low(axis), box.middle(axis))
        : box.along(axis, box.middle(axis), box.high(axis));
  }
}
