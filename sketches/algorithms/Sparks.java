import fieldbook.param.*;
import fieldbook.stage.*;
import java.util.ArrayList;
import processing.core.*;

/** A particle system: remove the dead, move the living, add the newborn. */
public class Sparks extends PApplet {
  Stage stage = new Stage(this).startAt(3);
  Param rate = stage.param("rate", 400, 0, 1200).limit(0, 1e5f).help("births a second");
  Param life = stage.param("life", 2, 0.2f, 4).limit(0, 60).help("in seconds");
  Param gravity = stage.param("gravity", 600, 0, 1500).help("pixels a second, gained each second");
  ArrayList<Spark> sparks = new ArrayList<>();

  class Spark {
    PVector place = new PVector(width / 2f, height * 0.72f);
    PVector velocity = PVector.fromAngle(random(-0.45f, 0.45f) - HALF_PI).mult(random(450, 760));
    float age;
  }

  class Emitter implements Effect {
    float owed;

    public void reset() {
      sparks.clear();
      owed = 0;
    }

    public void step(float dt) {
      sparks.removeIf(spark -> spark.age + dt > life.get() - dt / 2);
      for (Spark spark : sparks) {
        move(spark.place, spark.velocity, gravity.get(), dt);
        spark.age += dt;
      }
      owed += rate.get() * dt;
      // answer
      for (; owed >= 1; owed--) {
        sparks.add(new Spark());
      }
      // starter: sparks.add(new Spark());
      // end
    }
  }

  /** One step of dt seconds: the pull changes the velocity, and then that changes the place. */
  void move(PVector place, PVector velocity, float pull, float dt) {
    // answer
    velocity.y += pull * dt;
    place.add(PVector.mult(velocity, dt));
    // end
  }

  public void settings() {
    size(1280, 720);
  }

  public void setup() {
    stage.add(new Emitter());
    stage.measure("alive", () -> sparks.size());
    noStroke();
  }

  public void draw() {
    background(0xff14122a);
    for (Spark spark : sparks) {
      float spent = spark.age / life.get();
      fill(lerpColor(0xffffe9a8, 0xfff0407c, spent), 255 * (1 - spent * spent));
      circle(spark.place.x, spark.place.y, 9);
    }
  }
}
