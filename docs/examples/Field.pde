import fieldbook.field.*;
import fieldbook.paint.*;
import fieldbook.stage.*;

Stage stage = new Stage(this);
Painter painter = stage.painter();

void setup() {
  size(480, 270);
}

void draw() {
  Field waves = (x, y, z) -> 1 + sin(x / 24) * cos(y / 24);
  stage.show(painter.paint(waves, 1.3, Look.FIELD));
}
