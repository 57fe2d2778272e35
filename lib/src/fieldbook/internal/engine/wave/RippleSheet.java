package fieldbook.internal.engine.wave;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.Computation;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.bytecode.SideEffects;
import fieldbook.internal.engine.mesh.FlatGrid;
import fieldbook.mesh.Bounds;
import fieldbook.mesh.Mesh;
import fieldbook.wave.Sheet;
import fieldbook.wave.Wave;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Sheet} that the stage hands out. It keeps a table of rings for each ripple, and
 * rebuilds that only when the grid, the wave or the ripple's place changes.
 */
public final class RippleSheet extends Computation implements Sheet {
  private static final int RUN = 4096;

  /** One ripple of the present frame. */
  public record Splash(float x, float y, float amplitude, float progress) {}

  private final Mesh mesh = new Mesh();
  private final List<RippleTable> tables = new ArrayList<>();
  private final List<RippleTable> active = new ArrayList<>();
  private final Runnable work = this::work;
  private final Workers.Job job = this::shapeRun;
  private Wave wave = new Wave(1, 0, u -> 0, p -> 0);
  private float[] wanted = new float[64];
  private int count;
  private int steps;
  private float halfWidth;
  private float halfHeight;

  public RippleSheet(Workers workers) {
    super(workers);
  }

  @Override
  public RippleSheet lay(Picture image, int steps, Wave wave) {
    Limits.check("the number of ripple steps", steps, 1, Limits.RIPPLE_STEPS);
    float half = (float) Math.sqrt((double) image.width() / image.height());
    if (steps != this.steps || half != halfWidth) {
      buildGrid(steps, half);
    }
    mesh.texture = image;
    this.wave = wave;
    count = 0;
    return this;
  }

  private void buildGrid(int steps, float half) {
    this.steps = 0;
    tables.clear();
    active.clear();
    halfWidth = half;
    halfHeight = 1 / half;
    FlatGrid.lay(mesh, steps + 1, steps + 1, halfWidth, halfHeight);
    this.steps = steps;
  }

  @Override
  public RippleSheet ripple(float x, float y, float amplitude, float progress) {
    if (4 * count == wanted.length) {
      wanted = Arrays.copyOf(wanted, 8 * count);
    }
    int at = 4 * count++;
    wanted[at] = x;
    wanted[at + 1] = y;
    wanted[at + 2] = amplitude;
    wanted[at + 3] = progress;
    return this;
  }

  @Override
  public Mesh mesh() {
    runTimed(work);
    return mesh;
  }

  private void work() {
    assignTables();
    boolean callsEnvelope = false;
    for (int n = 0; n < count; n++) {
      callsEnvelope |= active.get(n).wave == null;
    }
    workers.keepOrder(callsEnvelope && SideEffects.mayHave(DoubleUnaryOperator.class));
    workers.run((mesh.vertexCount() + RUN - 1) / RUN, job);
    for (int n = 0; n < count; n++) {
      active.get(n).wave = wave;
    }
  }

  /** Ripples that have a table keep it; only then do new ones take the tables left over. */
  private void assignTables() {
    for (int t = 0; t < tables.size(); t++) {
      RippleTable table = tables.get(t);
      table.inUse = false;
      table.wave = wave.equals(table.wave) ? wave : null;
    }
    active.clear();
    for (int at = 0; at < 4 * count; at += 4) {
      RippleTable table = find(at);
      if (table == null) {
        table = spare();
        table.wave = null;
        table.x = wanted[at];
        table.y = wanted[at + 1];
      }
      table.inUse = true;
      table.amplitude = wanted[at + 2];
      table.progress = wanted[at + 3];
      table.prepare(mesh.vertexCount(), wave);
      active.add(table);
    }
  }

  private @Nullable RippleTable find(int at) {
    for (int t = 0; t < tables.size(); t++) {
      RippleTable table = tables.get(t);
      if (!table.inUse && fits(table, at)) {
        return table;
      }
    }
    return null;
  }

  private boolean fits(RippleTable table, int at) {
    return table.x == wanted[at] && table.y == wanted[at + 1];
  }

  private RippleTable spare() {
    for (int t = 0; t < tables.size(); t++) {
      boolean needed = tables.get(t).inUse;
      for (int at = 0; at < 4 * count; at += 4) {
        needed |= fits(tables.get(t), at);
      }
      if (!needed) {
        return tables.get(t);
      }
    }
    tables.add(new RippleTable());
    return tables.get(tables.size() - 1);
  }

  private void shapeRun(int run, int worker) {
    workers.checkDeadline();
    int from = run * RUN;
    int to = Math.min(mesh.vertexCount(), from + RUN);
    if (count == 0) {
      Arrays.fill(mesh.z, from, to, 0);
      Arrays.fill(mesh.nx, from, to, 0);
      Arrays.fill(mesh.ny, from, to, 0);
    }
    for (int n = 0; n < count; n++) {
      RippleTable rings = active.get(n);
      if (rings.wave == null) {
        rings.tabulate(wave, mesh, from, to);
      }
      rings.add(mesh, from, to, n == 0);
    }
    normalise(mesh.nx, mesh.ny, mesh.nz, from, to);
  }

  /** The normal of a height field is (-dz/dx, -dz/dy, 1), scaled to length 1. */
  private static void normalise(float[] nx, float[] ny, float[] nz, int from, int to) {
    for (int i = from; i < to; i++) {
      float scale = 1 / (float) Math.sqrt(nx[i] * nx[i] + ny[i] * ny[i] + 1);
      nx[i] *= scale;
      ny[i] *= scale;
      nz[i] = scale;
    }
  }

  @Override
  public Bounds bounds() {
    return mesh.bounds();
  }

  @Override
  public boolean covers(float x, float y) {
    return Math.abs(x) <= halfWidth && Math.abs(y) <= halfHeight;
  }

  public Wave wave() {
    return wave;
  }

  /** The last frame's ripples. */
  public List<Splash> splashes() {
    return active.stream().map(r -> new Splash(r.x, r.y, r.amplitude, r.progress)).toList();
  }

  /** The mesh as it was last shaped. */
  public Mesh shaped() {
    return mesh;
  }

  @Override
  public void count(Map<String, Long> counters) {
    counters.merge("triangles", (long) mesh.triangleCount(), Long::sum);
    counters.merge("vertices", (long) mesh.vertexCount(), Long::sum);
  }
}
