import fieldbook.particles.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).startAt(2.2).view(0.3, 0, 500);
Swarm swarm = stage.swarm();

void setup() {
  size(480, 270, P3D);
  swarm.emit(Emitter.CONE, 2000, 2, 0.8);
  swarm.force("curl", Forces.curl(2));
}

void draw() {
  stage.backdrop(0x0c0b20);
  stage.show(swarm, Sprite.STREAKS, 0.02);
}
