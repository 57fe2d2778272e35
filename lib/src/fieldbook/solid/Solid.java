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
 * A 3D shape that you can join to others, cut and bend. To see it, write {@code
 * stage.show(solid.mesh())}.
 *
 * <p>A new solid is centred on the origin, and stands upright along y. A solid never changes: each
 * method returns a new one. Angles are in radians. A solid is also a field. Its value is positive
 * inside it and negative outside it, and is roughly the distance to its surface.
 *
 * @serial exclude
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc does take @serial on a class.
public abstract class Solid implements Field, Field.Tint {
  private static final long serialVersionUID = 1;

  private final Field shape;

  /** Null until some part has been given a colour. */
  private final @Nullable ColoredShape colored;

  /** Endless unless {@link #within} has been told better. */
  private final Extent extent;

  private Solid(Field shape, @Nullable ColoredShape colored, Extent extent) {
    this.shape = shape;
    this.colored = colored;
    this.extent = extent;
  }

  /**
   * Makes a solid from your own formula. Blends and shells have their true size if the formula
   * gives the distance to the surface.
   *
   * @param formula a number for each point, which is positive inside and negative outside
   */
  public static Solid of(Field formula) {
    if (formula instanceof Solid solid) {
      return solid;
    }
    Extent known = SolidField.extentOf(formula);
    return new Instance(
        formula,
        formula instanceof Field.Tint tint ? new ColoredShape.Tinted(formula, tint) : null,
        known == null ? Extent.ENDLESS : known);
  }

  private static Solid uncolored(Field formula) {
    return new Instance(formula, null);
  }

  /**
   * Makes a ball.
   *
   * @param radius the distance from its centre to its surface
   */
  public static Solid sphere(float radius) {
    return uncolored((x, y, z) -> radius - length(x, y, z))
        .within(Extent.centred(radius, radius, radius));
  }

  /**
   * Makes a box.
   *
   * @param width its size along x
   * @param height its size along y
   * @param depth its size along z
   */
  public static Solid box(float width, float height, float depth) {
    return uncolored(
            (x, y, z) -> inCorner(abs(x) - width / 2, abs(y) - height / 2, abs(z) - depth / 2))
        .within(Extent.centred(width / 2, height / 2, depth / 2));
  }

  /**
   * Makes a box with its edges rounded off.
   *
   * @param width its size along x
   * @param height its size along y
   * @param depth its size along z
   * @param radius that of the rounded edges, up to half of the shortest side
   */
  public static Solid roundedBox(float width, float height, float depth, float radius) {
    return box(width - 2 * radius, height - 2 * radius, depth - 2 * radius).grow(radius);
  }

  /**
   * Makes an upright cylinder.
   *
   * @param radius that of its round ends
   * @param height its size along y
   */
  public static Solid cylinder(float radius, float height) {
    return uncolored((x, y, z) -> inCorner(length(x, z) - radius, abs(y) - height / 2))
        .within(Extent.centred(radius, height / 2, radius));
  }

  /**
   * Makes a cone with its point at the top.
   *
   * @param radius that of its base
   * @param height its size along y
   */
  public static Solid cone(float radius, float height) {
    float slant = length(radius, height);
    return uncolored(
            (x, y, z) ->
                min(y + height / 2, ((height / 2 - y) * radius - length(x, z) * height) / slant))
        .within(Extents.cone(radius, height));
  }

  /**
   * Makes an upright rod with round ends.
   *
   * @param radius half of its thickness
   * @param length that of its straight part, without the ends
   */
  public static Solid capsule(float radius, float length) {
    return uncolored((x, y, z) -> radius - length(x, max(abs(y) - length / 2, 0), z))
        .within(Extent.centred(radius, length / 2 + radius, radius));
  }

  /**
   * Makes a ring that lies flat, like a doughnut.
   *
   * @param ring the distance from its centre to the middle of its tube
   * @param tube the radius of the tube
   */
  public static Solid torus(float ring, float tube) {
    return uncolored((x, y, z) -> tube - length(length(x, z) - ring, y))
        .within(Extent.centred(ring + tube, tube, ring + tube));
  }

