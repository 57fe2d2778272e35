import fieldbook.field.*;
import fieldbook.paint.*;
import fieldbook.stage.*;

Stage stage = new Stage(this);
Balls balls = new Balls();
Painter painter = stage.painter();

void setup() {
  size(480, 270);
  balls.add(190, 135, 0, 60);
  balls.add(320, 120, 0, 36).setColor(#35D6C5);
}

void draw() {
  Field field = balls.field(Falloff.INVERSE_SQUARE);
  stage.show(painter.paint(field, 1, Look.LAVA));
}
