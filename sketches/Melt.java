import fieldbook.base.*;
import fieldbook.effect.*;
import fieldbook.field.*;
import fieldbook.mesh.*;
import fieldbook.param.*;
import fieldbook.solid.*;
import fieldbook.stage.*;
import processing.core.*;

/**
 * A word that you type, dripping. The word is a solid, and each drip is a few balls that melt into
 * it.
 *
 * <p>Try: type another word, and drag "goo". In the code, change the two colours in draw(). The
 * letter keys type here, so hold Ctrl to use Fieldbook's own keys.
 */
public class Melt extends PApplet {
  static final float HIGHEST = 0.2f; // No drip starts above this height.
  static final float LOWEST = -0.98f; // Below this, the camera would follow a drop down.

  Stage stage =
      new Stage(this)
          .startAt(2)
          .view(0.1f, -0.25f, 385)
          .claimKeys("abcdefghijklmnopqrstuvwxyz!&'. ", BACKSPACE);
  Param drips = stage.param("drips", 8, 0, 24).whole().limit(0, 200).help("how many at once");
  Param goo = stage.param("goo", 0.1f, 0, 0.3f).help("how far they cling");
  Param samples =
      stage.param("samples", 160, 32, 256).limit(2, 512).whole().help("along each axis");
  Choice<Material> material = stage.choice("material", Material.JELLY).help("how it is lit");
  Word word = stage.add(new Word());
  MarchingCubes cubes = stage.cubes();

  public void settings() {
    size(1280, 720, P3D);
    smooth(4);
  }

  public void draw() {
    // A longer word is drawn wider, up to the width of the grid.
    float size = min(0.95f, 0.3f + 0.16f * word.text.length());
    Solid flat = Solid.text(word.text).scale(size).grow(-0.02f);
    Solid letters = flat.extrude(0.1f).grow(0.04f).move(0, 0.3f, 0); // Growing rounds the edges.

    Balls drops = new Balls();
    for (int i = 0; i < drips.getInt(); i++) {
      // These dice give drip i the same place and speed in every frame.
      Dice dice = new Dice().start(stage.seed(), i);
      float x = size * map(i + dice.next(), 0, drips.get(), -0.9f, 0.9f);
      float dripsEachSecond = dice.between(0.15f, 0.3f);
      float age = (stage.cycles(dripsEachSecond) + dice.next()) % 1;
      float y = underside(letters, x);
      if (y < HIGHEST) {
        addDrip(drops, x, y, age);
      }
    }

    Solid melted = letters.melt(drops, goo.get());
    Solid painted = melted.colored((x, y, z) -> Colors.mix(0xffb030, 0xf03c80, 0.7f - 1.3f * y));
    stage.backdrop(0x30204c);
    stage.show(cubes.extract(painted, 0, samples.getInt()), material.get());
  }

  /** Walks up from below the word until it is just inside a letter, or is too high to drip. */
  float underside(Solid letters, float x) {
    float y = -0.5f;
    while (y < HIGHEST && letters.at(x, y, 0) < 0.03f) {
      y += 0.02f;
    }
    return y;
  }

  /** A drop with a tail of three beads. Its age runs from 0, as it forms, to 1, when it is gone. */
  void addDrip(Balls drops, float x, float top, float age) {
    float fallen = 0.3f * age + pow(age, 6); // It creeps at first, and then it falls.
    float swelling = sqrt(sin(PI * age)); // It grows from nothing, and shrinks away again.
    for (int bead = 0; bead < 4; bead++) {
      float y = top - fallen * (1 - 0.27f * bead); // Each bead lags behind the one before.
      float radius = bead == 0 ? 0.05f : 0.012f;
      if (y >= LOWEST) {
        drops.add(x, y, 0, radius * swelling);
      }
    }
  }

  public void keyPressed(processing.event.KeyEvent event) {
    boolean isTyping = Character.isLetter(key) || "!&'. ".indexOf(key) >= 0;
    if (key == BACKSPACE) {
      word.text = word.text.substring(0, max(0, word.text.length() - 1));
    } else if (isTyping && !event.isControlDown() && word.text.length() < 20) {
      word.text += key;
    }
  }

  /** The word is an effect, so that a saved scene keeps it. */
  static class Word implements Effect {
    String text = "melt";

    public void store(SceneData data) {
      data.put("text", text);
    }

    public void restore(SceneData data) {
      text = data.getString("text", text);
    }
  }

  public static void main(String[] args) {
    PApplet.main(Melt.class, args);
  }
}
