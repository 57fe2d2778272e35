package fieldbook.internal.scene.drive;

import fieldbook.internal.engine.base.FixedStep;
import fieldbook.internal.engine.base.Limits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import javax.sound.sampled.AudioInputStream;
import org.jtransforms.fft.FloatFFT_1D;

/** Turns 16-bit sound into readings, one for each step of the clock. */
final class AudioAnalyser {
  static final int LEVEL = 0;
  static final int BEAT = 4;
  static final int READINGS = 5;

  /** Where bass, mid and treble begin and end, in hertz. */
  private static final double[] EDGES = {20, 250, 4000, 16_000};

  private static final double WINDOW_SECONDS = 0.04;
  private static final double RELEASE = Math.exp(-FixedStep.STEP / 0.05);
  private static final double BEAT_RELEASE = Math.exp(-FixedStep.STEP / 0.1);

  /** A beat is a rise over this many steps, and the next comes no sooner than the gap. */
  private static final int RISE_STEPS = 3;

  private static final int BEAT_GAP = FixedStep.STEPS_A_SECOND / 6;

  /** The amplitude below which a sound is taken for silence, and is not scaled up. */
  private static final float QUIET = 0.01f;

  private final AudioInputStream in;
  private final float rate;
  private final int channels;
  private final float[] window;
  private final float[] hann;
  private final float[] spectrum;
  private final FloatFFT_1D fft;
  private final float[] now = new float[READINGS];
  private final float[] peak = new float[READINGS];
  private final float[][] earlier = new float[RISE_STEPS][BEAT];
  private long taken;
  private long heard;
  private int step;
  private int lastBeat = -BEAT_GAP;
  private double usualRise;

  AudioAnalyser(AudioInputStream in) {
    this.in = in;
    rate = in.getFormat().getSampleRate();
    channels = in.getFormat().getChannels();
    Limits.check("the sound's sample rate", rate, 1000, 768_000);
    Limits.check("the sound's number of channels", channels, 1, 64);
    window = new float[1 << Math.round(Math.log(rate * WINDOW_SECONDS) / Math.log(2))];
    spectrum = new float[window.length];
    hann = new float[window.length];
    for (int i = 0; i < hann.length; i++) {
      hann[i] = (float) (0.5 - 0.5 * Math.cos(2 * Math.PI * i / hann.length));
    }
    fft = new FloatFFT_1D(window.length);
  }

  /** The length of the sound so far. */
  double seconds() {
    return heard / (double) rate;
  }

  /** Listens for one more step. Returns false once the sound has ended and died away. */
  boolean listen() throws IOException {
    // The window is centred on the step, so a reading neither leads the sound nor lags it.
    int fresh =
        (int)
            (Math.round((double) step * rate / FixedStep.STEPS_A_SECOND)
                + window.length / 2
                - taken);
    ShortBuffer samples =
        ByteBuffer.wrap(in.readNBytes(2 * channels * fresh))
            .order(ByteOrder.LITTLE_ENDIAN)
            .asShortBuffer();
    taken += fresh;
    heard += samples.remaining() / channels;
    System.arraycopy(window, fresh, window, 0, window.length - fresh);
    for (int i = window.length - fresh; i < window.length; i++) {
      float sum = 0;
      for (int channel = 0; channel < channels && samples.hasRemaining(); channel++) {
        sum += samples.get();
      }
      window[i] = sum / (32_768f * channels);
    }
    read(amplitudes());
    step++;
    return taken < heard + rate;
  }

  /** For the whole and for each band, the amplitude of the sine that has as much power. */
  private float[] amplitudes() {
    for (int i = 0; i < window.length; i++) {
      spectrum[i] = window[i] * hann[i];
    }
    fft.realForward(spectrum);
    float[] sizes = new float[BEAT];
    for (int bin = 1, band = 0; bin < window.length / 2; bin++) {
      band += band < EDGES.length && bin * rate / window.length >= EDGES[band] ? 1 : 0;
      float power =
          spectrum[2 * bin] * spectrum[2 * bin] + spectrum[2 * bin + 1] * spectrum[2 * bin + 1];
      if (band > 0 && band < EDGES.length) {
        sizes[LEVEL] += power;
        sizes[band] += power;
      }
    }
    // By Parseval, with a Hann window's mean square of 3/8 and half of the power in these bins.
    for (int i = 0; i < BEAT; i++) {
      sizes[i] = (float) Math.sqrt(sizes[i] * 32 / 3) / window.length;
    }
    return sizes;
  }

  private void read(float[] sizes) {
    float[] before = earlier[step % RISE_STEPS];
    double rise = 0;
    float level = now[LEVEL];
    for (int i = 0; i < BEAT; i++) {
      rise += i == LEVEL ? 0 : Math.max(0, sizes[i] - before[i]);
      before[i] = sizes[i];
      now[i] = (float) Math.max(sizes[i], now[i] * RELEASE);
      peak[i] = Math.max(peak[i], now[i]);
    }
    boolean beat =
        sizes[LEVEL] > level
            && step - lastBeat >= BEAT_GAP
            && rise > Math.max(3 * usualRise, 0.15 * Math.max(QUIET, peak[LEVEL]));
    usualRise += (rise - usualRise) * FixedStep.STEP;
    lastBeat = beat ? step : lastBeat;
    now[BEAT] = beat ? 1 : (float) (now[BEAT] * BEAT_RELEASE);
  }

  float[] readings() {
    return now.clone();
  }

  /** What a reading is divided by: its peak so far, unless that band is all but empty. */
  float full(int reading) {
    return reading == BEAT ? 1 : Math.max(peak[reading], Math.max(QUIET, 0.15f * peak[LEVEL]));
  }

  /** Lets the peaks sink, so that one shout does not deafen it for the evening. */
  void forget() {
    for (int i = 0; i < BEAT; i++) {
      peak[i] *= 1 - FixedStep.STEP / 20;
    }
  }
}
