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
    look.plot("A wave", -1, 1, 0.3, new Inspection.Curve(x -> Math.sin(9 * x), 2, Pen.BLUE));
  }
}
