import fieldbook.stage.*;

Stage stage = new Stage(this).startAt(0.7);
Bouncer ball = stage.add(new Bouncer());

void setup() {
  size(480, 270);
  noStroke();
}

void draw() {
  background(20);
  circle(240, ball.y, 60);
}

class Bouncer implements Effect {
  float y, speed;

  public void reset() {
    y = 40;
    speed = 0;
  }

  public void step(float seconds) {
    speed += 400 * seconds;
    y += speed * seconds;
    if (y > 240) speed = -abs(speed);
  }
}
