package fieldbook.internal.engine.field;

import fieldbook.internal.engine.base.Workers;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Points to ask a field about, and its answers, as one array for each quantity. A loop over such
 * arrays, all at the same index, is the kind that the JIT compiler turns into vector instructions.
 */
public final class Batch {
  /** Long enough to hide a loop's start-up cost, short enough to stay in the nearest caches. */
  public static final int CAPACITY = 2048;

  /** Room past the last point, so that a whole vector can start at any point. */
  static final int SLACK = 16;

  public final float[] x = new float[CAPACITY + SLACK];
  public final float[] y = new float[CAPACITY + SLACK];
  public final float[] z = new float[CAPACITY + SLACK];
  public final float[] value = new float[CAPACITY + SLACK];
  public final float[] low = new float[CAPACITY + SLACK];
  public final float[] high = new float[CAPACITY + SLACK];
  public final float[] gx = new float[CAPACITY + SLACK];
  public final float[] gy = new float[CAPACITY + SLACK];
  public final float[] gz = new float[CAPACITY + SLACK];

  /** Colours are weighted sums: divide by {@link #weight}. */
  public final float[] red = new float[CAPACITY + SLACK];

  public final float[] green = new float[CAPACITY + SLACK];
  public final float[] blue = new float[CAPACITY + SLACK];
  public final float[] weight = new float[CAPACITY + SLACK];

  /** The caller's note of where each point belongs. */
  public final int[] tag = new int[CAPACITY];

  public int count;

  final float[] first = new float[CAPACITY + SLACK];
  final float[] second = new float[CAPACITY + SLACK];
  final float[] third = new float[CAPACITY + SLACK];

  final long[] inside = new long[CAPACITY / 64 + 1];
  final KernelCall kernelCall = new KernelCall();
  final int[] colors = new int[CAPACITY];

  /** Whether the points are a picture's pixels, from left to right along its rows. */
  public boolean inRows;

  /** The points' coordinates, by axis. */
  public final float[][] places = {x, y, z};

  final float[][] gradient = {gx, gy, gz};
  final float[][] flatGradient = {gx, gy};

  /** All that shading adds up. */
  final float[][] sums = {value, gx, gy, gz, red, green, blue, weight};

  private @Nullable StripShader strips;
  private @Nullable TapeWorkspace workspace;

  private @Nullable TileSorter sorter;

  private @Nullable PatchedEdges edges;

  PatchedEdges edges() {
    edges = edges != null ? edges : new PatchedEdges();
    return edges;
  }

  TileSorter buckets() {
    sorter = sorter != null ? sorter : new TileSorter();
    return sorter;
  }

  StripShader strips() {
    strips = strips != null ? strips : new StripShader();
    return strips;
  }

  TapeWorkspace workspace() {
    workspace = workspace != null ? workspace : new TapeWorkspace();
    return workspace;
  }

  /** Adds a point, and returns whether that filled the batch. */
  public boolean add(float px, float py, float pz, int note) {
    int i = count++;
    x[i] = px;
    y[i] = py;
    z[i] = pz;
    tag[i] = note;
    return count == CAPACITY;
  }

  /** Copies what a task has worked out into the batch that the points came from, by their tags. */
  void answer(Kernel.Task task, Batch whole) {
    if (task == Kernel.Task.SAMPLE) {
      for (int i = 0; i < count; i++) {
        whole.value[tag[i]] = value[i];
      }
    } else if (task == Kernel.Task.BOUND) {
      for (int i = 0; i < count; i++) {
        whole.low[tag[i]] = low[i];
        whole.high[tag[i]] = high[i];
      }
    } else {
      for (int i = 0; i < count; i++) {
        int at = tag[i];
        whole.value[at] = value[i];
        whole.gx[at] = gx[i];
        whole.gy[at] = gy[i];
        whole.gz[at] = gz[i];
        whole.red[at] = red[i];
        whole.green[at] = green[i];
        whole.blue[at] = blue[i];
        whole.weight[at] = weight[i];
      }
    }
  }

  /** The blended colour at each point; grey where no ball has any influence. */
  public int[] colors() {
    ColorResolver.SWITCH.get().blend(this);
    return colors;
  }

  /** One batch for each worker. */
  public static Batch[] forEach(Workers workers) {
    return Stream.generate(Batch::new).limit(workers.threads()).toArray(Batch[]::new);
  }
}
