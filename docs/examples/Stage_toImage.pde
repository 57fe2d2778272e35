import fieldbook.field.*;
import fieldbook.paint.*;
import fieldbook.stage.*;

Stage stage = new Stage(this);
Balls balls = stage.balls(7, 44, 50);
Painter painter = stage.painter();

void setup() {
  size(480, 270);
}

void draw() {
  PImage blobs = stage.toImage(painter.paint(balls.field(Falloff.INVERSE_SQUARE), 1, Look.LAVA));
  background(60);
  image(blobs, 10, 10, 224, 126);
  image(blobs, 246, 134, 224, 126);
}
