package fieldbook.internal.engine.wave;

import fieldbook.mesh.Mesh;
import fieldbook.wave.Wave;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One stone's rings, tabulated at every vertex.
 *
 * <p>sin(φ - θ) = sin φ cos θ - cos φ sin θ, where φ depends only on the vertex and θ only on the
 * progress. So with sin φ and cos φ stored, a frame needs two multiplications for each height, and
 * one sine and one cosine in all.
 */
final class RippleTable {
  private static final double NUDGE = 1e-5;

  /** What the table was made for; null if it is stale. */
  @Nullable Wave wave;

  float x;
  float y;
  boolean inUse;
  float amplitude;
  float progress;

  private float withSine;
  private float withCosine;
  private float[] sine = new float[0];
  private float[] cosine = new float[0];
  private float[] sineSlope = new float[0];
  private float[] cosineSlope = new float[0];

  /** The unit vector away from the stone. On the stone it is 0, which makes the normal +z. */
  private float[] awayX = new float[0];

  private float[] awayY = new float[0];

  void prepare(int vertices, Wave now) {
    if (sine.length != vertices) {
      cosine = new float[vertices];
      sineSlope = new float[vertices];
      cosineSlope = new float[vertices];
      awayX = new float[vertices];
      awayY = new float[vertices];
      sine = new float[vertices];
    }
    double theta = 2 * Math.PI * progress;
    double height = amplitude * now.swell().applyAsDouble(progress);
    withSine = (float) (height * Math.cos(theta));
    withCosine = (float) (-height * Math.sin(theta));
  }

  void tabulate(Wave wave, Mesh mesh, int from, int to) {
    double reach = wave.reach();
    double frequency = 2 * Math.PI / wave.wavelength();
    DoubleUnaryOperator envelope = wave.envelope();
    for (int i = from; i < to; i++) {
      double dx = (double) mesh.x[i] - x;
      double dy = (double) mesh.y[i] - y;
      double r = Math.sqrt(dx * dx + dy * dy);
      double height = 0;
      double decline = 0;
      if (r < reach) {
        double u = r / reach;
        double before = Math.max(0, u - NUDGE);
        double after = Math.min(1, u + NUDGE);
        height = envelope.applyAsDouble(u);
        decline =
            (envelope.applyAsDouble(after) - envelope.applyAsDouble(before))
                / ((after - before) * reach);
      }
      double sin = Math.sin(frequency * r);
      double cos = Math.cos(frequency * r);
      sine[i] = (float) (height * sin);
      cosine[i] = (float) (height * cos);
      sineSlope[i] = (float) (decline * sin + height * frequency * cos);
      cosineSlope[i] = (float) (decline * cos - height * frequency * sin);
      awayX[i] = r > 1e-7 ? (float) (dx / r) : 0;
      awayY[i] = r > 1e-7 ? (float) (dy / r) : 0;
    }
  }

  /** Adds these rings' heights to z, and their downhill slopes to nx and ny; or sets them. */
  void add(Mesh mesh, int from, int to, boolean first) {
    float[] z = mesh.z;
    float[] nx = mesh.nx;
    float[] ny = mesh.ny;
    float a = withSine;
    float b = withCosine;
    if (first) {
      for (int i = from; i < to; i++) {
        z[i] = a * sine[i] + b * cosine[i];
      }
      for (int i = from; i < to; i++) {
        float slope = -(a * sineSlope[i] + b * cosineSlope[i]);
        nx[i] = slope * awayX[i];
        ny[i] = slope * awayY[i];
      }
      return;
    }
    for (int i = from; i < to; i++) {
      z[i] += a * sine[i] + b * cosine[i];
    }
    for (int i = from; i < to; i++) {
      float slope = a * sineSlope[i] + b * cosineSlope[i];
      nx[i] -= slope * awayX[i];
      ny[i] -= slope * awayY[i];
    }
  }
}