  /** Makes the endless solid that fills all of space below y = 0. */
  public static Solid plane() {
    return uncolored((x, y, z) -> -y).within(Extent.ENDLESS.along(1, Double.NEGATIVE_INFINITY, 0));
  }

  /**
   * Makes an endless curved wall. Intersect it with another solid to fill that with a lattice.
   *
   * @param period the distance after which it repeats, such as 0.6
   * @param thickness about how thick the wall is, such as 0.06
   */
  public static Solid gyroid(float period, float thickness) {
    float k = 2 * (float) Math.PI / period;
    // The sum's slope on its zero surface is about 1.5 k.
    return uncolored(
        (x, y, z) ->
            thickness / 2
                - abs(sin(k * x) * cos(k * y) + sin(k * y) * cos(k * z) + sin(k * z) * cos(k * x))
                    / (1.5f * k));
  }

  /**
   * Makes words in the xy plane, 1.8 across. They are endless along z until you extrude them.
   *
   * @param words up to 200 characters; a line break starts a new line
   */
  public static Solid text(String words) {
    return text(words, Outlines.font());
  }

  /**
   * Makes words in a font of your own, 1.8 across.
   *
   * @param words up to 200 characters; a line break starts a new line
   * @param font a PFont's {@code getNative()}, or a font such as {@code new Font("Serif", 0, 1)}
   */
  public static Solid text(String words, Font font) {
    return words.isBlank() ? sphere(-1) : of(Outlines.text(words, font, 0));
  }

  /**
   * Makes words of a given size, centred in the xy plane.
   *
   * @param words up to 200 characters; a line break starts a new line
   * @param height how tall a capital letter is; 6 suits a part in millimetres
   */
  public static Solid text(String words, float height) {
    return text(words, Outlines.font(), height);
  }

  /**
   * Makes words of a given size in a font of your own.
   *
   * @param words up to 200 characters; a line break starts a new line
   * @param font a PFont's {@code getNative()}, or a font such as {@code new Font("Serif", 0, 1)}
   * @param height how tall a capital letter is; 6 suits a part in millimetres
   */
  public static Solid text(String words, Font font, float height) {
    if (!(height > 0 && Float.isFinite(height))) {
      throw new BadInput("the height of text must be a number above 0, but it is " + height);
    }
    return words.isBlank() ? sphere(-1) : of(Outlines.text(words, font, height));
  }

  /**
   * Makes the dark parts of a picture into a shape in the xy plane, 1.8 across. It is endless along
   * z until you extrude it.
   *
   * @param picture best with a dark shape on a light background
   */
  public static Solid image(Picture picture) {
    return of(Outlines.dark(picture));
  }

  /**
   * Loads a shape, centres it, and makes it 1.8 across. An STL or OBJ must be closed. An SVG or an
   * image lies in the xy plane, and is endless along z until you extrude it. A file is read again
   * only when it has changed.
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

  /**
   * Joins it to another solid. The result is all that is in either of them.
   *
   * @param other a solid, or a formula that is positive inside
   */
  public Solid union(Field other) {
    return union(other, 0);
  }

  /**
   * Joins it to another solid, and rounds off the joint.
   *
   * @param other a solid, or a formula that is positive inside
   * @param blend how far the rounding reaches; 0 keeps the edge sharp, and 0.1 suits a solid that
   *     is 2 across
   */
  public Solid union(Field other, float blend) {
    return join(
            other, (a, b) -> smoothMax(a, b, blend), (a, b) -> 0.5f + (b - a) / (2 * blend + 1e-6f))
        .within(extent.union(of(other).extent, blend));
  }

  /**
   * Keeps only the part of it that is also in another solid.
   *
   * @param other a solid, or a formula that is positive inside
   */
  public Solid intersection(Field other) {
    return intersection(other, 0);
  }

  /**
   * Keeps only the part that is in both solids, and rounds off the new edges.
   *
   * @param other a solid, or a formula that is positive inside
   * @param blend how far the rounding reaches; 0 keeps the edge sharp, and 0.1 suits a solid that
   *     is 2 across
   */
  public Solid intersection(Field other, float blend) {
    // A cutter with no colour leaves the cut in the colour of what it cuts.
    Join share =
        of(other).isColored() ? (a, b) -> 0.5f + (a - b) / (2 * blend + 1e-6f) : (a, b) -> 0;
    return join(other, (a, b) -> -smoothMax(-a, -b, blend), share)
        .within(extent.intersection(of(other).extent));
  }

