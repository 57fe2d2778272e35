import fieldbook.particles.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).startAt(2.2).view(0.3, 0, 500);
Swarm swarm = stage.swarm();

void setup() {
  size(480, 270, P3D);
  swarm.emit(Emitter.POINT, 10, 1.5, 1).embers(() -> 60);
  swarm.force("gravity", Forces.gravity(0.6));
}

void draw() {
  stage.backdrop(0x0c0b20);
  stage.show(swarm, Sprite.GLOW, 0.09);
}
