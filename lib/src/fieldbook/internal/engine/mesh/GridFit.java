package fieldbook.internal.engine.mesh;

import fieldbook.field.Field;
import fieldbook.internal.engine.field.Extent;
import fieldbook.internal.engine.field.SolidField;
import fieldbook.internal.engine.lift.Tape;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the grid that covers a solid. The solid's own extent is sure to hold it, but can be far too
 * large, and is endless for a formula. So slabs that are proved empty are then cut off its sides.
 */
public final class GridFit {
  /** A solid that is not proved to end within this distance of the origin counts as endless. */
  private static final double WORLD = 1e7;

  /** A solid may touch the walls of the cube from -1 to 1, give or take some rounding. */
  private static final double WALL = 1.00001;

  /** Each side is placed to within one part in 2 to the power of this. */
  private static final int HALVINGS = 7;

  private static final int MOST_PASSES = 16;
  private static final int BOXES_FOR_A_SLAB = 500;
  private static final int BOXES_FOR_A_WALL = 5000;
  private static final double SMALLEST_AT_A_WALL = 1e-3;

  private GridFit() {}

  /** The cube from -1 to 1, unless the field is a bounded solid that does not fit in there. */
  static GridCube covering(Field field, float threshold) {
    Extent given = SolidField.extentOf(field);
    if (given == null || fitsUnitCube(given.grown(-threshold))) {
      return GridCube.UNIT;
    }
    Extent box = given.grown(-threshold);
    Optional<BoxProver> prover = BoxProver.of(field, threshold);
    if (prover.isPresent() && isEmptyPastWalls(withinWorld(box), prover.get())) {
      return GridCube.UNIT;
    }
    return tightened(box, prover)
        .filter(tight -> !fitsUnitCube(tight))
        .map(GridCube::around)
        .orElse(GridCube.UNIT);
  }

  /** A small box that holds the whole of a solid; none for an endless one, or for another field. */
  static Optional<Extent> tightBox(Field field, float threshold) {
    return Optional.ofNullable(SolidField.extentOf(field))
        .flatMap(given -> tightened(given.grown(-threshold), BoxProver.of(field, threshold)));
  }

  /** The same for a solid that is known to lie in a box, from its tape if it has one. */
  public static Optional<Extent> tightBox(Extent given, @Nullable Tape tape) {
    return tightened(given, Optional.ofNullable(tape).map(lifted -> new BoxProver(lifted, 0)));
  }

  private static Optional<Extent> tightened(Extent given, Optional<BoxProver> prover) {
    boolean finite = given.isEmpty() || Double.isFinite(given.longestSide());
    if (prover.isEmpty()) {
      return finite ? Optional.of(given) : Optional.empty();
    } else if (!finite && !endsWithinWorld(given, prover.get())) {
      return Optional.empty();
    }
    Extent box = withinWorld(given);
    for (int pass = 0; pass < MOST_PASSES && !box.isEmpty(); pass++) {
      double before = box.longestSide();
      for (int axis = 0; axis < 3; axis++) {
        box = box.along(axis, trimmed(box, axis, true, prover.get()), box.high(axis));
        box = box.along(axis, box.low(axis), trimmed(box, axis, false, prover.get()));
      }
      if (box.longestSide() >= before / 2) {
        break;
      }
    }
    return Optional.of(box);
  }

  /** How far one side can move in, found by bisection. */
  private static double trimmed(Extent box, int axis, boolean lowSide, BoxProver prover) {
    double side = lowSide ? box.low(axis) : box.high(axis);
    double tooFar = lowSide ? box.high(axis) : box.low(axis);
    double smallest = box.longestSide() / (1 << HALVINGS);
    for (int step = 0; step < HALVINGS; step++) {
      double tried = (side + tooFar) / 2;
      Extent slab = box.along(axis, Math.min(side, tried), Math.max(side, tried));
      if (prover.isEmpty(slab, smallest, BOXES_FOR_A_SLAB)) {
        side = tried;
      } else {
        tooFar = tried;
      }
    }
    return side;
  }

  private static boolean fitsUnitCube(Extent box) {
    return box.isEmpty() || Math.max(box.reach(0), Math.max(box.reach(1), box.reach(2))) <= WALL;
  }

  private static boolean isEmptyPastWalls(Extent box, BoxProver prover) {
    for (int axis = 0; axis < 3; axis++) {
      Extent below = box.along(axis, box.low(axis), Math.min(-WALL, box.high(axis)));
      Extent above = box.along(axis, Math.max(WALL, box.low(axis)), box.high(axis));
      if (!prover.isEmpty(below, SMALLEST_AT_A_WALL, BOXES_FOR_A_WALL)
          || !prover.isEmpty(above, SMALLEST_AT_A_WALL, BOXES_FOR_A_WALL)) {
        return false;
      }
    }
    return true;
  }

  /** Whether the outer half of the world is empty, toward each side that is not known. */
  private static boolean endsWithinWorld(Extent given, BoxProver prover) {
    Extent box = withinWorld(given);
    double smallest = WORLD / (1 << HALVINGS);
    for (int axis = 0; axis < 3; axis++) {
      boolean endsBelow =
          Double.isFinite(given.low(axis))
              || prover.isEmpty(box.along(axis, -WORLD, -WORLD / 2), smallest, BOXES_FOR_A_SLAB);
      boolean endsAbove =
          Double.isFinite(given.high(axis))
              || prover.isEmpty(box.along(axis, WORLD / 2, WORLD), smallest, BOXES_FOR_A_SLAB);
      if (!endsBelow || !endsAbove) {
        return false;
      }
    }
    return true;
  }

  private static Extent withinWorld(Extent given) {
    Extent box = given;
    for (int axis = 0; axis < 3; axis++) {
      box =
          box.along(
              axis,
              Double.isFinite(box.low(axis)) ? box.low(axis) : -WORLD,
              Double.isFinite(box.high(axis)) ? box.high(axis) : WORLD);
    }
    return box;
  }
}
