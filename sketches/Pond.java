import fieldbook.effect.*;
import fieldbook.mesh.*;
import fieldbook.param.*;
import fieldbook.stage.*;
import fieldbook.wave.*;
import processing.core.*;

/**
 * Real water: rings that reflect, and pass through each other.
 *
 * <p>Try: click it. Then take the damping to 0, press I, and watch the energy.
 */
public class Pond extends PApplet {
  static final int N = 161; // The water is N by N cells.
  static final float GAP = 2f / (N - 1); // The distance from one cell to the next.

  Stage stage = new Stage(this).startAt(3.8).view(-0.6f, 0, 310);
  Param speed = stage.param("speed", 0.4f, 0.1f, 1).limit(0, 1).help("how fast rings spread");
  Param damping = stage.param("damping", 0.8f, 0, 3).limit(0, 100).help("how fast they die away");
  Param rain = stage.param("rain", 2, 0, 12).help("drops a second; or click the water");
  Choice<Material> material = stage.choice("material", Material.WATER).help("how it is lit");

  Stones stones = stage.stones();
  Mesh sheet = new Mesh();
  float[][] level; // How high each cell stands.
  float[][] rising; // How fast each cell is going up.
  float energy;

  class Water implements Effect {
    public void reset() {
      level = new float[N][N];
      rising = new float[N][N];
    }

    public void step(float dt) {
      for (Stone stone : stones.landing(stage.time(), rain.get())) {
        splash(stone);
      }
      accelerate(dt);
      for (int x = 0; x < N; x++) {
        for (int y = 0; y < N; y++) {
          level[x][y] += rising[x][y] * dt;
        }
      }
    }

    /** The wave equation: each cell is pulled toward the mean level of its four neighbours. */
    void accelerate(float dt) {
      float stiffness = sq(speed.get() / GAP);
      float kept = exp(-damping.get() * dt);
      energy = 0;
      for (int x = 0; x < N; x++) {
        for (int y = 0; y < N; y++) {
          // At a wall, a cell is its own neighbour. That is what makes the rings reflect.
          float leftAndRight = level[max(x - 1, 0)][y] + level[min(x + 1, N - 1)][y];
          float frontAndBack = level[x][max(y - 1, 0)] + level[x][min(y + 1, N - 1)];
          float pull = stiffness * (leftAndRight + frontAndBack - 4 * level[x][y]);
          rising[x][y] = kept * rising[x][y] + pull * dt;

          // A cell has the energy of its motion, and that of being held away from its neighbours.
          float nextLevel = level[x][y] + rising[x][y] * dt;
          energy += (sq(rising[x][y]) - pull * nextLevel) / 2;
        }
      }
    }

    /** A stone makes a dent, and the water that it pushes aside makes a rim. */
    void splash(Stone stone) {
      for (int x = 0; x < N; x++) {
        for (int y = 0; y < N; y++) {
          float away = dist(x * GAP - 1, y * GAP - 1, stone.x(), stone.y()) / 0.06f;
          level[x][y] -= 0.11f * (1 - sq(away)) * exp(-sq(away));
        }
      }
    }

    public void inspect(Inspection look) {
      look.cells(level);
    }
  }

  public void settings() {
    size(1280, 720, P3D);
    smooth(4);
  }

  public void setup() {
    stage.add(new Water());
    stage.measure("energy", () -> energy);
  }

  public void draw() {
    stage.backdrop(0x16304a);
    sheet.texture = stage.image().get();
    stage.show(sheet.fromHeights(level), material.get());
  }

  public static void main(String[] args) {
    PApplet.main(Pond.class, args);
  }
}
