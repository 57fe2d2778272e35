package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Plane;
import fieldbook.internal.engine.geometry.Vec3;
import fieldbook.internal.engine.lift.GradientEvaluator.Sample;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Bends a line across a face wherever a sharp edge passes through, and as often as it takes to
 * follow a curve. One thread's.
 */
final class LineBends {
  /** If the normals at a line's ends differ by more than this cosine, a sharp edge is likely. */
  private static final double WIDEST_CURVE = 0.8;

  private static final int DEEPEST = 4;
  private static final int MOST_STEPS = 3;

  private final OctreeGrid grid;
  private final Sampler sampler;
  private final SharpFeatures features;
  private final List<Vertex> bends = new ArrayList<>();

  LineBends(OctreeGrid grid, Sampler sampler, SharpFeatures features) {
    this.grid = grid;
    this.sampler = sampler;
    this.features = features;
  }

  /** Where no bend can be found, the line stays straight, and its cells will have to be split. */
  List<Vertex> between(Vertex from, Vertex to, Face face) {
    bends.clear();
    addBends(from, to, face, DEEPEST);
    return bends.isEmpty() ? List.of() : new ArrayList<>(bends);
  }

  private void addBends(Vertex from, Vertex to, Face face, int depth) {
    Vertex bend = bendBetween(from, to, face);
    if (bend != null && depth > 1 && bend.error <= grid.pointError()) {
      addBends(from, bend, face, depth - 1);
      bends.add(bend);
      addBends(bend, to, face, depth - 1);
    } else if (bend != null) {
      bends.add(bend);
    }
  }

  private @Nullable Vertex bendBetween(Vertex from, Vertex to, Face face) {
    // A sharp bend has the normal of the side before it first.
    Vec3 start = from.normals[from.normals.length - 1];
    Chord chord = new Chord(from.point, start, to.point, to.normal);
    double limit = grid.meshError();
    boolean mayBeSharp = !from.isSharp() && !to.isSharp() && features.mayLieOn(chord);
    boolean cutsCorner = chord.cutsCorner(grid.tolerance());
    if (!mayBeSharp && !cutsCorner && chord.worstSag() <= limit) {
      return null;
    }
    Sample peak = sampler.at(face.keptWithin(chord.peak()));
    Vertex sharp =
        mayBeSharp && !turnsEvenly(start, peak.normal(), to.normal)
            ? features.onFace(from, to, face)
            : null;
    boolean looksClose = !cutsCorner && chord.sag() <= limit;
    if (sharp != null || (looksClose && isClose(chord, peak))) {
      return sharp;
    }
    double share = chord.shareToCut(limit);
    Vec3 onChord = from.point.toward(to.point, share);
    Sample first = share == 0.5 ? peak : sampler.at(face.keptWithin(onChord));
    Vertex found = onSurface(first, face, from.point.distance(to.point) / 4);
    if (found == null && !looksClose) {
      return towardTangents(chord, face);
    }
    // The normals would not tell the cell that this line is too far away, so a bend has to.
    return found == null
        ? new Vertex(peak.point(), Math.max(limit, peak.distance()), peak.normal())
        : found;
  }

  /**
   * Where the line turns sharply more than once, as round the end of a thin wall, Newton's method
   * would slide off to one side. But the surface lies on the way to where the two tangents meet.
   */
  private @Nullable Vertex towardTangents(Chord chord, Face face) {
    Plane first = Plane.through(chord.start, chord.startNormal);
    Vec3 tip = Plane.meet(first, Plane.through(chord.end, chord.endNormal), face.plane());
    if (tip == null || chord.mayStep()) {
      return null;
    }
    Sample middle = sampler.at(face.keptWithin(chord.start.toward(chord.end, 0.5)));
    Sample found =
        sampler.surfaceBetween(middle, sampler.at(face.keptWithin(tip)), grid.pointError() / 16);
    return found == null || !(found.distance() < grid.pointError() / 8)
        ? null
        : new Vertex(face.keptWithin(found.point()), found.distance(), found.normal());
  }

  private boolean isClose(Chord chord, Sample peak) {
    double limit = grid.meshError();
    return chord.worstSag() <= limit
        || (peak.distance() <= Chord.allowedFor(chord.sag(), limit)
            && (!chord.mayStep() || sampler.confirms(chord, limit)));
  }

  /** Beside a sharp edge, the normal would still be like that of one end. */
  private static boolean turnsEvenly(Vec3 start, Vec3 between, Vec3 end) {
    Vec3 turn = end.minus(start);
    double share = turn.dot(start, between) / turn.dot(turn);
    return share > 0.25 && share < 0.75 && start.dot(end) > WIDEST_CURVE;
  }

  /** Newton's method within the face. It gives up if that leads farther away than {@code reach}. */
  private @Nullable Vertex onSurface(Sample start, Face face, double reach) {
    Sample sample = start;
    for (int i = 0; i < MOST_STEPS; i++) {
      Vec3 slope = sample.gradient().with(face.axis(), 0);
      Vec3 point = face.keptWithin(sample.point().plus(slope, -sample.value() / slope.dot(slope)));
      if (!(point.distance(start.point()) < reach)) {
        return null;
      }
      sample = sampler.at(point);
      if (sample.distance() < grid.pointError() / 8) {
        return new Vertex(point, sample.distance(), sample.normal());
      }
    }
    return null;
  }
}
