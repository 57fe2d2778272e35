package fieldbook.internal.engine.particles;

import fieldbook.base.Dice;
import fieldbook.particles.Emitter;
import fieldbook.particles.Forces;
import fieldbook.particles.Particle;

/** The built-in emitters. */
public enum StandardEmitter implements Emitter {
  POINT {
    @Override
    public void launch(Particle p, Dice dice) {
      scatter(p, dice, -1, dice.between(0.5f, 1));
    }
  },
  CONE {
    @Override
    public void launch(Particle p, Dice dice) {
      scatter(p, dice, 0.975f, dice.between(0.88f, 1));
      p.x = p.vx / 8;
      p.y = Forces.FLOOR;
      p.z = p.vz / 8;
    }
  },
  RING {
    @Override
    public void launch(Particle p, Dice dice) {
      float turn = dice.next();
      orbit(p, TURN * turn, 0.7f + 0.01f * dice.bell());
      p.shade = Math.abs(2 * turn - 1);
    }
  },
  BURST {
    @Override
    public void launch(Particle p, Dice dice) {
      scatter(p, dice, -1, dice.between(0.9f, 1));
      // All of one burst share a time of birth, and so these throws.
      dice.start(0, Float.floatToIntBits(p.time));
      p.x = dice.between(-0.7f, 0.7f);
      p.y = dice.between(-0.3f, 0.6f);
      p.z = dice.between(-0.4f, 0.4f);
      p.shade = dice.next();
    }
  },
  SPIRAL {
    @Override
    public void launch(Particle p, Dice dice) {
      float out = dice.next();
      float radius = 0.03f + 1.35f * out * (0.35f + 0.65f * out);
      float arm = dice.next() < 0.5f ? 0 : TURN / 2;
      float stray = dice.bell() * (dice.next() < 0.35f ? 1.1f : 0.3f);
      radius *= 1 + 0.05f * dice.bell();
      orbit(
          p,
          arm
              + stray
              + (ParticleLoop.of(p).isOn()
                  ? (float) ParticleLoop.of(p).angle(0.1, p.time)
                  : 0.1f * p.time)
              - 3.6f * (float) Math.log(radius + 0.2f),
          radius);
      p.y = dice.bell() * (0.012f + 0.07f / (1 + 60 * radius * radius));
      p.shade = out * 1.15f - 0.15f + 0.14f * dice.bell();
    }
  },
  ROCKET {
    @Override
    public void launch(Particle p, Dice dice) {
      scatter(p, dice, 0.985f, dice.between(0.7f, 1));
      p.x = dice.between(-1.2f, 1.2f);
      p.y = Forces.FLOOR;
      p.z = dice.between(-0.6f, 0.6f);
    }
  };

  static final float TURN = (float) (2 * Math.PI);

  /**
   * A direction spread evenly over the part of a sphere above {@code lowest}. Bands of a sphere
   * that are equally tall have equal areas, so the height can be picked evenly.
   */
  static void scatter(Particle p, Dice dice, float lowest, float speed) {
    float up = dice.between(lowest, 1);
    float round = TURN * dice.next();
    float out = speed * (float) Math.sqrt(1 - up * up);
    p.vx = out * (float) Math.cos(round);
    p.vy = speed * up;
    p.vz = out * (float) Math.sin(round);
  }

  private static void orbit(Particle p, float angle, float radius) {
    float cos = (float) Math.cos(angle);
    float sin = (float) Math.sin(angle);
    p.x = radius * cos;
    p.z = radius * sin;
    p.vx = -sin;
    p.vz = cos;
  }
}
