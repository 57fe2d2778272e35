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
  static final int N = 161;
  static final float GAP = 2f / (N - 1);
  Stage stage = new Stage(this).startAt(3.8).view(-0.6f, 0, 310);
  Param speed = stage.param("speed", 0.4f, 0.1f, 1).limit(0, 1).help("how fast rings spread");
  Param damping = stage.param("damping", 0.8f, 0, 3).limit(0, 100).help("how fast they die away");
  Param rain = stage.param("rain", 2, 0, 12).help("drops a second; or click the water");
  Choice<Material> material = stage.choice("material", Material.WATER).help("how it is lit");
  Stones stones = stage.stones();
  Mesh sheet = new Mesh();
  float[][] level, rising;
  float energy;

  class Water implements Effect {
    public void reset() {
      level = new float[N][N];
      rising = new float[N][N];
    }

    // A cell is pulled toward the mean of its neighbours. A wall is a neighbour of its own level.
    public void step(float dt) {
      stones.landing(stage.time(), rain.get()).forEach(this::splash);
      float stiffness = sq(speed.get() / GAP), kept = exp(-damping.get() * dt);
      energy = 0;
      for (int x = 0; x < N; x++) {
        for (int y = 0; y < N; y++) {
          float around = level[max(x - 1, 0)][y] + level[min(x + 1, N - 1)][y];
          around += level[x][max(y - 1, 0)] + level[x][min(y + 1, N - 1)];
          float pull = stiffness * (around - 4 * level[x][y]);
          rising[x][y] = kept * rising[x][y] + pull * dt;
          energy += (sq(rising[x][y]) - pull * (level[x][y] + rising[x][y] * dt)) / 2;
        }
      }
      for (int i = 0; i < N * N; i++) level[i / N][i % N] += rising[i / N][i % N] * dt;
    }

    void splash(Stone stone) {
      for (int x = 0; x < N; x++)
        for (int y = 0; y < N; y++) {
          float r2 = sq(dist(x * GAP - 1, y * GAP - 1, stone.x(), stone.y()) / 0.06f);
          level[x][y] -= 0.11f * (1 - r2) * exp(-r2); // A dent, in a rim of its water.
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
    stage.measure("energy", () -> energy).add(new Water());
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
