import fieldbook.base.*;
import fieldbook.stage.*;

Stage stage = new Stage(this);

void setup() {
  size(480, 270);
  noStroke();
}

void draw() {
  Palette palette = Palette.LAVA;
  for (int x = 0; x < width; x++) {
    fill(palette.get(x / 60));
    rect(x, 0, 1, 135);
    fill(palette.at(x / 480.0));
    rect(x, 135, 1, 135);
  }
}
