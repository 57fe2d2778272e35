import fieldbook.effect.*;
import fieldbook.stage.*;

Stage stage = new Stage(this);

void setup() {
  size(480, 270);
  stage.add(new Shown());  // Press I to see it.
}

void draw() {
  background(40, 40, 70);
}

class Shown implements Effect {
  public void inspect(Inspection look) {
    look.figure(100, pen -> {
      pen.box(0, 10, 60, 40, 6, Pen.DIM);
      pen.dot(105, 30, 20, Pen.AMBER);
      pen.polygon(new float[] {150, 50, 180, 10, 210, 50}, Pen.BLUE);
      pen.path(new float[] {0, 90, 50, 65, 100, 90, 140, 75}, 2, Pen.TEXT);
      pen.tag("path", 175, 75, Pen.TEXT);
    });
  }
}
