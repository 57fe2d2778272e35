import fieldbook.base.*;
import fieldbook.stage.*;

Stage stage = new Stage(this);
Picture picture = new Picture(16, 9);

void setup() {
  size(480, 270);
  for (int y = 0; y < 9; y++) {
    for (int x = 0; x < 16; x++) {
      picture.set(x, y, Colors.of(x / 15.0, y / 8.0, (x + y) % 2));
    }
  }
}

void draw() {
  stage.show(picture);
}
