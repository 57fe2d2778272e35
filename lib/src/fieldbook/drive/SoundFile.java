package fieldbook.drive;

import fieldbook.base.BadInput;
import fieldbook.base.Failure;
import fieldbook.base.Internal;
import fieldbook.base.Limits;
import fieldbook.base.Simulation;
import fieldbook.io.Programs;
import fieldbook.io.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** A file of sound, heard through once, so that its readings are functions of time. */
@Internal
public final class SoundFile implements Sound {
  private static final AudioFormat DECODED = new AudioFormat(44_100, 16, 2, true, false);

  public final Path file;
  public final double seconds;
  private final List<float[]> steps = new ArrayList<>();
  private final float[] full = new float[Ear.READINGS];

  public SoundFile(Path file) {
    this.file = file;
    try (AudioInputStream in = open()) {
      Ear ear = new Ear(in);
      while (ear.listen()) {
        steps.add(ear.readings());
        Limits.check(
            "the length of " + file + " in seconds, or more,",
            Math.ceil(ear.seconds()),
            0,
            Limits.SECONDS);
      }
      seconds = ear.seconds();
      IntStream.range(0, full.length).forEach(reading -> full[reading] = ear.full(reading));
    } catch (IOException e) {
      throw new BadInput("cannot read the sound " + file + ": " + WholeFile.reason(e), e);
    }
    if (seconds == 0) {
      throw new BadInput(file + " holds no sound that can be read");
    }
  }

  @Override
  public double at(int reading, double time) {
    long step = Math.round(time * Simulation.STEPS_A_SECOND);
    return step < steps.size() ? steps.get((int) step)[reading] / full[reading] : 0;
  }

  /** Its samples, in 16 bits with the low byte first. */
  AudioInputStream open() throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new BadInput("there is no sound file " + file);
    }
    try {
      AudioInputStream stored = AudioSystem.getAudioInputStream(file.toFile());
      AudioFormat format = stored.getFormat();
      return AudioSystem.getAudioInputStream(
          new AudioFormat(format.getSampleRate(), 16, format.getChannels(), true, false), stored);
    } catch (UnsupportedAudioFileException | IllegalArgumentException e) {
      return decode();
    }
  }

  private AudioInputStream decode() throws IOException {
    Path ffmpeg =
        Programs.find("ffmpeg")
            .orElseThrow(
                () ->
                    new Failure(
                        file
                            + " is no plain WAV, so it needs ffmpeg, which is not installed. "
                            + Programs.GET_FFMPEG));
    // The whitelist keeps a playlist from reaching the network. Closing the pipe ends ffmpeg.
    List<String> command =
        new ArrayList<>(
            List.of(
                ffmpeg.toString(),
                "-nostdin",
                "-protocol_whitelist",
                "file",
                "-i",
                "file:" + file.toAbsolutePath()));
    command.addAll(List.of("-map 0:a:0 -f s16le -ar 44100 -ac 2 -".split(" ")));
    Process decoder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    return new AudioInputStream(decoder.getInputStream(), DECODED, AudioSystem.NOT_SPECIFIED);
  }
}
