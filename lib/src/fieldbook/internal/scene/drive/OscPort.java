package fieldbook.internal.scene.drive;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.base.Limits;
import fieldbook.internal.engine.base.Words;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Listens for OSC over UDP, and keeps each address's last number or word. */
public final class OscPort implements AutoCloseable {
  private static final Pattern PLACE = Pattern.compile("(?:(.+):)?(\\d{1,5})");
  private static final int LONGEST_TEXT = 200;

  /** By the address without its first slash: a Double or a String. */
  public final LatestValues<Object> mail = new LatestValues<>();

  private final DatagramSocket socket;
  private volatile boolean heardDamaged;

  /** {@code place} is a port on loopback, or ADDRESS:PORT. */
  public OscPort(String place) {
    Matcher parts = PLACE.matcher(place.strip());
    if (!parts.matches()) {
      throw new BadInput(
          "--osc takes a port, such as 9000, or ADDRESS:PORT; not " + Words.quote(place));
    }
    int port = Integer.parseInt(parts.group(2));
    Limits.check("the OSC port", port, 0, 65_535);
    try {
      socket =
          new DatagramSocket(
              port,
              parts.group(1) == null
                  ? InetAddress.getLoopbackAddress()
                  : InetAddress.getByName(parts.group(1)));
    } catch (IOException e) {
      throw new Failure(
          "cannot listen for OSC on "
              + Words.quote(place)
              + ": "
              + e.getMessage()
              + "; choose another port or address");
    }
    Thread thread = new Thread(this::listen, "fieldbook-osc");
    thread.setDaemon(true);
    thread.start();
  }

  public InetSocketAddress address() {
    return (InetSocketAddress) socket.getLocalSocketAddress();
  }

  private void listen() {
    byte[] bytes = new byte[65_536];
    while (!socket.isClosed()) {
      try {
        DatagramPacket packet = new DatagramPacket(bytes, bytes.length);
        socket.receive(packet);
        if (!OscPacket.read(ByteBuffer.wrap(bytes, 0, packet.getLength()), this::deliver)) {
          heardDamaged = true;
        }
      } catch (IOException e) {
        // The port has been closed, or this one packet is lost.
      }
    }
  }

  private void deliver(String name, Object value) {
    boolean usable =
        value instanceof Double number
            ? Double.isFinite(number)
            : value.toString().length() <= LONGEST_TEXT;
    if (usable && name.length() <= LONGEST_TEXT) {
      mail.put(name, value);
    }
  }

  /** Whether anything has come that is not OSC, or is damaged. */
  public boolean hasHeardDamaged() {
    return heardDamaged;
  }

  @Override
  public void close() {
    socket.close();
  }
}
