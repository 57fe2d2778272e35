import fieldbook.mesh.*;
import fieldbook.param.*;
import fieldbook.solid.*;
import fieldbook.stage.*;
import processing.core.*;

/**
 * A formula that is positive inside is a solid, ready to print.
 *
 * <p>Try: change the formula called mine, and save. Shift+E writes it for a printer.
 */
public class Sculpt extends PApplet {
  Stage stage = new Stage(this).view(0.3f, 0.4f, 545);
  Choice<String> piece =
      stage.choice("piece", "lattice").or("vase", "vase").or("cage", "cage").or("mine", "mine");
  Param wall = stage.param("wall", 0.09f, 0.03f, 0.2f).help("how thick it is");
  Param twist = stage.param("twist", 1, -3, 3).help("radians for each unit of height");
  Param blend = stage.param("blend", 0.08f, 0, 0.4f).help("how far the joints are rounded");
  Param samples =
      stage.param("samples", 128, 16, 320).limit(2, 512).whole().help("along each axis");
  Choice<Material> material = stage.choice("material", Material.CLAY).help("how it is lit");
  MarchingCubes cubes = stage.cubes();

  /** How far inside a point is: a ball, with ripples. */
  float mine(float x, float y, float z) {
    return 0.75f - mag(x, y, z) + wall.get() * sin(10 * x) * sin(10 * y) * sin(10 * z);
  }

  Solid solid() {
    float thick = wall.get(), round = blend.get();
    if (piece.get().equals("lattice")) {
      Solid ball = Solid.sphere(0.92f).intersection(Solid.gyroid(0.62f, thick), round);
      return ball.difference(Solid.plane().move(0, -0.8f, 0)).twist(twist.get() / 3);
    } else if (piece.get().equals("vase")) {
      Solid belly = Solid.of((x, y, z) -> 0.42f - 0.14f * sin(3 * y) - x).revolve();
      Solid fluted = Solid.of((x, y, z) -> belly.at(x, y, z) + 0.035f * cos(9 * atan2(z, x)));
      Solid hollow = fluted.grow(-thick).difference(Solid.plane().move(0, thick - 0.9f, 0));
      return fluted
          .intersection(Solid.box(2, 1.8f, 2))
          .difference(hollow, round / 2)
          .twist(twist.get());
    } else if (piece.get().equals("cage")) {
      Solid hoops =
          Solid.torus(0.55f, thick)
              .move(0, 0.7f, 0)
              .union(Solid.cylinder(0.66f, 0.14f).move(0, -0.75f, 0));
      Solid bars = Solid.capsule(0.8f * thick, 1.3f).move(0.55f, 0, 0).ring(9).twist(twist.get());
      return hoops.union(bars, 2 * round).union(Solid.sphere(0.32f).move(0, -0.38f, 0), 3 * round);
    }
    return Solid.of(this::mine);
  }

  public void settings() {
    size(1280, 720, P3D);
    smooth(4);
  }

  public void setup() {
    stage.studio().floor();
  }

  public void draw() {
    stage.backdrop(0x243050);
    fill(0xffffb870);
    stage.show(cubes.extract(solid(), 0, samples.getInt()), material.get());
  }

  public static void main(String[] args) {
    PApplet.main(Sculpt.class, args);
  }
}
