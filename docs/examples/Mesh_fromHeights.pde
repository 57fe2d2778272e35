import fieldbook.mesh.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).view(-0.9, 0, 480);
Mesh sheet = new Mesh();

void setup() {
  size(480, 270, P3D);
}

void draw() {
  sheet.fromHeights((x, y, z) -> 0.1 * cos(12 * mag(x, y)), 100);
  stage.backdrop(0x2c2450);
  fill(#70C0FF);
  stage.show(sheet, Material.CLAY);
}
