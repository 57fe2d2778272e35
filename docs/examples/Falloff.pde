import fieldbook.field.*;
import fieldbook.paint.*;
import fieldbook.stage.*;

Stage stage = new Stage(this);
Balls balls = new Balls();
Painter painter = stage.painter();

void setup() {
  size(480, 270);
  balls.add(110, 150, 0, 34);
  balls.add(205, 115, 0, 42);
  balls.add(380, 160, 0, 28);
}

void draw() {
  Field field = balls.field(Falloff.INVERSE);
  stage.show(painter.paint(field, 1, Look.LAVA));
}
