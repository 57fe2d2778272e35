import fieldbook.paint.*;
import fieldbook.stage.*;

Stage stage = new Stage(this);
PVector follower = stage.follower(0.3, 0.6, 0.1, 20);
Lights lights = stage.lights();

void setup() {
  size(480, 270);
}

void draw() {
  lights.clear();
  lights.add(follower.x, follower.y);  // Move the mouse.
  stage.show(lights.paint(9000, 1, Ramp.ICE, Ladder.FAST));
}
