import fieldbook.particles.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).startAt(2.2).view(0.3, 0, 500);
Swarm swarm = stage.swarm();

Sprite mine = p -> {
  p.size = 1;
  p.alpha = 1 - p.age / p.life;
  return Form.TRIANGLE;
};

void setup() {
  size(480, 270, P3D);
  swarm.emit(Emitter.CONE, 120, 2, 2.4);
  swarm.force("gravity", Forces.gravity(2));
}

void draw() {
  stage.backdrop(0x0c0b20);
  stage.show(swarm, mine, 0.1);
}
