package fieldbook.drive;

import fieldbook.base.Internal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.sound.midi.MidiDevice;
import javax.sound.midi.MidiMessage;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.MidiUnavailableException;
import javax.sound.midi.Receiver;
import javax.sound.midi.Sequencer;
import javax.sound.midi.ShortMessage;
import javax.sound.midi.Transmitter;

/** Listens to the knobs of every MIDI device. */
@Internal
public final class MidiInputs implements AutoCloseable {
  /** Each knob's place, from 0 to 1, by "CHANNEL/CONTROLLER". */
  public final Mailbox<Double> mail = new Mailbox<>();

  private final Map<MidiDevice.Info, Transmitter> open = new HashMap<>();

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

  /** Opens the devices that are not open yet, and returns how many are. */
  public int connect(Consumer<String> warn) {
    for (MidiDevice device : devices()) {
      try {
        if (!open.containsKey(device.getDeviceInfo())) {
          device.open();
          Transmitter transmitter = device.getTransmitter();
          transmitter.setReceiver(new Listener());
          open.put(device.getDeviceInfo(), transmitter);
        }
      } catch (MidiUnavailableException e) {
        warn.accept(
            "cannot open the MIDI device "
                + device.getDeviceInfo().getName()
                + "; is another program using it?");
      }
    }
    return open.size();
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
  public void close() {
    open.values().forEach(Transmitter::close);
    devices().stream()
        .filter(device -> open.containsKey(device.getDeviceInfo()))
        .forEach(MidiDevice::close);
    open.clear();
  }
}