  /**
   * Cuts another solid out of it.
   *
   * @param other a solid, or a formula that is positive inside
   */
  public Solid difference(Field other) {
    return difference(other, 0);
  }

  /**
   * Cuts another solid out of it, and rounds off the new edges.
   *
   * @param other a solid, or a formula that is positive inside
   * @param blend how far the rounding reaches; 0 keeps the edge sharp, and 0.1 suits a solid that
   *     is 2 across
   */
  public Solid difference(Field other, float blend) {
    return intersection(of(other).change(value -> -value), blend);
  }

  /**
   * Makes a shape that is part of the way from this solid to another.
   *
   * @param other a solid, or a formula that is positive inside
   * @param share 0 gives this solid, and 1 gives the other
   */
  public Solid morph(Field other, float share) {
    return join(other, (a, b) -> a + share * (b - a), (a, b) -> share)
        .within(share >= 0 && share <= 1 ? extent.union(of(other).extent) : Extent.ENDLESS);
  }

  /**
   * Melts it together with some balls, in their colours. A negative ball digs a hole.
   *
   * @param balls they are taken as they are now
   * @param blend how far the balls cling to it, such as 0.1
   */
  public Solid melt(Balls balls, float blend) {
    MeltedBalls drops = new MeltedBalls(balls, blend);
    return new Instance(
        (x, y, z) -> drops.onto(shape.at(x, y, z), x, y, z),
        (x, y, z) -> drops.onto(sample(x, y, z), x, y, z),
        drops.onto(extent));
  }

  /**
   * Moves it.
   *
   * @param dx how far to the right
   * @param dy how far up
   * @param dz how far toward you
   */
  public Solid move(float dx, float dy, float dz) {
    return warp((x, y, z) -> new Point3(x - dx, y - dy, z - dz)).within(extent.moved(dx, dy, dz));
  }

  /**
   * Turns it about the x axis, from y toward z.
   *
   * @param angle in radians; HALF_PI is a quarter turn
   */
  public Solid turnX(float angle) {
    return warp((x, y, z) ->
            new Point3(x, y * cos(angle) + z * sin(angle), z * cos(angle) - y * sin(angle)))
        .within(Extents.turned(extent, 1, 2, angle));
  }

  /**
   * Turns it about the y axis, from z toward x.
   *
   * @param angle in radians; HALF_PI is a quarter turn
   */
  public Solid turnY(float angle) {
    return warp((x, y, z) -> Point3.turnedBack(x, y, z, angle))
        .within(Extents.turned(extent, 2, 0, angle));
  }

  /**
   * Turns it about the z axis, from x toward y.
   *
   * @param angle in radians; HALF_PI is a quarter turn
   */
  public Solid turnZ(float angle) {
    return warp((x, y, z) ->
            new Point3(x * cos(angle) + y * sin(angle), y * cos(angle) - x * sin(angle), z))
        .within(Extents.turned(extent, 0, 1, angle));
  }

  /**
   * Makes it larger or smaller, about the origin.
   *
   * @param factor 2 doubles its size, and 0.5 halves it
   */
  public Solid scale(float factor) {
    return scale(factor, factor, factor);
  }

  /**
   * Stretches it by a different factor along each axis. A negative factor mirrors it.
   *
   * @param across the factor along x
   * @param up the factor along y
   * @param deep the factor along z
   */
  public Solid scale(float across, float up, float deep) {
    float least = min(abs(across), min(abs(up), abs(deep)));
    return warp((x, y, z) -> new Point3(x / across, y / up, z / deep))
        .change(value -> value * least)
        .within(extent.transformed(across, 0, 0, 0, up, 0, 0, 0, deep).spreading(1 / least));
  }

  /** Joins it to its image in a mirror at x = 0. */
  public Solid mirror() {
    return union(scale(-1, 1, 1));
  }

