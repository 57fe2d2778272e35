import fieldbook.stage.*;
import fieldbook.wave.*;

Stage stage = new Stage(this).view(-0.6, 0, 380);
Sheet sheet = stage.sheet();
Wave wave = new Wave(0.2, 5, u -> 1 - u, p -> 1 - p);

void setup() {
  size(480, 270, P3D);
}

void draw() {
  sheet.lay(stage.image().get(), 160, wave);
  sheet.ripple(0, 0, 0.06, stage.cycles(0.25) % 1);
  stage.backdrop(0x2c2450);
  stage.show(sheet.mesh(), Material.WATER);
}
