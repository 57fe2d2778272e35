package fieldbook.internal.stage.effects;

import fieldbook.effect.Inspection;
import fieldbook.effect.Marks;
import fieldbook.effect.Mouse;
import fieldbook.effect.Pen;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.particles.ParticleSystem;
import fieldbook.internal.output.gl.Projection;
import fieldbook.internal.scene.settings.SceneClock;
import fieldbook.internal.stage.run.Measures;
import fieldbook.internal.stage.run.SceneState;
import fieldbook.internal.stage.run.Stateful;
import fieldbook.particles.Particle;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import processing.core.PApplet;
import processing.core.PVector;

/** A swarm that the clock steps. The inspector follows one particle, with each force on it. */
public final class SwarmEffect extends ComputationEffect implements Stateful {
  /** An arrow shows where the particle would be this much later. */
  private static final float SECONDS = 0.35f;

  private static final float SHORTEST_ARROW = 46;

  public final ParticleSystem swarm;
  private final SceneState scene;
  private final Projection projection;
  private final Particle particle = new Particle();
  private int followed = -1;

  public SwarmEffect(
      Measures measures, SceneState scene, Projection projection, ParticleSystem swarm) {
    super("swarm", swarm);
    this.scene = scene;
    this.projection = projection;
    this.swarm = swarm;
    measures.offer(
        "lift",
        () ->
            swarm.size() == 0
                ? Double.NaN
                : swarm.accelerations(0).values().stream().mapToDouble(push -> push[1]).sum());
  }

  @Override
  public void reset() {
    swarm.reset();
    followed = -1;
  }

  @Override
  public void step(float seconds) {
    SceneClock clock = scene.clock();
    swarm.seed(scene.seed()).loop(clock.loop()).step(clock.stepsDone());
  }

  @Override
  public Object state() {
    return swarm.pool();
  }

  @Override
  public double memory() {
    return swarm.memory();
  }

  @Override
  public boolean pick(Mouse mouse) {
    return follow(
            p -> {
              PVector at = seen(p, new float[3], 0);
              return PApplet.dist(at.x, at.y, mouse.pixel().x, mouse.pixel().y);
            })
        >= 0;
  }

  /** Follows the particle of least rank, and returns its index; -1 if there are none. */
  private int follow(ToDoubleFunction<Particle> rank) {
    int best = -1;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < swarm.size(); i++) {
      double ranked = rank.applyAsDouble(swarm.get(i, particle));
      if (ranked < least) {
        least = ranked;
        best = i;
      }
    }
    followed = best < 0 ? -1 : swarm.get(best, particle).id;
    return best;
  }

  private PVector seen(Particle p, float[] vector, float seconds) {
    return projection.toWindow(
        p.x + seconds * vector[0], p.y + seconds * vector[1], p.z + seconds * vector[2]);
  }

  @Override
  public void inspect(Inspection look) {
    int wanted = followed;
    // When it dies, a young one takes over.
    int index = follow(p -> p.id == wanted ? -1 : Math.abs(p.age / p.life - 0.25) + p.generation);
    if (index >= 0) {
      look.title("Particle " + Words.count(particle.id + 1L));
      look.bar(
          "age",
          particle.age / particle.life,
          String.format(Locale.ROOT, "%.2f s", particle.age),
          Pen.DIM);
      arrow("velocity", new float[] {particle.vx, particle.vy, particle.vz}, Pen.TEXT, look);
      swarm.accelerations(index).forEach((name, push) -> arrow(name, push, Pen.AMBER, look));
      look.window().ring(seen(particle, new float[3], 0), 9, Pen.BLUE);
    }
    look.row("born", Words.count(swarm.born()), Pen.BLUE);
    look.row("alive", Words.count(swarm.size()), Pen.BLUE);
    look.row("dead", Words.count(swarm.born() - swarm.size()), Pen.BLUE);
    look.note("Click a particle to follow it.");
  }

  private void arrow(String name, float[] vector, int color, Inspection look) {
    Marks marks = look.window();
    float size = PApplet.mag(vector[0], vector[1], vector[2]);
    if (size < 1e-4) {
      return;
    }
    look.row(name, Words.brief(size), color);
    PVector from = seen(particle, vector, 0);
    PVector way = seen(particle, vector, 0.02f / size).sub(from);
    way.z = 0;
    float length =
        Math.max(
            SHORTEST_ARROW * look.scale(),
            Math.min(220 * look.scale(), way.mag() * size * SECONDS / 0.02f));
    marks.arrow(from, way.copy().setMag(length).add(from), 3, color);
    marks.tag(name, way.setMag(length + 24 * look.scale()).add(from), color);
  }
}
