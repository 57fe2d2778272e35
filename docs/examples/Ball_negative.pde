import fieldbook.field.*;
import fieldbook.paint.*;
import fieldbook.stage.*;

Stage stage = new Stage(this);
Balls balls = new Balls();
Painter painter = stage.painter();

void setup() {
  size(480, 270);
  balls.add(230, 135, 0, 110);
  balls.add(300, 105, 0, 36).negative = true;
}

void draw() {
  Field field = balls.field(Falloff.INVERSE_SQUARE);
  stage.show(painter.paint(field, 1, Look.LAVA));
}
