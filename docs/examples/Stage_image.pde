import fieldbook.mesh.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).view(-0.6, 0, 520);
Mesh sheet = new Mesh();

void setup() {
  size(480, 270, P3D);
}

void draw() {
  sheet.texture = stage.image().get();
  stage.backdrop(0x2c2450);
  stage.show(sheet.fromHeights(new float[2][2]), Material.FLAT);
}
