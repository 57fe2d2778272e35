package fieldbook.support;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Clip;
import javax.sound.sampled.Mixer;
import javax.sound.sampled.TargetDataLine;
import javax.sound.sampled.spi.MixerProvider;

/**
 * A sound card in software, there only while a test plugs it in. It notes what it is told to play.
 */
public final class SoftMixer extends MixerProvider {
  public static final List<String> CALLS = new CopyOnWriteArrayList<>();

  /** What its microphone hears; null unplugs it. */
  public static volatile AudioInputStream input;

  private static final Mixer.Info INFO = new Mixer.Info("Soft card", "", "", "") {};

  @Override
  public Mixer.Info[] getMixerInfo() {
    return input == null ? new Mixer.Info[0] : new Mixer.Info[] {INFO};
  }

  @Override
  public Mixer getMixer(Mixer.Info info) {
    AudioInputStream heard = input;
    return (Mixer)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {Mixer.class, Clip.class, TargetDataLine.class},
            (self, method, args) ->
                switch (method.getName()) {
                  case "getMixerInfo" -> INFO;
                  case "isLineSupported" -> true;
                  case "getMaxLines" -> AudioSystem.NOT_SPECIFIED;
                  case "getLine" -> self;
                  case "getFormat" -> heard.getFormat();
                  case "isActive" -> true;
                  case "read" -> {
                    LockSupport.parkNanos(1_000_000);
                    yield heard.read((byte[]) args[0], (int) args[1], (int) args[2]);
                  }
                  case "isRunning" -> CALLS.lastIndexOf("start") > CALLS.lastIndexOf("stop");
                  case "getMicrosecondPosition" -> 1_000_000L;
                  case "setMicrosecondPosition" -> CALLS.add("go to " + args[0]);
                  default -> CALLS.add(method.getName());
                });
  }
}
