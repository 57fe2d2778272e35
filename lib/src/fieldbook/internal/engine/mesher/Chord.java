package fieldbook.internal.engine.mesher;

import fieldbook.internal.engine.geometry.Plane;
import fieldbook.internal.engine.geometry.Vec3;

/**
 * A straight line between two points of one smooth piece of the surface. The normals at its ends
 * tell how the surface arches over it, with no sampling: it is taken to follow the cubic curve that
 * has both tangents.
 */
final class Chord {
  /** A chord that has to be cut is cut into parts that sag by this share of the limit. */
  private static final double SAG_OF_A_PART = 0.75;

  private static final double SHARE_IF_UNFORESEEN = 0.6;

  /** The cosines of turns of 40 and of 100 degrees. */
  static final double SAME_SIDE = 0.766;

  private static final double BLUNT = -0.17;

  final Vec3 start;
  final Vec3 startNormal;
  final Vec3 end;
  final Vec3 endNormal;

  /** How far the tangent plane at each end is above the other end. In a hollow it is negative. */
  private final double startRise;

  private final double endRise;

  Chord(Vec3 start, Vec3 startNormal, Vec3 end, Vec3 endNormal) {
    this.start = start;
    this.startNormal = startNormal;
    this.end = end;
    this.endNormal = endNormal;
    startRise = startNormal.dot(end, start);
    endRise = endNormal.dot(start, end);
  }

  /** A sharp end takes the one of its normals that is nearest to a direction. */
  Chord(Vertex start, Vertex end, Vec3 facing) {
    this(start.point, start.normalNearest(facing), end.point, end.normalNearest(facing));
  }

  /** How far the surface is above the middle. */
  double middleHeight() {
    return (startRise + endRise) / 8;
  }

  /** The greatest distance to the surface at a quarter, a half or three quarters of the way. */
  double sag() {
    return sag(startRise, endRise);
  }

  static double sag(double startRise, double endRise) {
    double middle = Math.abs(startRise + endRise) / 8;
    double quarter = 0.75 * middle + 3 / 64.0 * Math.abs(startRise - endRise);
    return (middle + quarter + Math.abs(middle - quarter)) / 2; // The greater, with no branch.
  }

  /** The sag if the surface does not turn evenly, but has a kink or a step. */
  double worstSag() {
    return (Math.abs(startRise + endRise) + Math.abs(startRise - endRise)) / (mayStep() ? 2 : 4);
  }

  /** Whether the surface bends one way and then the other. */
  boolean mayStep() {
    return startRise * endRise < 0;
  }

  /**
   * Whether the surface turns so much that a sharp edge may stand far out from it. A short one can
   * cut off an edge that is not too sharp, and still be close to it.
   */
  boolean cutsCorner(double tolerance) {
    double cosine = startNormal.dot(endNormal);
    return cosine < SAME_SIDE && (cosine < BLUNT || start.distance(end) > tolerance);
  }

  /** The lesser of how far each tangent plane is from the other end. */
  double leastRise() {
    return Math.min(Math.abs(startRise), Math.abs(endRise));
  }

  /** The point under where the tangents meet, kept away from the ends. */
  Vec3 peak() {
    double share = endRise / (startRise + endRise);
    return start.toward(end, share > 0.75 ? 0.75 : share > 0.25 ? share : 0.25);
  }

  /**
   * How far a sample of the surface may be, where the normals foretell this sag. If it is farther
   * than they say, they may be wrong between the samples too, so it gets only a share of the limit.
   */
  static double allowedFor(double sag, double limit) {
    return Math.min(limit, Math.max(SHARE_IF_UNFORESEEN * limit, 1.1 * sag));
  }

  /** Where to cut it first, so that it ends up in as few equal parts as a limit allows. */
  double shareToCut(double limit) {
    return shareToCut(sag(), limit);
  }

  static double shareToCut(double sag, double limit) {
    int parts = (int) Math.ceil(Math.sqrt(sag / (SAG_OF_A_PART * limit)));
    return parts == 3 ? 1 / 3.0 : parts == 5 ? 0.4 : 0.5;
  }

  /** Roughly the tangent plane of the surface, at a share of the way along. */
  Plane planeOver(double share) {
    double height = share * (1 - share) * ((1 - share) * startRise + share * endRise);
    return Plane.through(start.toward(end, share), startNormal.toward(endNormal, share).unit())
        .shifted(height);
  }

  /**
   * The sag of a chord along a sharp edge, which is a chord of the piece on each side. The edge is
   * where they meet, and the sharper it is, the farther their sags move it.
   */
  static double sagOfEdge(Chord left, Chord right) {
    double cosine =
        Math.min(left.startNormal.dot(right.startNormal), left.endNormal.dot(right.endNormal));
    double p = left.middleHeight();
    double q = right.middleHeight();
    double squared =
        cosine < 0
            ? (p * p + q * q - 2 * cosine * p * q) / (1.001 - cosine * cosine)
            : (p * p + q * q) / (1 + cosine);
    return Math.max(Math.sqrt(squared), Math.max(left.sag(), right.sag()));
  }

  /** How far a quadratic surface is from the middle of a triangle with these sides. */
  static double sagOfTriangle(Chord a, Chord b, Chord c) {
    return Math.abs(a.middleHeight() + b.middleHeight() + c.middleHeight()) * (4 / 9.0);
  }
}
