import fieldbook.param.*;
import fieldbook.stage.*;

Stage stage = new Stage(this);
Param size = stage.param("size", 150, 10, 260);

void setup() {
  size(480, 270);
  noStroke();
}

void draw() {
  background(20);
  fill(255, 180, 60);
  circle(240, 135, size.get());
}
