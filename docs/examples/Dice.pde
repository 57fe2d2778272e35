import fieldbook.base.*;
import fieldbook.stage.*;

Stage stage = new Stage(this);
Dice dice = new Dice();

void setup() {
  size(480, 270);
  noStroke();
}

void draw() {
  background(20);
  for (int star = 0; star < 200; star++) {
    dice.start(stage.seed(), star);  // So each star stays where it is.
    circle(dice.between(0, width), 135 + 40 * dice.bell(), 4);
  }
}
