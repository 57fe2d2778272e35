import fieldbook.stage.*;
import fieldbook.wave.*;

Stage stage = new Stage(this).startAt(4).view(-0.6, 0, 380);
Sheet sheet = stage.sheet();
Wave wave = new Wave(0.2, 5, u -> 1 - u, p -> 1 - p);
Stones stones = stage.stones(sheet);

void setup() {
  size(480, 270, P3D);
}

void draw() {
  sheet.lay(stage.image().get(), 160, wave);
  for (Stone stone : stones.rippling(stage.time(), 3, 4)) {  // Click for more.
    float age = stage.time() - (float) stone.time();
    sheet.ripple(stone.x(), stone.y(), 0.03, age / 3);
  }
  stage.backdrop(0x2c2450);
  stage.show(sheet.mesh(), Material.WATER);
}
