package fieldbook.bench;

import fieldbook.field.Balls;
import fieldbook.internal.engine.base.FixedStep;
import fieldbook.internal.engine.field.Grid;
import fieldbook.support.Scenes;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.Stream;
import processing.core.PVector;

/** The baselines: each is the loop that one would write first, with nothing slowed on purpose. */
final class Naive {
  /** A particle's seconds. */
  static final int LIFE = 10;

  private Naive() {}

  /** A scene's balls as x, y, z and r in turn. */
  private static float[] packed(String scene) {
    Balls balls = Scenes.balls(scene);
    FloatBuffer packed = FloatBuffer.allocate(4 * balls.size());
    balls.forEach(
        ball -> packed.put((float) ball.x).put((float) ball.y).put((float) ball.z).put(ball.r));
    float[] floats = new float[packed.capacity()];
    packed.rewind().get(floats);
    return floats;
  }

  static Runnable metaballs(String scene) {
    float[] balls = packed(scene);
    int[] pixels = new int[1920 * 1080];
    return () -> {
      for (int y = 0; y < 1080; y++) {
        for (int x = 0; x < 1920; x++) {
          float sum = 0;
          for (int b = 0; b < balls.length; b += 4) {
            float dx = x - balls[b];
            float dy = y - balls[b + 1];
            sum += balls[b + 3] / (float) Math.sqrt(dx * dx + dy * dy);
          }
          pixels[y * 1920 + x] = sum > 1 ? 0xffffffff : 0xff000000;
        }
      }
    };
  }

  /** Samples every point and finds every cell's case. It is spared building the mesh. */
  static Runnable cells(String scene) {
    int n = 128;
    float[] balls = packed(scene);
    float[] values = new float[n * n * n];
    byte[] cases = new byte[n * n * n];
    int[] corners = {0, 1, n + 1, n, n * n, n * n + 1, n * n + n + 1, n * n + n};
    float step = 2f / (n - 1);
    return () -> {
      for (int at = 0; at < values.length; at++) {
        float sum = 0;
        for (int b = 0; b < balls.length; b += 4) {
          float dx = (at & 127) * step - 1 - balls[b];
          float dy = (at >> 7 & 127) * step - 1 - balls[b + 1];
          float dz = (at >> 14) * step - 1 - balls[b + 2];
          sum += balls[b + 3] * balls[b + 3] / (dx * dx + dy * dy + dz * dz);
        }
        values[at] = sum;
      }
      for (int at = 0; at + corners[6] < values.length; at++) {
        int cubeCase = 0;
        for (int corner = 0; corner < 8; corner++) {
          cubeCase |= values[at + corners[corner]] < 1 ? 1 << corner : 0;
        }
        cases[at] = (byte) cubeCase;
      }
    };
  }

  private static final class Speck {
    final PVector place = new PVector();
    final PVector velocity = new PVector();
    float age;
  }

  /** The dead are born again in place, so nothing is allocated. */
  static Runnable particles() {
    List<Speck> specks = Stream.generate(Speck::new).limit(1_000_000).toList();
    for (int i = 0; i < specks.size(); i++) {
      specks.get(i).age = (float) LIFE * i / specks.size();
    }
    float dt = FixedStep.STEP;
    float kept = (float) Math.exp(-0.1 * dt);
    return () -> {
      for (Speck speck : specks) {
        speck.age += dt;
        if (speck.age > LIFE) {
          speck.age = 0;
          speck.place.set(0, 0, 0);
          PVector.random3D(speck.velocity);
        }
        speck.velocity.add(0, -dt, 0).mult(kept);
        speck.place.add(speck.velocity.x * dt, speck.velocity.y * dt, speck.velocity.z * dt);
      }
    };
  }

  /** One sine for each height, from a table of distances; normals from the neighbours. */
  static Runnable ripple() {
    int n = 512;
    float[] r = new float[n * n];
    float[] z = new float[n * n];
    float[] normals = new float[3 * n * n];
    for (int at = 0; at < r.length; at++) {
      r[at] = (float) Math.hypot(Grid.place(at % n, n), Grid.place(at / n, n));
    }
    int[] frame = {0};
    return () -> {
      float p = frame[0]++ % 180 / 180f;
      float height = 0.5f * (p < 0.25f ? 4 * p : (1 - p) * 4 / 3);
      for (int at = 0; at < r.length; at++) {
        float rest = 1 - r[at] / 10;
        z[at] = height * rest * rest * (float) Math.sin(2 * Math.PI * (r[at] + 1 - p));
      }
      for (int at = n; at < r.length - n; at++) {
        float dx = (z[at - 1] - z[at + 1]) * (n - 1) / 4;
        float dy = (z[at - n] - z[at + n]) * (n - 1) / 4;
        float scale = 1 / (float) Math.sqrt(dx * dx + dy * dy + 1);
        normals[3 * at] = dx * scale;
        normals[3 * at + 1] = dy * scale;
        normals[3 * at + 2] = scale;
      }
    };
  }
}
