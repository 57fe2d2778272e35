import fieldbook.base.*;
import fieldbook.stage.*;

Stage stage = new Stage(this);

void setup() {
  size(480, 270);
  noStroke();
}

void draw() {
  for (int i = 0; i < 8; i++) {
    fill(Colors.mix(0x2050ff, 0xffb030, i / 7.0));
    rect(60 * i, 0, 60, height);
  }
}
