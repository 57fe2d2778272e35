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
    float[][] grid = { {1, 2, 3}, {4, 5, 6}, {7, 8, 9} };
    look.cells(grid, 1, 1);
  }
}
