import fieldbook.solid.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).view(0.4, 0.5, 480);

void setup() {
  size(480, 270, P3D);
}

void draw() {
  Solid cube = Solid.box(1.1, 1.1, 1.1);
  Solid ball = Solid.sphere(0.7);
  Solid solid = cube.union(ball.move(0.6, 0, 0), 0.2);
  stage.backdrop(0x2c2450);
  fill(#FFB870);
  stage.show(solid.mesh(), Material.CLAY);
}
