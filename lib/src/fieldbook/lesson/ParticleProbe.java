package fieldbook.lesson;

import fieldbook.base.Words;
import fieldbook.particles.Particle;
import fieldbook.particles.Swarm;
import fieldbook.stage.Act;
import fieldbook.stage.panel.Ink;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import processing.core.PApplet;
import processing.core.PVector;

/** Follows one particle, and draws its velocity and each force on it. */
final class ParticleProbe implements Probe {
  /** An arrow shows where the particle would be this much later. */
  private static final float SECONDS = 0.35f;

  private static final float SHORTEST_ARROW = 46;

  private final Act act;
  private final Swarm swarm;
  private final Particle particle = new Particle();
  private int followed = -1;

  ParticleProbe(Act act, Swarm swarm) {
    this.act = act;
    this.swarm = swarm;
  }

  @Override
  public boolean pick(float x, float y) {
    return follow(
            p -> {
              PVector at = seen(p, new float[3], 0);
              return PApplet.dist(at.x, at.y, x, y);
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
    return act.lens.toWindow(
        p.x + seconds * vector[0], p.y + seconds * vector[1], p.z + seconds * vector[2]);
  }

  @Override
  public void draw(Marks marks, Readout card) {
    int wanted = followed;
    // When it dies, a young one takes over.
    int index = follow(p -> p.id == wanted ? -1 : Math.abs(p.age / p.life - 0.25) + p.generation);
    if (index >= 0) {
      card.title("Particle " + Words.count(particle.id + 1L));
      card.bar(
          "age",
          particle.age / particle.life,
          String.format(Locale.ROOT, "%.2f s", particle.age),
          Ink.DIM);
      arrow("velocity", new float[] {particle.vx, particle.vy, particle.vz}, Ink.TEXT, marks, card);
      swarm.accelerations(index).forEach((name, push) -> arrow(name, push, Ink.AMBER, marks, card));
      marks.ring(seen(particle, new float[3], 0), 9, Ink.BLUE);
    }
    card.row("born", Words.count(swarm.born()), Ink.BLUE);
    card.row("alive", Words.count(swarm.size()), Ink.BLUE);
    card.row("dead", Words.count(swarm.born() - swarm.size()), Ink.BLUE);
    card.note("Click a particle to follow it.");
  }

  private void arrow(String name, float[] vector, int color, Marks marks, Readout card) {
    float size = PApplet.mag(vector[0], vector[1], vector[2]);
    if (size < 1e-4) {
      return;
    }
    card.row(name, Readout.number(size), color);
    PVector from = seen(particle, vector, 0);
    PVector way = seen(particle, vector, 0.02f / size).sub(from);
    way.z = 0;
    float length =
        Math.max(
            SHORTEST_ARROW * marks.scale(),
            Math.min(220 * marks.scale(), way.mag() * size * SECONDS / 0.02f));
    marks.arrow(from, way.copy().setMag(length).add(from), 3, color);
    marks.tag(name, way.setMag(length + 24 * marks.scale()).add(from), color);
  }
}
