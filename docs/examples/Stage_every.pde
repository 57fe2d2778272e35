import fieldbook.stage.*;

Stage stage = new Stage(this).startAt(5);
ArrayList<PVector> dots = new ArrayList<PVector>();

void setup() {
  size(480, 270);
  noStroke();
  stage.every(0.1, () -> dots.add(new PVector(random(width), random(height))));
}

void draw() {
  background(20);
  for (PVector dot : dots) circle(dot.x, dot.y, 12);
}
