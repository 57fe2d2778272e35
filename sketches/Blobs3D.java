import fieldbook.base.*;
import fieldbook.field.*;
import fieldbook.mesh.*;
import fieldbook.param.*;
import fieldbook.stage.*;
import processing.core.*;

/**
 * Marching cubes finds where a field of balls crosses a threshold.
 *
 * <p>Try: drop samples to 12 and watch the facets appear. Then choose the falloff called mine, and
 * change its formula.
 */
public class Blobs3D extends PApplet {
  Stage stage = new Stage(this).view(0.3f, 0.3f, 425);
  Param threshold =
      stage
          .param("threshold", 1, 0.2f, 4)
          .limit(0.001f, 1000)
          .help("field strength at the surface");
  Param samples = stage.param("samples", 96, 8, 256).limit(2, 512).whole().help("along each axis");
  Falloff mine = (d, r) -> exp(2 * (r - d) / r);
  Choice<Falloff> falloff =
      stage.choice("falloff", Falloff.INVERSE_SQUARE).or("mine", mine).help("how influence fades");
  Choice<Search> method = stage.choice("method", Search.FAST).help("which cells are looked at");
  Choice<Material> material = stage.choice("material", Material.JELLY).help("how it is lit");
  Choice<Swatches> palette = stage.palette("palette", Palette.CANDY).help("the balls' colours");
  ColorParam backdrop = stage.color("backdrop", 0x2c2450).help("the glow behind it");

  Balls balls = stage.balls(18, 0.15f, 0.25f);
  MarchingCubes cubes = stage.cubes();

  public void settings() {
    size(1280, 720, P3D);
    smooth(4);
  }

  public void setup() {
    stage.studio().floor(-0.9f);
  }

  public void draw() {
    Field field = balls.palette(palette.get()).field(falloff.get());
    Mesh skin = cubes.extract(field, threshold.get(), samples.getInt(), method.get());
    stage.backdrop(backdrop.get());
    stage.show(skin, material.get());
  }

  public static void main(String[] args) {
    PApplet.main(Blobs3D.class, args);
  }
}
