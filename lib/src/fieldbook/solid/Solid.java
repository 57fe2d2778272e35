package fieldbook.solid;

import static fieldbook.internal.engine.solid.Distances.cos;
import static fieldbook.internal.engine.solid.Distances.fold;
import static fieldbook.internal.engine.solid.Distances.inCorner;
import static fieldbook.internal.engine.solid.Distances.length;
import static fieldbook.internal.engine.solid.Distances.sin;
import static fieldbook.internal.engine.solid.Distances.smoothMax;
import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;

import fieldbook.base.Picture;
import fieldbook.field.Balls;
import fieldbook.field.Field;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.field.Extent;
import fieldbook.internal.engine.field.SolidField;
import fieldbook.internal.engine.mesher.SolidMeshes;
import fieldbook.internal.engine.solid.ColoredShape;
import fieldbook.internal.engine.solid.Extents;
import fieldbook.internal.engine.solid.MeltedBalls;
import fieldbook.internal.engine.solid.Outlines;
import fieldbook.internal.engine.solid.Point3;
import fieldbook.internal.engine.solid.ShapeCache;
import fieldbook.mesh.Mesh;
import java.awt.Font;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A shape, as a field that is positive inside and about the distance to its surface. To see it,
 * write {@code stage.show(solid.mesh())}. Each starts centred on the origin, with any axis along y.
 * None ever changes: each method returns another. Angles are in radians.
 *
 * @serial exclude
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc does take @serial on a class.
public abstract class Solid implements Field, Field.Tint {
  private static final long serialVersionUID = 1;

  private final Field shape;

  /** Null until some part has been given a colour. */
  private final @Nullable ColoredShape coat;

  /** Endless unless {@link #within} has been told better. */
  private final Extent extent;

  private Solid(Field shape, @Nullable ColoredShape coat, Extent extent) {
    this.shape = shape;
    this.coat = coat;
    this.extent = extent;
  }

  /**
   * Any formula that is positive inside. Blends and shells are true to size if it is a distance.
   */
  public static Solid of(Field formula) {
    if (formula instanceof Solid solid) {
      return solid;
    }
    Extent known = SolidField.extentOf(formula);
    return new Instance(
        formula,
        formula instanceof Field.Tint tint ? ColoredShape.of(formula, tint) : null,
        known == null ? Extent.ENDLESS : known);
  }

  private static Solid uncolored(Field formula) {
    return new Instance(formula, null);
  }

  public static Solid sphere(float radius) {
    return uncolored((x, y, z) -> radius - length(x, y, z))
        .within(Extent.centred(radius, radius, radius));
  }

  public static Solid box(float width, float height, float depth) {
    return uncolored(
            (x, y, z) -> inCorner(abs(x) - width / 2, abs(y) - height / 2, abs(z) - depth / 2))
        .within(Extent.centred(width / 2, height / 2, depth / 2));
  }

  /** A box of that size, with its edges rounded off. */
  public static Solid roundedBox(float width, float height, float depth, float radius) {
    return box(width - 2 * radius, height - 2 * radius, depth - 2 * radius).grow(radius);
  }

  public static Solid cylinder(float radius, float height) {
    return uncolored((x, y, z) -> inCorner(length(x, z) - radius, abs(y) - height / 2))
        .within(Extent.centred(radius, height / 2, radius));
  }

  /** Its point is at the top. */
  public static Solid cone(float radius, float height) {
    float slant = length(radius, height);
    return uncolored(
            (x, y, z) ->
                min(y + height / 2, ((height / 2 - y) * radius - length(x, z) * height) / slant))
        .within(Extents.cone(radius, height));
  }

  /** All that is within {@code radius} of a line of this length. */
  public static Solid capsule(float radius, float length) {
    return uncolored((x, y, z) -> radius - length(x, max(abs(y) - length / 2, 0), z))
        .within(Extent.centred(radius, length / 2 + radius, radius));
  }

  /** A tube round a ring. */
  public static Solid torus(float ring, float tube) {
    return uncolored((x, y, z) -> tube - length(length(x, z) - ring, y))
        .within(Extent.centred(ring + tube, tube, ring + tube));
  }

