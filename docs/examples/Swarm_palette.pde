import fieldbook.base.*;
import fieldbook.particles.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).startAt(2.2).view(0.3, 0, 500);
Swarm swarm = stage.swarm();

void setup() {
  size(480, 270, P3D);
  swarm.emit(Emitter.CONE, 900, 2, 2.4);
  swarm.force("gravity", Forces.gravity(2));
  swarm.palette(Palette.LAVA);
}

void draw() {
  stage.backdrop(0x0c0b20);
  stage.show(swarm, Sprite.GLOW, 0.09);
}
