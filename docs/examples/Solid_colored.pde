import fieldbook.solid.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).view(0.4, 0.5, 480);

void setup() {
  size(480, 270, P3D);
}

void draw() {
  Solid cube = Solid.box(1.1, 1.1, 1.1);
  Solid ball = Solid.sphere(0.7);
  Solid solid = cube.colored(#50A0FF).union(ball.colored(#FF5080));
  stage.backdrop(0x2c2450);
  stage.show(solid.mesh(), Material.CLAY);
}
