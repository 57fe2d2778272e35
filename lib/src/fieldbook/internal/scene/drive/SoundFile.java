package fieldbook.internal.scene.drive;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.base.FixedStep;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Programs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.jspecify.annotations.Nullable;

/** A file of sound, heard through once, so that its readings are functions of time. */
public final class SoundFile implements Sound {
  private static final AudioFormat DECODED = new AudioFormat(44_100, 16, 2, true, false);

  public final Path file;
  public final double seconds;
  private final List<float[]> steps = new ArrayList<>();
  private final float[] full = new float[AudioAnalyser.READINGS];

  /** What its samples are multiplied by, so that the loudest fits into 16 bits. */
  private float gain = 1;

  private @Nullable FloatSamples lastFloats;

  public SoundFile(Path file) {
    this.file = file;
    double heard = hear();
    if (lastFloats != null && lastFloats.peak > 1) {
      // Cutting off its peaks would add high tones that it does not have.
      gain = 1 / lastFloats.peak;
      heard = hear();
    }
    seconds = heard;
    if (seconds == 0) {
      throw new BadInput(file + " holds no sound that can be read");
    }
  }

  /** Takes its readings, and returns its length. */
  private double hear() {
    steps.clear();
    try (AudioInputStream in = open()) {
      AudioAnalyser analyser = new AudioAnalyser(in);
      while (analyser.listen()) {
        steps.add(analyser.readings());
        Limits.check(
            "the length of " + file + " in seconds, or more,",
            Math.ceil(analyser.seconds()),
            0,
            Limits.SECONDS);
      }
      IntStream.range(0, full.length).forEach(reading -> full[reading] = analyser.full(reading));
      return analyser.seconds();
    } catch (IOException e) {
      throw new BadInput("cannot read the sound " + file + ": " + AtomicFile.reason(e), e);
    }
  }

  @Override
  public double at(int reading, double time) {
    long step = Math.round(time * FixedStep.STEPS_A_SECOND);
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
      float rate = format.getSampleRate();
      int channels = format.getChannels();
      AudioFormat shorts = new AudioFormat(rate, 16, channels, true, false);
      if (!format.getEncoding().equals(AudioFormat.Encoding.PCM_FLOAT)) {
        return AudioSystem.getAudioInputStream(shorts, stored);
      }
      AudioFormat floats =
          new AudioFormat(format.getEncoding(), rate, 32, channels, 4 * channels, rate, false);
      return fromFloats(AudioSystem.getAudioInputStream(floats, stored), shorts);
    } catch (UnsupportedAudioFileException | IllegalArgumentException e) {
      return decode();
    }
  }

  private AudioInputStream fromFloats(InputStream floats, AudioFormat shorts) {
    lastFloats = new FloatSamples(floats, shorts.getChannels(), gain);
    return new AudioInputStream(lastFloats, shorts, AudioSystem.NOT_SPECIFIED);
  }

  private AudioInputStream decode() throws IOException {
    Path ffmpeg =
        Programs.find("ffmpeg")
            .orElseThrow(
                () ->
                    new Failure(
                        file
                            + " is not a plain WAV file, so it needs ffmpeg, which is not installed. "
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
    command.addAll(List.of("-map 0:a:0 -f f32le -ar 44100 -ac 2 -".split(" ")));
    Process decoder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    return fromFloats(decoder.getInputStream(), DECODED);
  }
}
