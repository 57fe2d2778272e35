package fieldbook.internal.engine.particles;

import fieldbook.base.Dice;
import fieldbook.internal.engine.base.FixedStep;
import fieldbook.mesh.Mesh;
import fieldbook.particles.Emitter;
import fieldbook.particles.Particle;
import java.util.Arrays;
import java.util.function.Supplier;

/** Births spread evenly over a mesh's area, each flying off along the normal. */
public final class SurfaceEmitter implements Emitter {
  private final Supplier<Mesh> source;
  private final double[] normal = new double[3];
  private Mesh mesh = new Mesh();

  /** The area of the triangles up to and including each. */
  private double[] areas = new double[0];

  private double measuredInStep = Double.NaN;

  public SurfaceEmitter(Supplier<Mesh> source) {
    this.source = source;
  }

  /** A mesh may be refilled at any time, so it is measured again in each step. */
  private void measure(double step) {
    measuredInStep = step;
    mesh = source.get();
    if (areas.length < mesh.triangleCount()) {
      areas = new double[mesh.corners.length / 3];
    }
    double sum = 0;
    for (int t = 0; t < mesh.triangleCount(); t++) {
      sum += mesh.faceNormal(t, normal);
      areas[t] = sum;
    }
  }

  @Override
  public void launch(Particle p, Dice dice) {
    double step = Math.ceil(p.time * FixedStep.STEPS_A_SECOND - 1e-3);
    if (step != measuredInStep || p.id == 0 || mesh.triangleCount() > areas.length) {
      measure(step);
    }
    int count = mesh.triangleCount();
    if (count == 0) {
      p.life = 0;
      return;
    }
    int found = Arrays.binarySearch(areas, 0, count, dice.next() * areas[count - 1]);
    int triangle = Math.min(count - 1, found < 0 ? ~found : found);
    // The square root spreads points evenly between a corner and the opposite edge.
    float out = (float) Math.sqrt(dice.next());
    float along = dice.next();
    int a = mesh.corners[3 * triangle];
    int b = mesh.corners[3 * triangle + 1];
    int c = mesh.corners[3 * triangle + 2];
    p.x = mesh.x[a] * (1 - out) + out * (mesh.x[b] * along + mesh.x[c] * (1 - along));
    p.y = mesh.y[a] * (1 - out) + out * (mesh.y[b] * along + mesh.y[c] * (1 - along));
    p.z = mesh.z[a] * (1 - out) + out * (mesh.z[b] * along + mesh.z[c] * (1 - along));
    mesh.faceNormal(triangle, normal);
    p.vx = (float) normal[0];
    p.vy = (float) normal[1];
    p.vz = (float) normal[2];
    p.color = mesh.colored ? mesh.colors[a] | 0xff000000 : 0;
  }
}
