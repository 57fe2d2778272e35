package fieldbook.internal.engine.mesher;

import fieldbook.field.Field;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.field.Extent;
import fieldbook.internal.engine.field.SolidField;
import fieldbook.internal.engine.lift.SurfaceTape;
import fieldbook.internal.engine.lift.Tape;
import fieldbook.internal.engine.mesh.GridFit;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A solid as it is at one moment, and the tolerance that it is to be meshed to. */
final class MeshRequest {
  private static final double USUAL_SHARE_OF_SIZE = 1e-3;

  private final Field solid;
  private final Extent declared;
  private final OptionalDouble tolerance;
  private final Fingerprint fingerprint;

  /** Null until it is needed, since a mesh that is already made does without it. */
  private @Nullable Extent box;

  /** With no tolerance, it is a thousandth of the solid's size. */
  MeshRequest(Field solid, OptionalDouble tolerance, boolean inWindow) {
    this.solid = solid;
    this.tolerance = tolerance;
    declared = Objects.requireNonNullElse(SolidField.extentOf(solid), Extent.ENDLESS);
    fingerprint = Fingerprint.of(solid, declared, inWindow);
  }

  Field solid() {
    return solid;
  }

  /** Null if the solid's formula cannot be read. */
  @Nullable Tape tape() {
    return fingerprint.tape;
  }

  /** A box that holds the solid. It refuses an endless one. */
  synchronized Extent box() {
    if (box == null) {
      Extent rough = tolerance.isPresent() ? roughBox() : Extent.ENDLESS;
      boolean goodEnough =
          Double.isFinite(rough.longestSide())
              && !rough.isEmpty()
              && tolerance.getAsDouble() > 4 * OctreeGrid.finestTolerance(rough);
      box = goodEnough ? rough : GridFit.tightBox(declared, tape()).orElseThrow(this::endless);
    }
    return box;
  }

  private Extent roughBox() {
    Tape tape = tape();
    return tape == null || Double.isFinite(declared.longestSide())
        ? declared
        : RoughBox.around(SurfaceTape.of(tape));
  }

  private BadInput endless() {
    return new BadInput(
        (tape() != null
                ? "this solid is endless, or Fieldbook cannot prove that it ends"
                : "Fieldbook cannot find where this solid ends, because " + fingerprint.obstacle)
            + "; intersect it with a box first, as in"
            + " solid.intersection(Solid.box(2, 2, 2)).mesh()");
  }

  double tolerance() {
    return tolerance.orElseGet(
        () ->
            Math.max(USUAL_SHARE_OF_SIZE * box().longestSide(), OctreeGrid.finestTolerance(box())));
  }

  /** All that decides the triangles. It does not hold on to the solid, and so to an old sketch. */
  record Key(Extent declared, OptionalDouble tolerance, Fingerprint fingerprint) {
    boolean matches(Key other) {
      for (int axis = 0; axis < 3; axis++) {
        if (declared.low(axis) != other.declared.low(axis)
            || declared.high(axis) != other.declared.high(axis)) {
          return false;
        }
      }
      return tolerance.equals(other.tolerance) && fingerprint.matches(other.fingerprint);
    }
  }

  Key key() {
    return new Key(declared, tolerance, fingerprint);
  }
}
