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
    look.title("The cup");
    look.row("lumps of ice", 3);
    look.bar("heat", 0.7, "70%", Pen.AMBER);
    look.note("Click to add more ice.");
  }
}
