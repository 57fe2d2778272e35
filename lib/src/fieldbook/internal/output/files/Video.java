package fieldbook.internal.output.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.base.Picture;
import fieldbook.internal.engine.base.AlphaMode;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.base.PictureExtras;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Programs;
import fieldbook.internal.engine.files.ShutdownTasks;
import fieldbook.internal.scene.settings.Scene;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** H.264 in MP4, VP9 in WebM or ProRes in QuickTime, through a pipe to the user's ffmpeg. */
final class Video implements Film {
  /** Players want BT.709. From version 7.1, ffmpeg takes the tags from the frames alone. */
  private static final String FILTERS =
      "scale=out_color_matrix=bt709:flags=accurate_rnd+full_chroma_int,"
          + "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1,format=";

  /** ffmpeg's status after a signal that it has caught, and before which it has ended its file. */
  private static final int INTERRUPTED = 255;

  /** Java reports death by a signal as this plus the signal's number. */
  private static final int SIGNALLED = 128;

  private final Path path;
  private final Path ffmpeg;
  private final AtomicFile file;
  private final double fps;
  private final @Nullable Sound sound;
  private final Runnable killer = this::stop;
  private volatile @Nullable Process process;
  private int frames;
  private CompletableFuture<String> complaints = CompletableFuture.completedFuture("");

  Video(Path path, double fps, @Nullable Sound sound) {
    this.sound = sound;
    this.path = path;
    this.fps = fps;
    ffmpeg =
        Programs.find("ffmpeg")
            .orElseThrow(
                () ->
                    new Failure(
                        Film.format(path).toUpperCase(Locale.ROOT)
                            + " needs ffmpeg, which is not installed. "
                            + Programs.GET_FFMPEG
                            + " GIF and PNG work without it."));
    file = new AtomicFile(path);
    ShutdownTasks.add(killer);
  }

  @Override
  public void add(int number, Picture frame, Supplier<Scene> scene) {
    // Players want even sides. An odd one gains a copy of its last row or column.
    int width = frame.width() + frame.width() % 2;
    int height = frame.height() + frame.height() % 2;
    ByteBuffer row = ByteBuffer.allocate(4 * width).order(ByteOrder.LITTLE_ENDIAN);
    boolean clear = PictureExtras.alphaMode(frame) == AlphaMode.CLEAR;
    int[] pixels = new int[width];
    try {
      OutputStream out =
          (process != null ? process : start(width, height, clear)).getOutputStream();
      for (int y = 0; y < height; y++) {
        int source = Math.min(y, frame.height() - 1);
        if (clear) {
          Alpha.unpremultipliedRow(frame, source, pixels);
        } else {
          System.arraycopy(frame.pixels(), source * frame.width(), pixels, 0, frame.width());
        }
        pixels[width - 1] = pixels[frame.width() - 1];
        row.asIntBuffer().put(pixels);
        out.write(row.array());
      }
      frames++;
    } catch (IOException e) {
      throw failure();
    }
  }

  /** The pixel format, and what follows it on ffmpeg's command line. */
  private String encoding(boolean clear) {
    return switch (Film.format(path)) {
      case "webm" ->
          (clear ? "yuva420p" : "yuv420p")
              + " -c:v libvpx-vp9 -crf 20 -b:v 0 -cpu-used 4 -row-mt 1 -auto-alt-ref 0 -f webm";
      case "mov" ->
          (clear ? "yuva444p10le -profile:v 4444" : "yuv422p10le -profile:v hq")
              + " -c:v prores_ks -f mov";
      default -> "yuv420p -c:v libx264 -crf 17 -movflags +faststart -f mp4";
    };
  }

  private Process start(int width, int height, boolean clear) throws IOException {
    List<String> command = new ArrayList<>(List.of(ffmpeg.toString()));
    String input =
        "-v error -xerror -y -f rawvideo -pix_fmt "
            + (clear ? "bgra" : "bgr0")
            + " -s "
            + width
            + "x"
            + height
            + " -r "
            + Words.number(fps)
            + " -i -";
    command.addAll(List.of(input.split(" ")));
    String output =
        "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -fflags +bitexact -vf "
            + FILTERS
            + encoding(clear);
    command.addAll(List.of(output.split(" ")));
    command.add("file:" + file.draft()); // Without the prefix, a colon in it would name a protocol.
    Process started = new ProcessBuilder(command).redirectErrorStream(true).start();
    process = started;
    complaints =
        CompletableFuture.supplyAsync(
            () -> started.inputReader(UTF_8).lines().collect(Collectors.joining("; ")));
    return started;
  }

  @Override
  public void finish() {
    finishUnless(status -> status != 0);
  }

  @Override
  public void salvage() {
    finishUnless(status -> status != 0 && status != INTERRUPTED);
  }

  private void finishUnless(IntPredicate failed) {
    Process encoder = Objects.requireNonNull(process);
    try {
      encoder.getOutputStream().close();
    } catch (IOException e) {
      // It has ended already, and its status says how.
    }
    // Some versions exit with 0 after failing to write the file's end, but they do complain.
    if (failed.test(encoder.onExit().join().exitValue()) || !complaints().isBlank()) {
      throw failure();
    }
    if (sound == null) {
      file.finish();
    } else {
      finishWith(sound);
    }
  }

  private void finishWith(Sound given) {
    try (AtomicFile copy = new AtomicFile(path)) {
      Optional<String> reason =
          new Soundtrack(ffmpeg, given)
              .add(file.draft(), frames / fps, Film.format(path), copy.draft());
      if (reason.isPresent()) {
        file.finish();
        throw new Failure(
            path
                + " has been written, but with no sound, which ffmpeg could not add: "
                + reason.get());
      }
      copy.finish();
    }
  }

  /** A last frame that Ctrl-C has cut in two is dropped, and is no fault of the file. */
  private String complaints() {
    return complaints
        .join()
        .replaceAll(
            "[^;]*(Invalid buffer size|corrupt input packet|Error while decoding)[^;]*;?", "");
  }

  private Failure failure() {
    String said = complaints.join();
    Process encoder = process;
    int status = encoder == null ? 0 : encoder.onExit().join().exitValue();
    String reason =
        !said.isBlank()
            ? said
            : encoder == null
                ? "it does not start; install it again"
                : status > SIGNALLED
                    ? "it was stopped by "
                        + (status == INTERRUPTED ? "a signal" : "signal " + (status - SIGNALLED))
                        + ". If nobody stopped it, it ran out of memory or disk: free some, or use a smaller --size"
                    : "it ended early with status " + status + "; install it again, or write a GIF";
    return new Failure("ffmpeg could not write " + path + ": " + reason);
  }

  private void stop() {
    Process encoder = process;
    if (encoder != null) {
      encoder.destroyForcibly().onExit().join();
    }
    file.close();
  }

  @Override
  public void close() {
    stop();
    ShutdownTasks.remove(killer);
  }
}
