import fieldbook.mesh.*;
import fieldbook.particles.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).startAt(2.2).view(0.3, 0, 500);
Swarm swarm = stage.swarm();
MarchingCubes cubes = stage.cubes();

void setup() {
  size(480, 270, P3D);
  swarm.emit(Emitter.CONE, 200, 1.8, 2.4);
  swarm.force("gravity", Forces.gravity(2));
}

void draw() {
  stage.backdrop(0x2c2450);
  stage.show(cubes.extract(swarm.field(0.05), 0.8, 64), Material.JELLY);
}
