import fieldbook.base.*;
import fieldbook.effect.*;
import fieldbook.field.*;
import fieldbook.mesh.*;
import fieldbook.param.*;
import fieldbook.solid.*;
import fieldbook.stage.*;
import processing.core.*;

/**
 * A word that you type, dripping.
 *
 * <p>Try: type. The letters are yours here, so Fieldbook's keys go with Ctrl.
 */
public class Melt extends PApplet {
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

  /** An effect, so that a saved scene keeps it. */
  static class Word implements Effect {
    String text = "melt";

    public void store(SceneData data) {
      data.put("text", text);
    }

    public void restore(SceneData data) {
      text = data.getString("text", text);
    }
  }

  public void settings() {
    size(1280, 720, P3D);
    smooth(4);
  }

  public void keyPressed(processing.event.KeyEvent event) {
    if (key == BACKSPACE) {
      word.text = word.text.substring(0, max(0, word.text.length() - 1));
    } else if ((Character.isLetter(key) || "!&'. ".indexOf(key) >= 0)
        && !event.isControlDown()
        && word.text.length() < 20) {
      word.text += key;
    }
  }

  public void draw() {
    float size = min(0.95f, 0.3f + 0.16f * word.text.length());
    Solid letters =
        Solid.text(word.text).scale(size).grow(-0.02f).extrude(0.1f).grow(0.04f).move(0, 0.3f, 0);
    Balls drops = new Balls();
    for (int i = 0; i < drips.getInt(); i++) {
      // Each hangs from the lowest point of the letters at its x, swells, and falls ever faster.
      Dice dice = new Dice().start(stage.seed(), i);
      float x = size * map(i + dice.next(), 0, drips.get(), -0.9f, 0.9f), y = -0.5f;
      float age = (stage.cycles(dice.between(0.15f, 0.3f)) + dice.next()) % 1;
      while (y < 0.2f && letters.at(x, y, 0) < 0.03f) y += 0.02f;
      for (int bead = 0; bead < 4 && y < 0.2f; bead++) {
        float fallen = (0.3f * age + pow(age, 6)) * (1 - 0.27f * bead);
        if (y - fallen < -0.98f) continue; // Or the grid and the camera would follow it down.
        drops.add(x, y - fallen, 0, (bead == 0 ? 0.05f : 0.012f) * sqrt(sin(PI * age)));
      }
    }
    Solid melted =
        letters
            .melt(drops, goo.get())
            .colored((x, y, z) -> Colors.mix(0xffb030, 0xf03c80, 0.7f - 1.3f * y));
    stage.backdrop(0x30204c);
    stage.show(cubes.extract(melted, 0, samples.getInt()), material.get());
  }

  public static void main(String[] args) {
    PApplet.main(Melt.class, args);
  }
}
