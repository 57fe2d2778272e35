import fieldbook.particles.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).startAt(2.2).view(0.3, 0, 500);
Swarm swarm = stage.swarm();

void setup() {
  size(480, 270, P3D);
  swarm.emit(Emitter.RING, 1500, 2, 0.3);
  swarm.force("attractor", Forces.attractor(0, 0, 0, 0.4));
}

void draw() {
  stage.backdrop(0x0c0b20);
  stage.show(swarm, Sprite.STREAKS, 0.02);
}
