import fieldbook.solid.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).view(0.4, 0.5, 480);

void setup() {
  size(480, 270, P3D);
}

void draw() {
  Solid endless = Solid.sphere(0.2).repeat(0.6, 0, 0.6);
  Solid solid = endless.intersection(Solid.box(1.8, 1, 1.8));
  stage.backdrop(0x2c2450);
  fill(#FFB870);
  stage.show(solid.mesh(), Material.CLAY);
}
