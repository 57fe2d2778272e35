import fieldbook.mesh.*;
import fieldbook.particles.*;
import fieldbook.solid.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).startAt(2.2).view(0.3, 0, 500);
Swarm swarm = stage.swarm();
Mesh ring = new MarchingCubes().extract(Solid.torus(0.7, 0.1), 0, 32);

void setup() {
  size(480, 270, P3D);
  swarm.emit(Emitter.on(ring), 3000, 1, 0.1);
}

void draw() {
  stage.backdrop(0x0c0b20);
  stage.show(swarm, Sprite.GLOW, 0.06);
}
