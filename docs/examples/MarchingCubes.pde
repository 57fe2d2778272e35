import fieldbook.field.*;
import fieldbook.mesh.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).view(0, 0, 520);
Balls balls = stage.balls(6);
MarchingCubes cubes = stage.cubes();

void setup() {
  size(480, 270, P3D);
}

void draw() {
  Field field = balls.field(Falloff.INVERSE_SQUARE);
  Mesh skin = cubes.extract(field, 1, 64);
  stage.backdrop(0x2c2450);
  stage.show(skin, Material.JELLY);
}
