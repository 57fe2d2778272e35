import fieldbook.solid.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).view(0.4, 0.5, 480);

void setup() {
  size(480, 270, P3D);
}

void draw() {
  // The formula is positive inside the solid, and negative outside it.
  Solid solid = Solid.of((x, y, z) -> 0.8 - abs(x) - abs(y) - abs(z));
  stage.backdrop(0x2c2450);
  fill(#FFB870);
  stage.show(solid.mesh(), Material.CLAY);
}
