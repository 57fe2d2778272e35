package fieldbook.internal.engine.field;

import java.util.Arrays;
import java.util.stream.Stream;

/**
 * The few samples that a fast search takes, kept block by block in the order that they came. A full
 * array would be mostly unused, and nearly every reading from it would miss the cache.
 *
 * <p>A block's values are a <i>brick</i>. One more block at each end of an axis holds the ghosts.
 * Threads may write at the same time to different layers of blocks.
 */
public final class SparseSamples {
  /** An address holds a point's layer of blocks, its block in that layer, and its place in that. */
  private static final int BLOCK_SHIFT = 6;

  private static final int LAYER_SHIFT = 23;
  private static final int IN_BLOCK = (1 << BLOCK_SHIFT) - 1;
  private static final int IN_LAYER = (1 << LAYER_SHIFT) - 1;

  private static final class Layer {
    /** Where each block's brick starts. Those with none share the first, which is all NaN. */
    final int[] starts;

    /** The blocks that have bricks. */
    int[] owners = new int[0];

    float[] values = new float[IN_BLOCK + 1];
    int count;

    Layer(int blocks) {
      starts = new int[blocks];
      Arrays.fill(values, Float.NaN);
    }
  }

  private Layer[] layers = new Layer[0];
  private int bits;

  /** A block is 2 to the power {@code bits} points each way, and at most 4. */
  void shape(int samples, int bits) {
    int across = (samples >> bits) + 2;
    if (layers.length != across || this.bits != bits) {
      layers =
          Stream.generate(() -> new Layer(across * across)).limit(across).toArray(Layer[]::new);
      this.bits = bits;
    }
  }

  /** Forgets the planes {@code from} up to {@code to}, which are whole layers of blocks. */
  void clear(int from, int to) {
    for (int k = (from >> bits) + 1; k <= to >> bits && k < layers.length; k++) {
      Layer layer = layers[k];
      for (int n = 0; n < layer.count; n++) {
        layer.starts[layer.owners[n]] = 0;
      }
      layer.count = 0;
    }
  }

  /** Stores the block that starts at a point. At a wall it may be cut short. */
  void put(int i, int j, int k, int width, int height, int depth, float[] values, int from) {
    Layer layer = layers[(k >> bits) + 1];
    int start = claim(layer, ((j >> bits) + 1) * layers.length + (i >> bits) + 1);
    int size = 1 << 3 * bits;
    if (width * height * depth == size) {
      System.arraycopy(values, from, layer.values, start, size);
      return;
    }
    Arrays.fill(layer.values, start, start + size, Float.NaN);
    for (int row = 0; row < height * depth; row++) {
      int at = start + (((row / height << bits) + row % height) << bits);
      System.arraycopy(values, from + row * width, layer.values, at, width);
    }
  }

  private int claim(Layer layer, int block) {
    if (layer.count == layer.owners.length) {
      int room = 2 * layer.count + 64;
      layer.values = Arrays.copyOf(layer.values, (room + 1) << 3 * bits);
      layer.owners = Arrays.copyOf(layer.owners, room);
    }
    layer.owners[layer.count++] = block;
    layer.starts[block] = layer.count << 3 * bits;
    return layer.starts[block];
  }

  /**
   * Reads the values at some points. A ghost has NaN, and so has a point that was not sampled.
   *
   * @param points each as i | j &lt;&lt; 10 | k &lt;&lt; 20, counted from the ghosts. They are
   *     overwritten
   */
  public void read(int[] points, int count, float[] values) {
    toAddresses(points, count);
    for (int n = 0; n < count; ) {
      n = readRun(points, n, count, values);
    }
  }

  /** Points come in long runs from one layer. This reads one run, and returns where it ends. */
  private int readRun(int[] addresses, int from, int count, float[] values) {
    int number = addresses[from] >>> LAYER_SHIFT;
    int[] starts = layers[number].starts;
    float[] stored = layers[number].values;
    for (int n = from; n < count; n++) {
      int address = addresses[n];
      if (address >>> LAYER_SHIFT != number) {
        return n;
      }
      values[n] = stored[starts[(address & IN_LAYER) >> BLOCK_SHIFT] + (address & IN_BLOCK)];
    }
    return count;
  }

  private void toAddresses(int[] points, int count) {
    int shift = bits;
    int within = (1 << shift) - 1;
    int blocks = 1023 >> shift;
    int across = layers.length;
    // The ghost before the first point is the last point of the first block.
    int padding = within * (1 | 1 << 10 | 1 << 20);
    for (int n = 0; n < count; n++) {
      int point = points[n] + padding;
      int block = (point >> 10 + shift & blocks) * across + (point >> shift & blocks);
      points[n] =
          point >> 20 + shift << LAYER_SHIFT
              | block << BLOCK_SHIFT
              | (point >> 20 & within) << 2 * shift
              | (point >> 10 & within) << shift
              | point & within;
    }
  }
}
