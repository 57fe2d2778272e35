package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.GradientEvaluator;
import fieldbook.internal.engine.lift.GradientEvaluator.Sample;
import fieldbook.internal.engine.lift.SurfaceTape;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Samples the formula with only the steps that matter in a cell. One thread's. */
final class Sampler {
  /** A sample that is within this many times the reach is taken to tell the true distance. */
  private static final double NEAR_MISS = 2;

  private final SurfaceTape whole;
  private final GradientEvaluator evaluator;
  private final Function<Vec3, SurfaceTape> tapes;

  /** {@code tapes} gives a shortened formula that holds at a point. */
  Sampler(SurfaceTape whole, Function<Vec3, SurfaceTape> tapes) {
    this.whole = whole;
    this.tapes = tapes;
    evaluator = new GradientEvaluator(whole);
  }

  /**
   * In a cell or on its walls, this gives the same bits as any neighbour would get. That is why the
   * cells' parts of the mesh fit together.
   */
  Sample at(Vec3 point) {
    return evaluator.at(tapes.apply(point), point);
  }

  /** The last test is for a formula that jumps, whose slope says nothing. */
  boolean isOnSurface(Vec3 point, Vec3 normal, double reach) {
    double distance = at(point).distance();
    if (distance <= NEAR_MISS * reach) {
      return distance <= reach;
    }
    return anywhere(point.plus(normal, reach)).isInside()
        != anywhere(point.plus(normal, -reach)).isInside();
  }

  /** Samples a chord that looks close enough, if a kink or a step could put it too far away. */
  boolean confirms(Chord chord, double limit) {
    if (chord.worstSag() <= limit) {
      return true;
    }
    double reach = Chord.allowedFor(chord.sag(), limit);
    if (!chord.mayStep()) {
      return isOnSurface(chord.peak(), chord.startNormal, reach);
    }
    for (int quarters = 1; quarters < 4; quarters++) {
      if (!isOnSurface(chord.start.toward(chord.end, quarters / 4.0), chord.startNormal, reach)) {
        return false;
      }
    }
    return true;
  }

  /** One step of Newton's method. Null if no surface that faces about this way is near. */
  @Nullable Vertex vertexNear(Vec3 guess, Vec3 facing, CellBox cube) {
    Sample sample = at(cube.keptWithin(guess));
    Vec3 normal = sample.normal();
    if (!(sample.distance() < 4 * cube.grid().pointError() && normal.dot(facing) > 0.9)) {
      return null;
    }
    Vec3 found = sample.point().plus(normal, Math.copySign(sample.distance(), sample.value()));
    Vec3 point = cube.keptWithin(found);
    return new Vertex(point, Math.abs(normal.dot(found, point)), normal);
  }

  /**
   * A point of the surface between two samples, or null if they are on the same side of it. A line
   * through their values mostly finds it at once, and every other step halves the way to be sure.
   */
  @Nullable Sample surfaceBetween(Sample start, Sample end, double closeEnough) {
    if (start.isInside() == end.isInside()) {
      return null;
    }
    Sample from = start;
    Sample to = end;
    for (int i = 0; from.point().distance(to.point()) > closeEnough; i++) {
      double share = i % 2 == 0 ? from.value() / (from.value() - to.value()) : 0.5;
      Sample middle = at(from.point().toward(to.point(), share > 0 && share < 1 ? share : 0.5));
      // A surface that faces the wrong way is another one, such as a sheet of no thickness.
      if (middle.distance() < closeEnough
          && middle.gradient().dot(from.point(), to.point()) < 0 == start.isInside()) {
        return middle;
      } else if (middle.isInside() == start.isInside()) {
        from = middle;
      } else {
        to = middle;
      }
    }
    return from;
  }

  /** Slower, but right outside the cell too. */
  Sample anywhere(Vec3 point) {
    return evaluator.at(whole, point);
  }
}
