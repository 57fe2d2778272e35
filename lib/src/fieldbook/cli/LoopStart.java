package fieldbook.cli;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.scene.settings.SceneClock;
import java.util.stream.IntStream;

/** Finds where a loop's film starts, and whether it closes. */
final class LoopStart {
  /** A picture repeats if no more than this share of its pixels differ visibly. */
  private static final double STRAY_PIXELS = 0.001;

  private static final int VISIBLE = 12;

  private LoopStart() {}

  /** Moves the opening to the first start of the loop at which everything has filled. */
  static void start(Offscreen host) {
    SceneClock clock = host.session().sceneState().clock();
    if (!clock.loop().isOn() || host.loaded().context().isEmpty()) {
      return;
    }
    double period = clock.loop().seconds();
    // How long a swarm or a trail remembers shows only once it has run, so it is asked again.
    for (double need = Math.max(host.start(), memory(host)); ; need = memory(host)) {
      double start = period * Math.ceil(need / period - 1e-9);
      Limits.check("the seconds that this loop takes to settle", start, 0, Limits.SECONDS);
      host.startAt(start);
      if (host.remembersFrames()) {
        return;
      }
      host.ask(
          context -> {
            clock.seek(start);
            context.advance();
            return start;
          },
          () -> start);
      if (memory(host) <= start) {
        return;
      }
    }
  }

  private static double memory(Offscreen host) {
    return host.ask(
        context ->
            context.effects().memories().values().stream()
                .mapToDouble(Double::doubleValue)
                .filter(Double::isFinite)
                .sum(),
        () -> 0.0);
  }

  /** Warns if the picture after one period is not the first again. */
  static void checkSeam(Offscreen host, Picture first, Picture again) {
    int[] a = first.pixels();
    int[] b = again.pixels();
    long differing =
        IntStream.range(0, Math.min(a.length, b.length)).filter(i -> differ(a[i], b[i])).count();
    if (differing > STRAY_PIXELS * a.length
        && !host.ask(context -> context.sceneController().cannotLoop(), () -> false)) {
      host.session()
          .notices()
          .warn(
              "this film does not loop: after one period, "
                  + Words.number(100.0 * differing / a.length, 2)
                  + "% of its pixels differ from the first frame's. Move by stage.phase(), stage.angle() or stage.cycles(), and start after it has filled");
    }
  }

  private static boolean differ(int a, int b) {
    for (int shift = 0; shift < 32; shift += 8) {
      if (Math.abs((a >> shift & 255) - (b >> shift & 255)) > VISIBLE) {
        return true;
      }
    }
    return false;
  }
}