  /**
   * Makes endless copies of it. A copy that is larger than its share of space is cut off.
   *
   * @param dx the distance between copies along x, or 0 for no copies that way
   * @param dy the same along y
   * @param dz the same along z
   */
  public Solid repeat(float dx, float dy, float dz) {
    return warp((x, y, z) -> new Point3(fold(x, dx), fold(y, dy), fold(z, dz)))
        .within(Extents.repeated(extent, dx, dy, dz));
  }

  /**
   * Makes copies round the y axis of what lies along +x. A copy that is larger than its slice of
   * the circle is cut off.
   *
   * @param count how many copies there are, such as the teeth of a gear
   */
  public Solid ring(int count) {
    float sector = 2 * (float) Math.PI / count;
    return warp((x, y, z) -> {
          float angle = fold((float) Math.atan2(z, x), sector);
          return new Point3(length(x, z) * cos(angle), y, length(x, z) * sin(angle));
        })
        .within(extent.spun());
  }

  /**
   * Twists it about the y axis.
   *
   * @param angle the turn in radians for each unit of its height, such as 1
   */
  public Solid twist(float angle) {
    return warp((x, y, z) -> Point3.turnedBack(x, y, z, angle * y)).within(extent.spun());
  }

  /**
   * Curls its x axis up toward y.
   *
   * @param angle the turn in radians for each unit of its length, such as 1
   */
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

  /**
   * Hollows it, and leaves a wall under its surface.
   *
   * @param thickness that of the wall
   */
  public Solid shell(float thickness) {
    return change(value -> min(value, thickness - value)).within(extent);
  }

  /**
   * Moves its surface outward, which also rounds its edges.
   *
   * @param distance how far; a negative distance moves the surface inward
   */
  public Solid grow(float distance) {
    return change(value -> value + distance).within(extent.grown(distance));
  }

  /**
   * Takes its outline in the xy plane, and draws that out along z.
   *
   * @param depth the size of the result along z; half of it lies on each side of z = 0
   */
  public Solid extrude(float depth) {
    return warp((x, y, z) -> new Point3(x, y, 0))
        .join(uncolored((x, y, z) -> depth / 2 - abs(z)), (a, b) -> inCorner(-a, -b), (a, b) -> 0)
        .within(extent.along(2, -depth / 2, depth / 2));
  }

  /** Takes its outline in the xy plane where x is positive, and spins that round the y axis. */
  public Solid revolve() {
    return warp((x, y, z) -> new Point3(length(x, z), y, 0)).within(Extents.revolved(extent));
  }

  /**
   * Gives it one colour. It keeps that colour when it is joined to other solids.
   *
   * @param color as 0xRRGGBB, or from color()
   */
  public Solid colored(int color) {
    return colored((x, y, z) -> color);
  }

  /**
   * Gives it a colour for each point.
   *
   * @param tint a formula such as {@code (x, y, z) -> y > 0 ? 0xff0000 : 0x0000ff}
   */
  public Solid colored(Field.Tint tint) {
    return new Instance(shape, new ColoredShape.Tinted(shape, tint), extent);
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

  /**
   * Returns about how far inside it a point is. The result is negative outside.
   *
   * @param x how far right the point is
   * @param y how far up it is
   * @param z how far toward you it is
   */
  @Override
  public float at(float x, float y, float z) {
    return shape.at(x, y, z);
  }

  /**
   * Returns its colour at a point, as 0xAARRGGBB.
   *
   * @param x how far right the point is
   * @param y how far up it is
   * @param z how far toward you it is
   */
  @Override
  public int colorAt(float x, float y, float z) {
    int color = colored == null ? 0 : colored.colorAt(x, y, z);
    return color == 0 ? ColoredShape.BARE : color;
  }

  private boolean isColored() {
    return colored != null;
  }

  /** Every solid is one of these, so that what only the searches need stays out of users' sight. */
  private static final class Instance extends Solid implements SolidField {
    private static final long serialVersionUID = 1;

    Instance(Field shape, @Nullable ColoredShape colored) {
      this(shape, colored, Extent.ENDLESS);
    }

    Instance(Field shape, @Nullable ColoredShape colored, Extent extent) {
      super(shape, colored, extent);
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
    return new Instance(shape, colored, box);
  }

  private ColoredShape.Sample sample(float x, float y, float z) {
    return colored == null ? new ColoredShape.Sample(shape.at(x, y, z), 0) : colored.at(x, y, z);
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
