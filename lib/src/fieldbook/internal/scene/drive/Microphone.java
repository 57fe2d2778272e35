package fieldbook.internal.scene.drive;

import java.io.IOException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.TargetDataLine;

/** The system's sound input, as it is now, whatever the clock says. */
public final class Microphone implements Sound {
  private static final AudioFormat FORMAT = new AudioFormat(44_100, 16, 1, true, false);

  private volatile float[] latest = new float[AudioAnalyser.READINGS];

  /** Starts to listen, or says why it cannot and stays silent. */
  public Microphone(Consumer<String> warn) {
    Thread thread =
        new Thread(
            () -> {
              try (TargetDataLine line = AudioSystem.getTargetDataLine(FORMAT)) {
                line.open(FORMAT);
                line.start();
                listen(new AudioInputStream(line));
                warn.accept("the microphone has gone, so formulas hear silence");
              } catch (LineUnavailableException
                  | IllegalArgumentException
                  | SecurityException
                  | IOException e) {
                warn.accept("there is no sound device to listen to, so formulas hear silence");
              }
            },
            "fieldbook-microphone");
    thread.setDaemon(true);
    thread.start();
  }

  private void listen(AudioInputStream in) throws IOException {
    AudioAnalyser analyser = new AudioAnalyser(in);
    while (analyser.listen()) {
      float[] readings = analyser.readings();
      IntStream.range(0, readings.length).forEach(i -> readings[i] /= analyser.full(i));
      latest = readings;
      analyser.forget();
    }
  }

  @Override
  public double at(int reading, double time) {
    return latest[reading];
  }
}
