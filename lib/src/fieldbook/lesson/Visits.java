package fieldbook.lesson;

import fieldbook.base.Ints;
import fieldbook.base.Words;
import fieldbook.mesh.MarchingCubes;
import fieldbook.mesh.Mesh;
import fieldbook.param.Param;
import fieldbook.param.Setting;
import fieldbook.param.Switch;
import fieldbook.param.Trigger;
import fieldbook.particles.Form;
import fieldbook.particles.Pool;
import fieldbook.stage.Act;
import fieldbook.stage.gl.Passes;
import fieldbook.stage.panel.Ink;
import fieldbook.stage.panel.Layout;
import java.util.Arrays;
import java.util.List;
import processing.opengl.PGL;

/** The cells that the method visits, heard from a real run of it, and replayed in their order. */
final class Visits {
  /** More dots than this would be a fog, so past it they are thinned. */
  private static final int MOST_DOTS = 150_000;

  private static final double REPLAY_SECONDS = 10;

  private final Act act;
  private final MarchingCubes cubes;
  private final MarchingCubes again;
  private final Mesh scratch = new Mesh();
  private final Pool dots = new Pool();
  private final Switch shown = Probe.overlay("cells", "the cells that the method looks at");
  private final Param replay =
      new Param("replay", 1)
          .group(Layout.TOOL_GROUP)
          .range(0, 1)
          .limit(0, 1)
          .help("how far the search has got");

  /** Each visit as 10 bits for each of i, j and k, with the top bit set on the surface. */
  private final Ints order = new Ints();

  private List<Object> tracedFor = List.of();
  private float[] sizes = new float[0];
  private int[] colors = new int[0];
  private long playingSince;

  Visits(Act act, MarchingCubes cubes) {
    this.act = act;
    this.cubes = cubes;
    again = new MarchingCubes(act.backstage().venue.workers());
    again.trace(
        (i, j, k, cubeCase) ->
            order.add((cubeCase % 255 != 0 ? 1 << 31 : 0) | k << 20 | j << 10 | i));
  }

  List<Setting<?>> controls() {
    return !shown.get()
        ? List.of(shown)
        : List.of(
            shown,
            replay,
            new Trigger("play", this::play)
                .group(Layout.TOOL_GROUP)
                .help("replay the search from its start"),
            new Trigger("next cell", this::step).group(Layout.TOOL_GROUP).help("one visit more"));
  }

  void play() {
    shown.set(true);
    playingSince = System.nanoTime();
    act.backstage().clock.pause(true);
  }

  private void step() {
    playingSince = 0;
    replay.set(((reached() % Math.max(1, order.size)) + 1.0) / Math.max(1, order.size));
  }

  private int reached() {
    return (int) Math.round(replay.getAsDouble() * order.size);
  }

  /** The visits of this frame's search. */
  Ints trace() {
    List<Object> frame =
        List.of(act.backstage().clock.time(), act.settings.values(), cubes.mesh().volume());
    if (!frame.equals(tracedFor)) {
      tracedFor = frame;
      order.size = 0;
      again.extract(cubes.field(), cubes.threshold(), cubes.samples(), cubes.search(), scratch);
    }
    return order;
  }

  /** Returns whether it is switched on. */
  boolean draw(Passes passes, Readout card) {
    if (!shown.get()) {
      return false;
    }
    trace();
    if (playingSince != 0) {
      replay.set(Math.min(1, (System.nanoTime() - playingSince) / 1e9 / REPLAY_SECONDS));
      playingSince = replay.get() < 1 ? playingSince : 0;
    }
    int reached = reached();
    placeDots(reached);
    act.applet.g.beginPGL().clear(PGL.DEPTH_BUFFER_BIT);
    act.applet.g.endPGL();
    passes.sprites().draw(dots, sizes, colors, Form.PUFF, 2f / (cubes.samples() - 1));
    long all = (long) Math.pow(cubes.samples() - 1, 3);
    card.title("Search: " + Words.of(cubes.search()));
    card.row("visited", Words.count(reached) + " of " + Words.count(order.size), Ink.BLUE);
    card.row(
        "on the surface",
        Words.count(Arrays.stream(order.items, 0, reached).filter(visit -> visit < 0).count()),
        Ink.AMBER);
    card.row("share of the grid", Words.number(100.0 * order.size / all, 3) + "%", Ink.TEXT);
    card.note(
        "Large amber dots are on the surface; small blue ones were looked at in vain."
            + (order.size > MOST_DOTS ? " Only some are drawn." : ""));
    return true;
  }

  private void placeDots(int reached) {
    int stride = order.size / MOST_DOTS + 1;
    int count = reached / stride;
    if (sizes.length < count) {
      int room = order.size / stride;
      sizes = new float[room];
      colors = new int[room];
      dots.x = new float[room];
      dots.y = new float[room];
      dots.z = new float[room];
      dots.vx = dots.vy = dots.vz = new float[room];
    }
    float cell = 2f / (cubes.samples() - 1);
    for (int n = 0; n < count; n++) {
      int visit = order.items[n * stride];
      dots.x[n] = ((visit & 1023) + 0.5f) * cell - 1;
      dots.y[n] = ((visit >> 10 & 1023) + 0.5f) * cell - 1;
      dots.z[n] = ((visit >> 20 & 1023) + 0.5f) * cell - 1;
      boolean newest = reached < order.size && n == count - 1;
      sizes[n] = newest ? 2.5f : visit < 0 ? 0.7f : 0.33f;
      colors[n] = newest ? Ink.TEXT : visit < 0 ? Ink.AMBER : Ink.BLUE;
    }
    dots.count = count;
  }
}
