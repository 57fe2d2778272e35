package fieldbook.internal.scene.drive;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javax.sound.midi.MidiDevice;
import javax.sound.midi.MidiMessage;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.MidiUnavailableException;
import javax.sound.midi.Receiver;
import javax.sound.midi.Sequencer;
import javax.sound.midi.ShortMessage;
import javax.sound.midi.Transmitter;
import org.jspecify.annotations.Nullable;

/** Listens to the knobs of every MIDI device. */
public final class MidiInputs implements AutoCloseable {
  /** Each knob's place, from 0 to 1, by "CHANNEL/CONTROLLER". */
  public final LatestValues<Double> mail = new LatestValues<>();

  private static final long LOOK_MILLIS = 1000;

  private record Plug(MidiDevice device, Transmitter transmitter) {}

  private final Map<MidiDevice.Info, Plug> open = new HashMap<>();
  private @Nullable Thread watcher;

  private static List<MidiDevice> devices() {
    List<MidiDevice> devices = new ArrayList<>();
    for (MidiDevice.Info info : MidiSystem.getMidiDeviceInfo()) {
      try {
        MidiDevice device = MidiSystem.getMidiDevice(info);
        if (device.getMaxTransmitters() != 0 && !(device instanceof Sequencer)) {
          devices.add(device);
        }
      } catch (MidiUnavailableException | IllegalArgumentException e) {
        // It has been unplugged since it was listed.
      }
    }
    return devices;
  }

  public static List<String> names() {
    return devices().stream().map(device -> device.getDeviceInfo().getName()).toList();
  }

  /**
   * Opens every device, and returns how many there are. From then on it follows those that are
   * unplugged and plugged in.
   */
  public synchronized int connect(Consumer<String> warn) {
    refresh(warn);
    if (watcher == null) {
      watcher = new Thread(this::watch, "fieldbook-midi");
      watcher.setDaemon(true);
      watcher.setContextClassLoader(MidiInputs.class.getClassLoader());
      watcher.start();
    }
    return open.size();
  }

  private synchronized void watch() {
    try {
      while (watcher != null) {
        refresh(warning -> {});
        wait(LOOK_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void refresh(Consumer<String> warn) {
    List<MidiDevice> devices = devices();
    // A device that comes back has the same name, but its old connection is dead.
    for (MidiDevice.Info info : List.copyOf(open.keySet())) {
      if (devices.stream().noneMatch(device -> device.getDeviceInfo().equals(info))) {
        unplug(info);
      }
    }
    for (MidiDevice device : devices) {
      try {
        if (!open.containsKey(device.getDeviceInfo())) {
          device.open();
          Transmitter transmitter = device.getTransmitter();
          transmitter.setReceiver(new Listener());
          open.put(device.getDeviceInfo(), new Plug(device, transmitter));
        }
      } catch (MidiUnavailableException e) {
        warn.accept(
            "cannot open the MIDI device "
                + device.getDeviceInfo().getName()
                + "; is another program using it?");
      }
    }
  }

  private void unplug(MidiDevice.Info info) {
    Plug plug = Objects.requireNonNull(open.remove(info));
    plug.transmitter().close();
    plug.device().close();
  }

  private final class Listener implements Receiver {
    @Override
    public void send(MidiMessage message, long time) {
      if (message instanceof ShortMessage turn
          && turn.getCommand() == ShortMessage.CONTROL_CHANGE) {
        mail.put((turn.getChannel() + 1) + "/" + turn.getData1(), turn.getData2() / 127.0);
      }
    }

    @Override
    public void close() {}
  }

  @Override
  public synchronized void close() {
    watcher = null;
    List.copyOf(open.keySet()).forEach(this::unplug);
  }
}
