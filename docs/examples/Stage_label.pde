import fieldbook.mesh.*;
import fieldbook.solid.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).view(0, 0, 430);
MarchingCubes cubes = stage.cubes();

void setup() {
  size(480, 270, P3D);
}

void draw() {
  stage.backdrop(0x2c2450);
  stage.show(cubes.extract(Solid.sphere(0.5), 0, 48));
  stage.label("north", new PVector(0, 0.7, 0), 2);
  stage.label("east", new PVector(0.9, 0, 0), 2);
}
