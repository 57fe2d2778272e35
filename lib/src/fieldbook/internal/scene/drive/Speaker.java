package fieldbook.internal.scene.drive;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Clip;
import javax.sound.sampled.LineUnavailableException;

/** Plays a file in step with the clock. */
public final class Speaker implements AutoCloseable {
  /** The sound is moved only when it is this many seconds out, since each move is heard. */
  private static final double SLACK = 0.12;

  private final double seconds;
  private final CompletableFuture<Optional<Clip>> clip;

  /** Loads beside the window's own start. With no device, it says so and stays silent. */
  public Speaker(SoundFile sound, Consumer<String> warn) {
    seconds = sound.seconds;
    clip =
        CompletableFuture.supplyAsync(
            () -> {
              try (AudioInputStream in = sound.open()) {
                Clip loaded = AudioSystem.getClip();
                loaded.open(in);
                return Optional.of(loaded);
              } catch (LineUnavailableException | IllegalArgumentException | IOException e) {
                warn.accept(
                    "there is no sound device to play on; the picture follows the sound all the same");
                return Optional.empty();
              }
            });
  }

  /** Called in each frame, with the time in the sound and whether that passes as real time does. */
  public void follow(double time, boolean running) {
    clip.getNow(Optional.empty())
        .ifPresent(
            line -> {
              if (!running || time >= seconds) {
                line.stop();
              } else if (!line.isRunning()
                  || Math.abs(line.getMicrosecondPosition() / 1e6 - time) > SLACK) {
                line.setMicrosecondPosition(Math.round(time * 1e6));
                line.start();
              }
            });
  }

  @Override
  public void close() {
    CompletableFuture<Void> unused = clip.thenAccept(loaded -> loaded.ifPresent(Clip::close));
  }
}
