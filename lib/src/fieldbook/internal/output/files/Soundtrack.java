package fieldbook.internal.output.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.files.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Adds sound to a finished film, in a run of ffmpeg of its own. So nothing that is wrong with a
 * sound file can cost the pictures.
 */
record Soundtrack(Path ffmpeg, Film.Sound sound) {
  private static final int SAMPLE_RATE = 48_000;

  /** Writes a copy of a film of so many seconds, with the sound. Returns why, if it cannot. */
  Optional<String> add(Path silent, double seconds, String format, Path copy) {
    List<String> command = new ArrayList<>(List.of(ffmpeg.toString()));
    command.addAll(words("-nostdin -v error -y -i"));
    command.add("file:" + silent);
    // The whitelist keeps a playlist from reaching the network.
    command.addAll(words("-protocol_whitelist file -i"));
    command.add("file:" + sound.file().toAbsolutePath());
    command.addAll(
        words("-map 0:v -map 1:a:0 -c:v copy -fflags +bitexact -af " + filters(seconds)));
    command.addAll(words(encoding(format) + " -f " + format));
    command.add("file:" + copy);
    try {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      String said = process.inputReader(UTF_8).lines().collect(Collectors.joining("; "));
      // It remarks on every odd byte of an MP3. Some versions also end with 0 on a full disk.
      boolean failed =
          process.onExit().join().exitValue() != 0
              || said.matches("(?s).*Error (writing|closing).*");
      return failed ? Optional.of(said.isBlank() ? "ffmpeg was stopped" : said) : Optional.empty();
    } catch (IOException e) {
      return Optional.of(AtomicFile.reason(e));
    }
  }

  private static List<String> words(String line) {
    return List.of(line.split(" ", -1));
  }

  private static String encoding(String format) {
    return switch (format) {
      case "webm" -> "-c:a libopus";
      case "mov" -> "-c:a pcm_s16le";
      // AAC at ffmpeg's usual rate clicks where a note changes.
      default -> "-c:a aac -b:a 256k -movflags +faststart";
    };
  }

  /** Every encoder takes these four layouts. Silence fills the film if the sound is shorter. */
  private String filters(double seconds) {
    long period = Math.round(sound.loop().seconds() * SAMPLE_RATE);
    long first = Math.round(sound.loop().wrap(sound.from()) * SAMPLE_RATE);
    return "aresample="
        + SAMPLE_RATE
        + ",aformat=channel_layouts=mono|stereo|5.1|7.1,apad"
        + (period > 0 ? ",aloop=loop=-1:size=" + period : "")
        + ",atrim=start_sample="
        + first
        + ":end_sample="
        + (first + Math.round(seconds * SAMPLE_RATE))
        + ",asetpts=N/SR/TB";
  }
}