  /** All that lies below y = 0. */
  public static Solid plane() {
    return uncolored((x, y, z) -> -y).within(Extent.ENDLESS.along(1, Double.NEGATIVE_INFINITY, 0));
  }

  /** An endless, curved wall of about this thickness, which repeats itself every {@code period}. */
  public static Solid gyroid(float period, float thickness) {
    float k = 2 * (float) Math.PI / period;
    // The sum's slope on its zero surface is about 1.5 k.
    return uncolored(
        (x, y, z) ->
            thickness / 2
                - abs(sin(k * x) * cos(k * y) + sin(k * y) * cos(k * z) + sin(k * z) * cos(k * x))
                    / (1.5f * k));
  }

  /** Words in the xy plane, fitted to the cube, and endless along z until they are extruded. */
  public static Solid text(String words) {
    return text(words, Outlines.font());
  }

  /**
   * The same in a font of your own: a PFont's {@code getNative()}, or {@code new Font("Serif", 0,
   * 1)}.
   */
  public static Solid text(String words, Font font) {
    return words.isBlank() ? sphere(-1) : of(Outlines.text(words, font, 0));
  }

  /**
   * Words of a given size, centred in the xy plane and endless along z until they are extruded.
   *
   * @param height how tall a capital letter is, in the solid's own units; 6 suits a part in
   *     millimetres
   */
  public static Solid text(String words, float height) {
    return text(words, Outlines.font(), height);
  }

  /** Words in a font of your own, whose capital letters have this height. */
  public static Solid text(String words, Font font, float height) {
    if (!(height > 0 && Float.isFinite(height))) {
      throw new BadInput("the height of text must be a number above 0, but it is " + height);
    }
    return words.isBlank() ? sphere(-1) : of(Outlines.text(words, font, height));
  }

  /** A picture's dark parts, laid out as text is. */
  public static Solid image(Picture picture) {
    return of(Outlines.dark(picture));
  }

  /**
   * An image's dark parts or all that an SVG paints, laid out as text is; or a closed STL or OBJ,
   * fitted to the cube. A file is read again only when it has changed.
   *
   * @param file as from {@code dataPath("logo.svg")}
   */
  public static Solid load(String file) {
    return of(ShapeCache.load(Path.of(file), false));
  }

  /**
   * Loads a file without fitting it to the cube. An STL or OBJ keeps its own units and its place.
   * An SVG is measured in millimetres, and is centred.
   *
   * @param file as from {@code dataPath("bracket.stl")}
   */
  public static Solid loadTrueSize(String file) {
    return of(ShapeCache.load(Path.of(file), true));
  }

  /** What is in either. */
  public Solid union(Field other) {
    return union(other, 0);
  }

  /** The same, with a fillet wherever they are within {@code blend} of each other. */
  public Solid union(Field other, float blend) {
    return join(
            other, (a, b) -> smoothMax(a, b, blend), (a, b) -> 0.5f + (b - a) / (2 * blend + 1e-6f))
        .within(extent.union(of(other).extent, blend));
  }

  /** What is in both. */
  public Solid intersection(Field other) {
    return intersection(other, 0);
  }

  public Solid intersection(Field other, float blend) {
    // A cutter with no colour leaves the cut in the colour of what it cuts.
    Join share =
        of(other).isColored() ? (a, b) -> 0.5f + (a - b) / (2 * blend + 1e-6f) : (a, b) -> 0;
    return join(other, (a, b) -> -smoothMax(-a, -b, blend), share)
        .within(extent.intersection(of(other).extent));
  }

  /** What is in this and not in the other. */
  public Solid difference(Field other) {
    return difference(other, 0);
  }

  public Solid difference(Field other, float blend) {
    return intersection(of(other).change(value -> -value), blend);
  }

  /** This at a share of 0, and the other at 1. */
  public Solid morph(Field other, float share) {
    return join(other, (a, b) -> a + share * (b - a), (a, b) -> share)
        .within(share >= 0 && share <= 1 ? extent.union(of(other).extent) : Extent.ENDLESS);
  }

  /** Melts it together with some balls as they are now, in their colours. A negative one digs. */
  public Solid melt(Balls balls, float blend) {
    MeltedBalls drops = new MeltedBalls(balls, blend);
    return new Instance(
        (x, y, z) -> drops.onto(shape.at(x, y, z), x, y, z),
        (x, y, z) -> drops.onto(sample(x, y, z), x, y, z),
        drops.onto(extent));
  }

