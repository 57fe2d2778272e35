import fieldbook.mesh.*;
import fieldbook.param.*;
import fieldbook.solid.*;
import fieldbook.stage.*;
import processing.core.*;

/**
 * Solids that are ready to print. A solid is a formula that is positive inside it. Each piece here
 * starts from simple solids, and joins, cuts and twists them.
 *
 * <p>Try: choose the piece "mine", change its formula below, and save. Choose "block", and switch
 * the mesher to see what happens to its edges. Shift+E writes the piece for a printer.
 */
public class Sculpt extends PApplet {
  enum Piece {
    LATTICE,
    VASE,
    CAGE,
    MINE,
    BLOCK
  }

  enum Mesher {
    SHARP,
    CUBES
  }

  Stage stage = new Stage(this).view(0.3f, 0.4f, 545);
  Choice<Piece> piece = stage.choice("piece", Piece.LATTICE);
  Param wall = stage.param("wall", 0.09f, 0.03f, 0.2f).help("how thick it is");
  Param twist = stage.param("twist", 1, -3, 3).help("radians for each unit of height");
  Param blend = stage.param("blend", 0.08f, 0, 0.4f).help("how far the joints are rounded");
  Choice<Mesher> mesher =
      stage.choice("mesher", Mesher.SHARP).help("sharp keeps edges; cubes is marching cubes");
  Param tolerance =
      stage
          .param("tolerance", 0.004f, 0.001f, 0.03f)
          .limit(0.0001f, 1)
          .help("for sharp: how far the mesh may be from the surface");
  Param samples =
      stage.param("samples", 128, 16, 320).limit(2, 512).whole().help("for cubes: along each axis");
  Choice<Material> material = stage.choice("material", Material.CLAY).help("how it is lit");
  MarchingCubes cubes = stage.cubes();

  public void settings() {
    size(1280, 720, P3D);
    smooth(4);
  }

  public void setup() {
    stage.studio().floor();
  }

  public void draw() {
    Solid solid = chosenPiece();
    Mesh mesh;
    if (mesher.get() == Mesher.SHARP) {
      mesh = solid.mesh(tolerance.get());
    } else {
      mesh = cubes.extract(solid, 0, samples.getInt());
    }
    stage.backdrop(0x243050);
    fill(0xffffb870);
    stage.show(mesh, material.get());
  }

  Solid chosenPiece() {
    if (piece.get() == Piece.LATTICE) return lattice();
    if (piece.get() == Piece.VASE) return vase();
    if (piece.get() == Piece.CAGE) return cage();
    if (piece.get() == Piece.BLOCK) return block();
    return Solid.of(this::mine);
  }

  /** How far inside a point is: a ball, with ripples. */
  float mine(float x, float y, float z) {
    float ball = 0.75f - mag(x, y, z);
    float ripples = wall.get() * sin(10 * x) * sin(10 * y) * sin(10 * z);
    return ball + ripples;
  }

  /** A cube with its corners taken off by a ball, and a hole drilled along each axis. */
  Solid block() {
    Solid die = Solid.box(1.2f, 1.2f, 1.2f).intersection(Solid.sphere(0.9f));
    Solid drill = Solid.cylinder(0.45f - wall.get(), 2);
    Solid holes = drill.union(drill.turnX(HALF_PI)).union(drill.turnZ(HALF_PI));
    return die.difference(holes);
  }

  /** The part of an endless curved wall that lies in a ball, cut flat so that it stands. */
  Solid lattice() {
    Solid endlessWall = Solid.gyroid(0.62f, wall.get());
    Solid ball = Solid.sphere(0.92f).intersection(endlessWall, blend.get());
    Solid standing = ball.difference(below(-0.8f));
    return standing.twist(twist.get() / 3);
  }

  /** A wavy outline, spun round and given nine ribs. A thinner copy of it is the hollow. */
  Solid vase() {
    Solid outline = Solid.of((x, y, z) -> 0.42f - 0.14f * sin(3 * y) - x);
    Solid belly = outline.revolve();
    Solid ribbed = Solid.of((x, y, z) -> belly.at(x, y, z) + 0.035f * cos(9 * atan2(z, x)));
    Solid body = ribbed.intersection(Solid.box(2, 1.8f, 2));
    Solid hollow = ribbed.grow(-wall.get()).difference(below(wall.get() - 0.9f));
    return body.difference(hollow, blend.get() / 2).twist(twist.get());
  }

  /** One bar, copied nine times round, and melted onto a hoop, a base and a ball. */
  Solid cage() {
    Solid hoop = Solid.torus(0.55f, wall.get()).move(0, 0.7f, 0);
    Solid base = Solid.cylinder(0.66f, 0.14f).move(0, -0.75f, 0);
    Solid bar = Solid.capsule(0.8f * wall.get(), 1.3f).move(0.55f, 0, 0);
    Solid bars = bar.ring(9).twist(twist.get());
    Solid ball = Solid.sphere(0.32f).move(0, -0.38f, 0);
    return hoop.union(base).union(bars, 2 * blend.get()).union(ball, 3 * blend.get());
  }

  /** All of space that lies below a height. */
  Solid below(float y) {
    return Solid.plane().move(0, y, 0);
  }

  public static void main(String[] args) {
    PApplet.main(Sculpt.class, args);
  }
}
