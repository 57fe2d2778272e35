import fieldbook.stage.*;

Stage stage = new Stage(this).startAt(2);

void setup() {
  size(480, 270);
  noStroke();
}

void draw() {
  background(20);
  for (int i = 1; i <= 6; i++) {
    float angle = stage.angle(0.4 * i);
    circle(240 + 20 * i * cos(angle), 135 + 20 * i * sin(angle), 16);
  }
}