  public Solid move(float dx, float dy, float dz) {
    return warp((x, y, z) -> new Point3(x - dx, y - dy, z - dz)).within(extent.moved(dx, dy, dz));
  }

  /** Turns it about the x axis, from y toward z. */
  public Solid turnX(float angle) {
    return warp((x, y, z) ->
            new Point3(x, y * cos(angle) + z * sin(angle), z * cos(angle) - y * sin(angle)))
        .within(Extents.turned(extent, 1, 2, angle));
  }

  /** From z toward x. */
  public Solid turnY(float angle) {
    return warp((x, y, z) -> Point3.turnedBack(x, y, z, angle))
        .within(Extents.turned(extent, 2, 0, angle));
  }

  /** From x toward y. */
  public Solid turnZ(float angle) {
    return warp((x, y, z) ->
            new Point3(x * cos(angle) + y * sin(angle), y * cos(angle) - x * sin(angle), z))
        .within(Extents.turned(extent, 0, 1, angle));
  }

  public Solid scale(float factor) {
    return scale(factor, factor, factor);
  }

  public Solid scale(float across, float up, float deep) {
    float least = min(abs(across), min(abs(up), abs(deep)));
    return warp((x, y, z) -> new Point3(x / across, y / up, z / deep))
        .change(value -> value * least)
        .within(extent.transformed(across, 0, 0, 0, up, 0, 0, 0, deep).spreading(1 / least));
  }

  /** It and its image in a mirror at x = 0. */
  public Solid mirror() {
    return union(scale(-1, 1, 1));
  }

  /**
   * Endless copies, so far apart along each axis; 0 leaves an axis alone. Each is cut to its own
   * cell.
   */
  public Solid repeat(float dx, float dy, float dz) {
    return warp((x, y, z) -> new Point3(fold(x, dx), fold(y, dy), fold(z, dz)))
        .within(Extents.repeated(extent, dx, dy, dz));
  }

  /** So many copies round the y axis, of what lies along +x. Each is cut to its own sector. */
  public Solid ring(int count) {
    float sector = 2 * (float) Math.PI / count;
    return warp((x, y, z) -> {
          float angle = fold((float) Math.atan2(z, x), sector);
          return new Point3(length(x, z) * cos(angle), y, length(x, z) * sin(angle));
        })
        .within(extent.spun());
  }

  /** Turns each layer about the y axis, by this angle for each unit of its height. */
  public Solid twist(float angle) {
    return warp((x, y, z) -> Point3.turnedBack(x, y, z, angle * y)).within(extent.spun());
  }

  /** Curls the x axis up toward y, by this angle for each unit of its length. */
  public Solid bend(float angle) {
    float radius = 1 / angle;
    float sign = Math.signum(angle);
    return abs(angle) < 1e-3f
        ? this
        : warp((x, y, z) ->
                new Point3(
                    (float) Math.atan2(x * sign, (radius - y) * sign) * radius,
                    radius - sign * length(x, radius - y),
                    z))
            .within(Extents.bent(extent));
  }

  /** Hollows it, leaving a wall of this thickness under its surface. */
  public Solid shell(float thickness) {
    return change(value -> min(value, thickness - value)).within(extent);
  }

  /** Moves its surface outward; or inward, if this is negative. */
  public Solid grow(float distance) {
    return change(value -> value + distance).within(extent.grown(distance));
  }

  /** Its outline in the xy plane, drawn out along z. */
  public Solid extrude(float depth) {
    return warp((x, y, z) -> new Point3(x, y, 0))
        .join(uncolored((x, y, z) -> depth / 2 - abs(z)), (a, b) -> inCorner(-a, -b), (a, b) -> 0)
        .within(extent.along(2, -depth / 2, depth / 2));
  }

  /** Its outline in the xy plane where x is positive, spun round the y axis. */
  public Solid revolve() {
    return warp((x, y, z) -> new Point3(length(x, z), y, 0)).within(Extents.revolved(extent));
  }

  /** In one colour, given as 0xRRGGBB. It keeps that when it is joined to others. */
  public Solid colored(int color) {
    return colored((x, y, z) -> color);
  }

