import fieldbook.base.*;
import fieldbook.field.*;
import fieldbook.mesh.*;
import fieldbook.param.*;
import fieldbook.stage.*;
import processing.core.*;

/**
 * Blobs leave trails in a grid that is never cleared. At each tick, every sample of the grid fades
 * a little, and is raised again wherever a ball is now.
 *
 * <p>Try: choose the trail called mine, and change its formula. Then choose add, with the lowest
 * fade. Why does the cube flood?
 */
public class Trails extends PApplet {
  Stage stage = new Stage(this).startAt(4).view(0.3f, 0.3f, 400);
  Choice<TrailRule> trail =
      stage.choice("trail", TrailRule.FADE).or("mine", this::mine).help("what a tick does");
  Param fade = stage.param("fade", 0.06f, 0.02f, 1).limit(0.001f, 3).help("lost at each tick");
  Param threshold =
      stage.param("threshold", 1, 0.2f, 2.8f).limit(0.001f, 1000).help("field at the surface");
  Param samples = stage.param("samples", 88, 8, 192).limit(2, 512).whole().help("along each axis");
  Param smooth = stage.param("smooth", 2, 0, 4).limit(0, 8).whole().help("blurs the ribs away");
  Choice<Falloff> falloff =
      stage.choice("falloff", Falloff.INVERSE_SQUARE).help("how influence fades");
  Choice<Search> method = stage.choice("method", Search.FAST).help("which cells are looked at");
  Choice<Material> material = stage.choice("material", Material.JELLY).help("how it is lit");
  Choice<Swatches> palette = stage.palette("palette", Palette.CANDY).help("the balls' colours");

  Balls balls = stage.balls(6, 0.16f, 0.9f);
  Trail memory = stage.trail();
  MarchingCubes cubes = stage.cubes();

  public void settings() {
    size(1280, 720, P3D);
    smooth(4);
  }

  public void setup() {
    stage.studio().floor(-0.9f);
    stage.every(Trail.TICK, () -> memory.tick(balls, trailStyle()));
  }

  /** One tick for one sample: keep what is left of the old mark, or the new one if it is more. */
  float mine(float sample, float field, float loss) {
    float oldMark = sample * (1 - loss / 2);
    float newMark = min(field, 3);
    return max(oldMark, newMark);
  }

  Trail.Style trailStyle() {
    return new Trail.Style(falloff.get(), samples.getInt(), trail.get(), fade.get());
  }

  public void draw() {
    balls.palette(palette.get());
    Field field = memory.smooth(smooth.getInt()).field(balls, trailStyle());
    Mesh skin = cubes.extract(field, threshold.get(), samples.getInt(), method.get());
    stage.backdrop(0x1c2c4c);
    stage.show(skin, material.get());
  }

  public static void main(String[] args) {
    PApplet.main(Trails.class, args);
  }
}
