package fieldbook.internal.engine.field;

import java.util.Arrays;
import java.util.stream.Stream;

/**
 * The few samples that a fast search takes, kept block by block in the order that they came. A full
 * array would be mostly unused, and nearly every reading from it would miss the cache.
 *
 * <p>A point is packed as i | j &lt;&lt; 10 | k &lt;&lt; 20. Threads may write at the same time to
 * different layers of blocks.
 */
public final class SparseSamples {
  private static final class Layer {
    /** For each block, which brick holds it. That is stale unless the brick's owner agrees. */
    final char[] slots;

    int[] owners = new int[0];
    float[] values = new float[0];
    int count;

    Layer(int blocks) {
      slots = new char[blocks];
    }
  }

  private Layer[] layers = new Layer[0];
  private int bits;

  /** Forgets everything. A block is 2 to the power {@code bits} points each way. */
  void clear(int blocksASide, int bits) {
    if (layers.length != blocksASide || this.bits != bits) {
      this.bits = bits;
      layers =
          Stream.generate(() -> new Layer(blocksASide * blocksASide))
              .limit(blocksASide)
              .toArray(Layer[]::new);
    }
    for (Layer layer : layers) {
      layer.count = 0;
    }
  }

  public static int pack(int i, int j, int k) {
    return i | j << 10 | k << 20;
  }

  /** The value at a point that has been given one. */
  public float get(int point) {
    Layer layer = layers[point >> 20 + bits];
    return layer.values[layer.slots[block(point)] << 3 * bits | within(point)];
  }

  public void put(int point, float value) {
    Layer layer = layers[point >> 20 + bits];
    int start = claim(layer, block(point));
    layer.values[start | within(point)] = value;
  }

  /** Stores the whole block that starts at a point. */
  void putBlock(int point, float[] values, int from) {
    Layer layer = layers[point >> 20 + bits];
    int start = claim(layer, block(point));
    System.arraycopy(values, from, layer.values, start, 1 << 3 * bits);
  }

  private int block(int point) {
    return ((point >> 10 & 1023) >> bits) * layers.length + ((point & 1023) >> bits);
  }

  private int within(int point) {
    int mask = (1 << bits) - 1;
    return point & mask | (point >> 10 & mask) << bits | (point >> 20 & mask) << 2 * bits;
  }

  private int claim(Layer layer, int block) {
    int slot = layer.slots[block];
    if (slot >= layer.count || layer.owners[slot] != block) {
      slot = layer.count;
      if (slot == layer.owners.length) {
        layer.values = Arrays.copyOf(layer.values, 2 * slot + 64 << 3 * bits);
        layer.owners = Arrays.copyOf(layer.owners, 2 * slot + 64);
      }
      layer.count++;
      layer.owners[slot] = block;
      layer.slots[block] = (char) slot;
    }
    return slot << 3 * bits;
  }
}
