import fieldbook.field.*;
import fieldbook.mesh.*;
import fieldbook.stage.*;

Stage stage = new Stage(this).view(0.3, 0.3, 420);
Balls balls = new Balls();
MarchingCubes cubes = stage.cubes();

void setup() {
  size(480, 270, P3D);
  Ball ball = balls.add(0, 0, 0, 0.2);
  ball.shape = Shape.BALL;
  ball.size = 0.4;
  ball.axis(0.4, 1, 0.3);
}

void draw() {
  Mesh mesh = cubes.extract(balls.field(Falloff.INVERSE_SQUARE), 1, 64);
  stage.backdrop(0x2c2450);
  stage.show(mesh, Material.CLAY);
}
