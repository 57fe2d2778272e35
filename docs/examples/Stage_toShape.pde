import fieldbook.field.*;
import fieldbook.mesh.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).view(0.3, 0.3, 430);
Balls balls = stage.balls(12, 0.2, 0.3);
MarchingCubes cubes = stage.cubes();

void setup() {
  size(480, 270, P3D);
}

void draw() {
  Mesh mesh = cubes.extract(balls.field(Falloff.INVERSE_SQUARE), 1, 32);
  background(20);
  lights();
  shape(stage.toShape(mesh));
}
