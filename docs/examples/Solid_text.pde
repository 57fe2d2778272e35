import fieldbook.solid.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).view(0.3, 0.3, 320);

void setup() {
  size(480, 270, P3D);
}

void draw() {
  Solid solid = Solid.text("Goo").extrude(0.3);
  stage.backdrop(0x2c2450);
  fill(#FFB870);
  stage.show(solid.mesh(), Material.CLAY);
}
