import fieldbook.stage.*;

Stage stage = new Stage(this);

void setup() {
  size(480, 270, P3D);
}

void draw() {
  stage.backdrop(0x2a5478);
}
