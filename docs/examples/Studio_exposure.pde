import fieldbook.field.*;
import fieldbook.mesh.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).view(0.3, 0.3, 430);
Balls balls = stage.balls(12, 0.2, 0.3);
MarchingCubes cubes = stage.cubes();

void setup() {
  size(480, 270, P3D);
  stage.studio().exposure(2);
}

void draw() {
  Mesh mesh = cubes.extract(balls.field(Falloff.INVERSE_SQUARE), 1, 64);
  stage.backdrop(0x2c2450);
  stage.show(mesh, Material.CLAY);
}
