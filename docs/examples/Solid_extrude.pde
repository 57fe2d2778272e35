import fieldbook.solid.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).view(0.4, 0.5, 480);

void setup() {
  size(480, 270, P3D);
}

void draw() {
  Solid flower = Solid.of((x, y, z) -> 0.7 + 0.15 * cos(5 * atan2(x, y)) - mag(x, y));
  Solid solid = flower.extrude(0.4);
  stage.backdrop(0x2c2450);
  fill(#FFB870);
  stage.show(solid.mesh(), Material.CLAY);
}
