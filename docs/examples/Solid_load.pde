import fieldbook.solid.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).view(0.3, 0.3, 460);

void setup() {
  size(480, 270, P3D);
  // This writes a drawing to load. Put a file of your own in the data folder instead.
  String[] drawing = {
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>",
    "<path d='M0 3 H5 V1 L10 5 L5 9 V7 H0 Z'/>",
    "</svg>"
  };
  saveStrings(dataPath("arrow.svg"), drawing);
}

void draw() {
  Solid solid = Solid.load(dataPath("arrow.svg")).extrude(0.3);
  stage.backdrop(0x2c2450);
  fill(#FFB870);
  stage.show(solid.mesh(), Material.CLAY);
}
