package fieldbook.support;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import javax.sound.midi.InvalidMidiDataException;
import javax.sound.midi.MidiDevice;
import javax.sound.midi.Receiver;
import javax.sound.midi.ShortMessage;
import javax.sound.midi.Transmitter;
import javax.sound.midi.spi.MidiDeviceProvider;

/**
 * A MIDI device in software, there only if a property names a file. It sends each three bytes added
 * to that. Deleting the file unplugs it.
 */
public final class SoftMidi extends MidiDeviceProvider {
  public static final String PROPERTY = "fieldbook.softMidi";
  private static final MidiDevice.Info INFO = new MidiDevice.Info("Soft knobs", "", "", "") {};

  @Override
  public MidiDevice.Info[] getDeviceInfo() {
    return System.getProperty(PROPERTY) == null
            || !Files.exists(Path.of(System.getProperty(PROPERTY)))
        ? new MidiDevice.Info[0]
        : new MidiDevice.Info[] {INFO};
  }

  @Override
  public MidiDevice getDevice(MidiDevice.Info info) {
    return (MidiDevice) device();
  }

  private static Object device() {
    return Proxy.newProxyInstance(
        SoftMidi.class.getClassLoader(),
        new Class<?>[] {MidiDevice.class, Transmitter.class},
        (self, method, args) ->
            switch (method.getName()) {
              case "getDeviceInfo" -> INFO;
              case "getMaxTransmitters" -> -1;
              case "getTransmitter" -> self;
              case "setReceiver" -> CompletableFuture.runAsync(() -> send((Receiver) args[0]));
              case "close" -> {
                System.out.println("Soft knobs closed");
                yield null;
              }
              default -> null;
            });
  }

  private static void send(Receiver receiver) {
    try (InputStream in = Files.newInputStream(Path.of(System.getProperty(PROPERTY)))) {
      while (true) {
        if (in.available() >= 3) {
          receiver.send(new ShortMessage(in.read(), in.read(), in.read()), -1);
        }
        LockSupport.parkNanos(2_000_000);
      }
    } catch (IOException | InvalidMidiDataException e) {
      throw new IllegalStateException(e);
    }
  }
}
