import fieldbook.field.*;
import fieldbook.mesh.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).startAt(3).view(0.3, 0.3, 400);
Balls balls = stage.balls(4, 0.16, 0.9);
Trail trail = stage.trail();
Trail.Style style = new Trail.Style(Falloff.INVERSE_SQUARE, 56, TrailRule.FADE, 0.06);
MarchingCubes cubes = stage.cubes();

void setup() {
  size(480, 270, P3D);
  trail.smooth(1);
  stage.every(Trail.TICK, () -> trail.tick(balls, style));
}

void draw() {
  stage.backdrop(0x2c2450);
  stage.show(cubes.extract(trail.field(balls, style), 1, style.samples()), Material.JELLY);
}
