import fieldbook.base.*;
import fieldbook.field.*;
import fieldbook.paint.*;
import fieldbook.stage.*;

Stage stage = new Stage(this);
Balls balls = stage.balls(7, 44, 50);
Painter painter = stage.painter();

void setup() {
  size(480, 270);
  balls.palette(Palette.of(0x00c060, 0xc0f040));
}

void draw() {
  Field field = balls.field(Falloff.INVERSE_SQUARE);
  stage.show(painter.paint(field, 1, Look.LAVA));
}