  public Solid colored(Field.Tint tint) {
    return new Instance(shape, ColoredShape.of(shape, tint), extent);
  }

  /**
   * Returns its surface as triangles, which are nowhere farther from it than a thousandth of its
   * longest side. See {@link #mesh(float)}.
   */
  public Mesh mesh() {
    return SolidMeshes.of(this, OptionalDouble.empty());
  }

  /**
   * Returns its surface as triangles. Sharp edges stay sharp, and flat parts take few triangles.
   * You can call this in every frame, since a solid that has not changed is not meshed again. While
   * a solid keeps changing in a window, you may get a rough draft; a file always gets the real
   * mesh.
   *
   * @param tolerance how far the triangles may be from the true surface, in the solid's own units;
   *     0.02 suits a part in millimetres, and 0.002 a solid that is about 2 across
   * @throws IllegalArgumentException if the solid is endless, or the tolerance is too small for it
   */
  public Mesh mesh(float tolerance) {
    if (!(tolerance > 0 && Float.isFinite(tolerance))) {
      throw new BadInput(
          "the tolerance of mesh() must be a number above 0, but it is " + tolerance);
    }
    return SolidMeshes.of(this, OptionalDouble.of(tolerance));
  }

  @Override
  public float at(float x, float y, float z) {
    return shape.at(x, y, z);
  }

  @Override
  public int colorAt(float x, float y, float z) {
    return sample(x, y, z).colorOr(ColoredShape.BARE);
  }

  private boolean isColored() {
    return coat != null;
  }

  /** Every solid is one of these, so that what only the searches need stays out of users' sight. */
  private static final class Instance extends Solid implements SolidField {
    private static final long serialVersionUID = 1;

    Instance(Field shape, @Nullable ColoredShape coat) {
      this(shape, coat, Extent.ENDLESS);
    }

    Instance(Field shape, @Nullable ColoredShape coat, Extent extent) {
      super(shape, coat, extent);
    }

    @Override
    public Extent extent() {
      return super.extent;
    }

    @Override
    public boolean hasColors() {
      return super.isColored();
    }
  }

  /** The same solid, which is known to lie in a box. */
  private Solid within(Extent box) {
    return new Instance(shape, coat, box);
  }

  private ColoredShape.Sample sample(float x, float y, float z) {
    return coat == null ? new ColoredShape.Sample(shape.at(x, y, z), 0) : coat.at(x, y, z);
  }

  /** These are Serializable so that their bytecode can be found, as a field's can. */
  private interface Warp extends Serializable {
    Point3 from(float x, float y, float z);
  }

  private interface Change extends Serializable {
    float of(float value);
  }

  private interface Join extends Serializable {
    float of(float own, float other);
  }

  /** {@code warp} says which point of this one each point of the new one comes from. */
  private Solid warp(Warp warp) {
    Field warped =
        (x, y, z) -> {
          Point3 p = warp.from(x, y, z);
          return shape.at(p.x(), p.y(), p.z());
        };
    ColoredShape painted =
        (x, y, z) -> {
          Point3 p = warp.from(x, y, z);
          return sample(p.x(), p.y(), p.z());
        };
    return new Instance(warped, isColored() ? painted : null);
  }

  private Solid change(Change change) {
    ColoredShape painted =
        (x, y, z) -> {
          ColoredShape.Sample own = sample(x, y, z);
          return new ColoredShape.Sample(change.of(own.value()), own.color());
        };
    return new Instance((x, y, z) -> change.of(shape.at(x, y, z)), isColored() ? painted : null);
  }

  /** {@code share} says how much of the other's colour shows. */
  private Solid join(Field field, Join join, Join share) {
    Solid other = of(field);
    ColoredShape painted =
        (x, y, z) -> {
          ColoredShape.Sample a = sample(x, y, z);
          ColoredShape.Sample b = other.sample(x, y, z);
          return a.mixed(b.color(), share.of(a.value(), b.value()), join.of(a.value(), b.value()));
        };
    return new Instance(
        (x, y, z) -> join.of(shape.at(x, y, z), other.shape.at(x, y, z)),
        isColored() || other.isColored() ? painted : null);
  }
}
