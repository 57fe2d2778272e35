package fieldbook.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.support.Scenes;
import java.io.IOException;
import java.io.UncheckedIOException;

/** What a row is measured against. */
interface Rival extends AutoCloseable {
  /** Works for about so long, and returns the mean milliseconds of a frame. */
  double millis(double seconds) throws IOException;

  @Override
  default void close() {}

  static Rival of(Runnable frame) {
    return seconds -> {
      long start = System.nanoTime();
      int frames = 0;
      for (; System.nanoTime() - start < seconds * 1e9; frames++) {
        frame.run();
      }
      return (System.nanoTime() - start) / 1e6 / frames;
    };
  }

  static Rival flyingEdges(String scene, int threads) {
    return peer(
        "/usr/bin/python3",
        "lib/bench/peers/flying_edges.py",
        Scenes.file(scene).toString(),
        "128",
        Integer.toString(threads));
  }

  static Rival three(String scene) {
    return peer("node", "lib/bench/peers/three.mjs", Scenes.file(scene).toString(), "128");
  }

  /** Another program, which stays warm and sleeps while it is our turn. */
  static Rival peer(String... command) {
    Process process;
    try {
      process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Rival() {
      @Override
      public double millis(double seconds) throws IOException {
        process.outputWriter(UTF_8).append(seconds + "\n").flush();
        return Double.parseDouble(process.inputReader(UTF_8).readLine());
      }

      @Override
      public void close() {
        process.destroy();
      }
    };
  }
}
