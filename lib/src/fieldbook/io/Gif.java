package fieldbook.io;

import com.madgag.gif.fmsware.AnimatedGifEncoder;
import fieldbook.base.BadInput;
import fieldbook.base.Picture;
import fieldbook.param.Scene;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Supplier;

/** A looping GIF. */
final class Gif implements Film {
  /** Players slow down any frame that is shorter than 20 ms. */
  private static final int FASTEST = 50;

  private final AnimatedGifEncoder encoder = new AnimatedGifEncoder();

  /** The encoder swallows write errors, so it writes here and we write the file. */
  private final ByteArrayOutputStream encoded = new ByteArrayOutputStream();

  private final Path path;
  private final WholeFile file;
  private final double fps;

  Gif(Path path, double fps) {
    if (fps > FASTEST) {
      throw new BadInput(
          "a GIF's limit is " + FASTEST + " frames a second; use --fps " + FASTEST + " or an .mp4");
    }
    this.path = path;
    this.fps = fps;
    file = new WholeFile(path);
    encoder.start(encoded);
    encoder.setRepeat(0);
  }

  @Override
  public void add(int number, Picture frame, Supplier<Scene> scene) {
    // Delays are whole hundredths. Rounding each frame's end, not its length, lets nothing drift.
    encoder.setDelay(
        10 * (int) (Math.round((number + 1) * 100 / fps) - Math.round(number * 100 / fps)));
    encoder.addFrame(Photos.view(frame));
    append();
  }

  private void append() {
    try {
      Files.write(file.draft(), encoded.toByteArray(), StandardOpenOption.APPEND);
      encoded.reset();
    } catch (IOException e) {
      throw WholeFile.failure(path, e);
    }
  }

  @Override
  public void finish() {
    encoder.finish();
    append();
    file.finish();
  }

  @Override
  public void close() {
    file.close();
  }
}
