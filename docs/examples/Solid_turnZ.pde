import fieldbook.solid.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).view(0.4, 0.5, 480);

void setup() {
  size(480, 270, P3D);
}

void draw() {
  Solid bar = Solid.box(0.5, 1.6, 0.5);
  Solid solid = bar.turnZ(radians(45));
  stage.backdrop(0x2c2450);
  fill(#FFB870);
  stage.show(solid.mesh(), Material.CLAY);
}
