package fieldbook.internal.engine.wave;

import fieldbook.base.Dice;
import fieldbook.internal.engine.base.FixedStep;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Loop;
import fieldbook.wave.Stone;
import fieldbook.wave.Stones;
import java.util.ArrayList;
import java.util.List;

/** The {@link Stones} that the stage hands out. The seed says where the rain falls. */
public final class FallingStones implements Stones {

  private final List<Stone> dropped = new ArrayList<>();
  private final List<Stone> rippling = new ArrayList<>();
  private final Dice dice = new Dice();
  private long seed;
  private Loop loop = Loop.NONE;

  @Override
  public void drop(Stone stone) {
    dropped.add(stone);
  }

  /** Makes each stone and raindrop fall again in every loop. */
  public void loop(Loop loop) {
    this.loop = loop;
  }

  @Override
  public List<Stone> dropped() {
    return List.copyOf(dropped);
  }

  /** Forgets every stone, and sets where the rain falls. */
  public void reset(long seed) {
    this.seed = seed;
    dropped.clear();
  }

  @Override
  public List<Stone> rippling(double time, double duration, int rain) {
    Limits.check("rain", rain, 0, MOST_AT_ONCE);
    rippling.clear();
    for (int i = dropped.size() - 1; i >= 0 && rippling.size() < MOST_AT_ONCE; i--) {
      Stone stone = dropped.get(i);
      if (loop.isOn()) {
        for (double age = loop.wrap(time - stone.time());
            age < duration && rippling.size() < MOST_AT_ONCE;
            age += loop.seconds()) {
          rippling.add(new Stone(stone.x(), stone.y(), time - age));
        }
      } else if (stone.time() <= time && time < stone.time() + duration) {
        rippling.add(stone);
      }
    }
    // In a loop the drops come a little closer or sparser, so that a whole number fill it.
    double shower = loop.isOn() && rain > 0 ? rain * loop.fit(duration / rain) : duration;
    long inLoop = Math.round(loop.seconds() * rain / shower);
    long latest = (long) Math.floor(time * rain / shower);
    long most = Math.min(MOST_AT_ONCE, (long) Math.ceil(rain * (duration / shower)));
    for (long n = latest; n > latest - most; n--) {
      dice.start(seed, loop.isOn() ? Math.floorMod(n, inLoop) : n);
      Stone drop =
          new Stone(dice.between(-0.85f, 0.85f), dice.between(-0.85f, 0.85f), n * shower / rain);
      if (!loop.isOn() || time < drop.time() + duration) {
        rippling.add(drop);
      }
    }
    return rippling;
  }

  @Override
  public List<Stone> landing(double time, double rain) {
    int step = loop.step((int) Math.round(time * FixedStep.STEPS_A_SECOND));
    rippling.clear();
    for (int i = 0; i < dropped.size(); i++) {
      if (loop.step((int) Math.max(0, dropped.get(i).time() * FixedStep.STEPS_A_SECOND + 1e-6) + 1)
          == step) {
        rippling.add(dropped.get(i));
      }
    }
    if (dice.start(seed, step).next() < rain / FixedStep.STEPS_A_SECOND) {
      rippling.add(new Stone(dice.between(-0.85f, 0.85f), dice.between(-0.85f, 0.85f), time));
    }
    return rippling;
  }
}
