import fieldbook.base.*;
import fieldbook.solid.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).view(0.3, 0.3, 560);
Solid moon;

void setup() {
  size(480, 270, P3D);
  Picture picture = new Picture(100, 100);
  for (int y = 0; y < 100; y++) {
    for (int x = 0; x < 100; x++) {
      // This is above 0 outside a crescent, so the crescent is dark.
      float outside = max(dist(x, y, 50, 50) - 45, 38 - dist(x, y, 70, 42));
      picture.set(x, y, color(128 + 64 * outside));
    }
  }
  moon = Solid.image(picture).extrude(0.3);
}

void draw() {
  stage.backdrop(0x2c2450);
  fill(#FFB870);
  stage.show(moon.mesh(0.005), Material.CLAY);
}
