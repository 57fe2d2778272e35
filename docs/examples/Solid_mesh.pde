import fieldbook.solid.*;
import fieldbook.stage.*;

Stage stage = new Stage(this);

void setup() {
  size(480, 270, P3D);
}

void draw() {
  Solid plate = Solid.box(40, 10, 20); // In millimetres.
  Solid drill = Solid.cylinder(2.5, 12);
  stage.backdrop(0x2c2450);
  fill(#FFB870);
  stage.show(plate.difference(drill).mesh(0.02), Material.CLAY);
}
