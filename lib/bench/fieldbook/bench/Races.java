package fieldbook.bench;

import fieldbook.internal.engine.base.VectorSwitch;
import java.io.IOException;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The JMH benchmark. The rival runs before each iteration, so that both meet the same machine. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
public class Races {
  static final int TURN_MILLIS = 150;

  @Param Race race;

  private Runnable frame;
  private Rival rival;
  private double rivalMillis;

  @Setup(Level.Trial)
  public void prepare() throws IOException {
    VectorSwitch.enable();
    frame = race.work.get();
    rival = race.rival.get();
    frame.run();
    rival.millis(1);
    VectorSwitch.awaitWarmUp();
    // What is called only a few times in a frame is compiled last.
    Rival.of(frame).millis(2);
  }

  @Setup(Level.Iteration)
  public void timeRival() throws IOException {
    rivalMillis = rival.millis(TURN_MILLIS / 1e3);
  }

  public double rival() {
    return rivalMillis;
  }

  @Benchmark
  public void frame() {
    frame.run();
  }

  @TearDown(Level.Trial)
  public void close() {
    rival.close();
  }
}
