/** A bead with a ring cut out of it, from two formulas of distance. */

import fieldbook.mesh.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).view(0.5, 0.3, 480);
MarchingCubes cubes = stage.cubes();

void setup() {
  size(1280, 720, P3D);
}

// How far inside a tube of radius r a point is. The tube runs round the y axis, at a distance of big.
float ring(float x, float y, float z, float big, float r) {
  // answer
  return r - mag(mag(x, z) - big, y);
  // starter: return r - mag(x - big, y, z);
  // end
}

// How far inside what is left a point is, if it is a inside the block and b inside the cutter.
float cut(float a, float b) {
  // answer
  return min(a, -b);
  // starter: return max(a, b);
  // end
}

void draw() {
  stage.backdrop(0x243050);
  fill(#FFB870);
  stage.show(cubes.extract((x, y, z) -> cut(0.7 - mag(x, y, z), ring(x, y, z, 0.7, 0.25)), 0, 96));
}
