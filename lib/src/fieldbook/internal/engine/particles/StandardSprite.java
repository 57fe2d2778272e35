package fieldbook.internal.engine.particles;

import fieldbook.base.Colors;
import fieldbook.particles.Form;
import fieldbook.particles.Particle;
import fieldbook.particles.Sprite;

/** The built-in looks. */
public enum StandardSprite implements Sprite {
  TRIANGLES,
  GLOW,
  STREAKS,
  SMOKE;

  @Override
  public Form style(Particle p) {
    float spent = p.age / p.life;
    float left = 1 - spent;
    return switch (this) {
      case TRIANGLES -> {
        p.size = left < 0.125f ? 8 * left : 1;
        yield Form.TRIANGLE;
      }
      case GLOW -> {
        // A few are large and faint, which reads as haze between the sharp ones.
        int kind = p.id & 63;
        p.size = (kind < 2 ? 10 : kind == 2 ? 1.3f : 1) * (1 - 0.3f * spent);
        p.alpha =
            (kind < 2 ? 0.05f : kind == 2 ? 1 : 0.45f) * left * (spent < 0.1f ? 10 * spent : 1);
        yield Form.GLOW;
      }
      case STREAKS -> {
        boolean ember = p.generation == 2;
        p.size = ember ? 0.7f : 1.2f - 0.5f * spent;
        p.alpha = ember ? 0.75f * left : 1 - spent * spent;
        p.color = Colors.mix(p.color, 0xfff4dc, ember ? 0 : 0.6f * left * left * left);
        yield Form.STREAK;
      }
      case SMOKE -> {
        p.size = 0.25f + spent;
        p.alpha = 0.2f * left * left;
        p.color = Colors.mix(0xff9a4a, p.color, 7 * spent);
        yield Form.PUFF;
      }
    };
  }
}
