import fieldbook.mesh.*;
import fieldbook.solid.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).view(0.6, 0.8, 500);
MarchingCubes cubes = stage.cubes();

void setup() {
  size(480, 270, P3D);
}

void draw() {
  stage.backdrop(0x2c2450);
  stage.show(cubes.extract(Solid.box(1, 1, 1), 0, 64));
}
