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
    PVector here = new PVector(70, 190);
    look.ring(here, 20, Pen.BLUE);
    look.arrow(here, new PVector(170, 90));
    look.line(here, new PVector(200, 190));
    look.tag("velocity", new PVector(170, 70));
  }
}
