package fieldbook.internal.stage.effects;

import fieldbook.effect.Inspection;
import fieldbook.effect.Pen;
import fieldbook.internal.engine.base.GrowingInts;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.mesh.GridCube;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.internal.engine.particles.ParticleArrays;
import fieldbook.internal.scene.settings.SceneClock;
import fieldbook.internal.scene.settings.Settings;
import fieldbook.internal.stage.draw.Renderer;
import fieldbook.internal.stage.run.Session;
import fieldbook.mesh.Mesh;
import fieldbook.param.Param;
import fieldbook.particles.Form;
import java.util.Arrays;
import java.util.List;

/** The cells that the method visits, heard from a real run of it, and replayed in their order. */
final class VisitedCells {
  /** More dots than this would be a fog, so past it they are thinned. */
  private static final double FILMED_SECONDS = 2.5;

  private static final int MOST_DOTS = 150_000;

  private static final double REPLAY_SECONDS = 10;

  private final SceneClock clock;
  private final boolean inWindow;
  private final Settings settings;
  private final SurfaceExtractor cubes;
  private final SurfaceExtractor again;
  private final Mesh scratch = new Mesh();
  private final ParticleArrays dots = new ParticleArrays();

  /** Each visit as 10 bits for each of i, j and k, with the top bit set on the surface. */
  private final GrowingInts order = new GrowingInts();

  private List<Object> tracedFor = List.of();
  private float[] sizes = new float[0];
  private int[] colors = new int[0];
  private boolean replaying;
  private long playingSince;
  private double firstShown;

  VisitedCells(Session session, Settings settings, SurfaceExtractor cubes) {
    clock = session.sceneState().clock();
    inWindow = session.isWindow();
    this.settings = settings;
    this.cubes = cubes;
    again = new SurfaceExtractor(session.workers());
    again.trace(
        (i, j, k, cubeCase) ->
            order.add((cubeCase % 255 != 0 ? 1 << 31 : 0) | k << 20 | j << 10 | i));
  }

  /** The visits of this frame's search. */
  GrowingInts trace() {
    List<Object> frame = List.of(clock.time(), settings.values(), cubes.mesh().volume());
    if (!frame.equals(tracedFor)) {
      tracedFor = frame;
      order.size = 0;
      again.extract(cubes.field(), cubes.threshold(), cubes.samples(), cubes.search(), scratch);
    }
    return order;
  }

  void show(Inspection look, Renderer renderer) {
    int visits = Math.max(1, trace().size);
    Param share = look.slider("searched", 1, 0, 1).limit(0, 1).help("how far the search has got");
    if (look.shows("replay") != replaying) {
      replaying = !replaying;
      playingSince = replaying && inWindow ? System.nanoTime() : 0;
      firstShown = clock.time();
      clock.pause(clock.isPaused() || replaying);
    }
    // With no window, the first picture has the whole search, and a film then replays it.
    if (replaying && !inWindow) {
      double since = clock.time() - firstShown;
      share.set(since > 0 ? Math.min(1, since / FILMED_SECONDS) : 1);
    }
    if (playingSince != 0) {
      share.set(Math.min(1, (System.nanoTime() - playingSince) / 1e9 / REPLAY_SECONDS));
      playingSince = share.get() < 1 ? playingSince : 0;
    }
    int reached = (int) Math.round(share.getAsDouble() * order.size);
    look.button("play", () -> playingSince = System.nanoTime())
        .help("replay the search from its start");
    Runnable next =
        () -> {
          playingSince = 0;
          share.set((Math.round(share.getAsDouble() * visits) % visits + 1.0) / visits);
        };
    look.button("next cell", next).help("one visit more");
    placeDots(reached);
    renderer.inFront(
        passes ->
            passes
                .sprites()
                .draw(
                    dots,
                    sizes,
                    colors,
                    Form.PUFF,
                    2 * cubes.gridCube().half() / (cubes.samples() - 1)));
    long all = (long) Math.pow(cubes.samples() - 1, 3);
    look.title("Search: " + Words.of(cubes.search()));
    look.row("visited", Words.count(reached) + " of " + Words.count(order.size), Pen.BLUE);
    look.row(
        "on the surface",
        Words.count(Arrays.stream(order.items, 0, reached).filter(visit -> visit < 0).count()),
        Pen.AMBER);
    look.row("share of the grid", Words.number(100.0 * order.size / all, 3) + "%", Pen.TEXT);
    look.note(
        "Large amber dots are on the surface; small blue ones were looked at in vain."
            + (order.size > MOST_DOTS ? " Only some are drawn." : ""));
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
    GridCube cube = cubes.gridCube();
    for (int n = 0; n < count; n++) {
      int visit = order.items[n * stride];
      dots.x[n] = cube.toSpace(0, ((visit & 1023) + 0.5f) * cell - 1);
      dots.y[n] = cube.toSpace(1, ((visit >> 10 & 1023) + 0.5f) * cell - 1);
      dots.z[n] = cube.toSpace(2, ((visit >> 20 & 1023) + 0.5f) * cell - 1);
      boolean newest = reached < order.size && n == count - 1;
      sizes[n] = newest ? 2.5f : visit < 0 ? 0.7f : 0.33f;
      colors[n] = newest ? Pen.TEXT : visit < 0 ? Pen.AMBER : Pen.BLUE;
    }
    dots.count = count;
  }
}
