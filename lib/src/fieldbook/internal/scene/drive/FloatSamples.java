package fieldbook.internal.scene.drive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/**
 * Turns samples that are floats into samples of 16 bits, both with the low byte first. A float may
 * lie beyond 1, where Java's own conversion would wrap it round.
 */
final class FloatSamples extends InputStream {
  private static final int FRAMES = 1024;

  private final InputStream floats;
  private final float gain;
  private final ByteBuffer ready;
  private final byte[] incoming;

  /** The largest size of any sample so far, before the gain. */
  float peak;

  FloatSamples(InputStream floats, int channels, float gain) {
    this.floats = floats;
    this.gain = gain;
    // An audio stream gives only whole frames, of one sample for each channel.
    ready = ByteBuffer.allocate(2 * channels * FRAMES).order(ByteOrder.LITTLE_ENDIAN).flip();
    incoming = new byte[4 * channels * FRAMES];
  }

  private boolean refill() throws IOException {
    if (!ready.hasRemaining()) {
      FloatBuffer samples =
          ByteBuffer.wrap(incoming, 0, floats.readNBytes(incoming, 0, incoming.length))
              .order(ByteOrder.LITTLE_ENDIAN)
              .asFloatBuffer();
      ready.clear();
      while (samples.hasRemaining()) {
        float sample = samples.get();
        peak = Float.isFinite(sample) ? Math.max(peak, Math.abs(sample)) : peak;
        ready.putShort((short) Math.round(32_767 * Math.max(-1, Math.min(1, sample * gain))));
      }
      ready.flip();
    }
    return ready.hasRemaining();
  }

  @Override
  public int read() throws IOException {
    return refill() ? ready.get() & 255 : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (!refill()) {
      return -1;
    }
    int count = Math.min(length, ready.remaining());
    ready.get(into, offset, count);
    return count;
  }

  @Override
  public void close() throws IOException {
    floats.close();
  }
}
