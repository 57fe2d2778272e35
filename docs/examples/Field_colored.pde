import fieldbook.base.*;
import fieldbook.field.*;
import fieldbook.mesh.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).view(0.3, 0.3, 430);
MarchingCubes cubes = stage.cubes();

void setup() {
  size(480, 270, P3D);
}

void draw() {
  Field ball = (x, y, z) -> 0.7 - mag(x, y, z);
  Field striped = Field.colored(ball, (x, y, z) -> Palette.RAINBOW.at(0.5 - 0.7 * y));
  stage.backdrop(0x2c2450);
  stage.show(cubes.extract(striped, 0, 64), Material.CLAY);
}
