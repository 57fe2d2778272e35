package fieldbook.support;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Sounds whose content is known. */
public final class Tones {
  private Tones() {}

  /** Half of full scale: a second each of 80 Hz, 1 kHz and 8 kHz, and one of silence. */
  public static double bands(double time) {
    return 0.5 * Math.sin(2 * Math.PI * time * new double[] {80, 1000, 8000, 0}[(int) time % 4]);
  }

  /** A kick at each half second from 0.25 s on, over a steady note. */
  public static double kicks(double time) {
    double since = (time + 0.25) % 0.5;
    return 0.7 * Math.exp(-25 * since) * Math.sin(2 * Math.PI * 70 * since)
        + 0.08 * Math.sin(2 * Math.PI * 440 * time);
  }

  public static AudioInputStream stream(DoubleUnaryOperator wave, double seconds) {
    int count = (int) (seconds * 44_100);
    ByteBuffer bytes = ByteBuffer.allocate(2 * count).order(ByteOrder.LITTLE_ENDIAN);
    IntStream.range(0, count)
        .forEach(i -> bytes.putShort((short) (32_767 * wave.applyAsDouble(i / 44_100.0))));
    return new AudioInputStream(
        new ByteArrayInputStream(bytes.array()),
        new AudioFormat(44_100, 16, 1, true, false),
        count);
  }

  public static Path write(Path file, DoubleUnaryOperator wave, double seconds) throws IOException {
    AudioSystem.write(stream(wave, seconds), AudioFileFormat.Type.WAVE, file.toFile());
    return file;
  }
}
