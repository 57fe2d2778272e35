import fieldbook.stage.Stage;
import processing.core.PApplet;

/** The empty window that a lesson plays in, when it has no sketch with a Stage. */
public class Blackboard extends PApplet {
  Stage stage = new Stage(this);

  public void settings() {
    size(1280, 720);
  }

  public void draw() {
    background(0xff1d1c2e);
  }
}
