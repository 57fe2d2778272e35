import fieldbook.paint.*;
import fieldbook.stage.*;

Stage stage = new Stage(this);
Lights lights = stage.lights();

void setup() {
  size(480, 270);
}

void draw() {
  lights.clear();
  lights.add(130, 170);
  lights.add(250, 90);
  lights.add(370, 160);
  stage.show(lights.paint(6000, 1, Ramp.CLASSIC, Ladder.FAST));
}
