package fieldbook.drive;

import com.illposed.osc.OSCBundle;
import com.illposed.osc.OSCMessage;
import com.illposed.osc.OSCPacket;
import com.illposed.osc.OSCParseException;
import com.illposed.osc.OSCParser;
import com.illposed.osc.OSCSerializerAndParserBuilder;
import com.illposed.osc.argument.handler.BooleanFalseArgumentHandler;
import com.illposed.osc.argument.handler.BooleanTrueArgumentHandler;
import com.illposed.osc.argument.handler.DoubleArgumentHandler;
import com.illposed.osc.argument.handler.FloatArgumentHandler;
import com.illposed.osc.argument.handler.IntegerArgumentHandler;
import com.illposed.osc.argument.handler.LongArgumentHandler;
import com.illposed.osc.argument.handler.StringArgumentHandler;
import fieldbook.base.BadInput;
import fieldbook.base.Failure;
import fieldbook.base.Internal;
import fieldbook.base.Limits;
import fieldbook.base.Words;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Listens for OSC over UDP, and keeps each address's last number or word. */
@Internal
public final class OscPort implements AutoCloseable {
  private static final Pattern PLACE = Pattern.compile("(?:(.+):)?(\\d{1,5})");
  private static final int LONGEST_TEXT = 200;

  /** By the address without its first slash: a Double or a String. */
  public final Mailbox<Object> mail = new Mailbox<>();

  private final DatagramSocket socket;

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
    // No blobs: the parser would set aside whatever length a packet claims for one.
    OSCSerializerAndParserBuilder types =
        new OSCSerializerAndParserBuilder().setUsingDefaultHandlers(false);
    List.of(
            FloatArgumentHandler.INSTANCE,
            DoubleArgumentHandler.INSTANCE,
            IntegerArgumentHandler.INSTANCE,
            LongArgumentHandler.INSTANCE,
            new StringArgumentHandler(),
            BooleanTrueArgumentHandler.INSTANCE,
            BooleanFalseArgumentHandler.INSTANCE)
        .forEach(types::registerArgumentHandler);
    OSCParser parser = types.buildParser();
    byte[] bytes = new byte[65_536];
    while (!socket.isClosed()) {
      try {
        DatagramPacket packet = new DatagramPacket(bytes, bytes.length);
        socket.receive(packet);
        deliver(parser.convert(ByteBuffer.wrap(bytes, 0, packet.getLength())));
      } catch (IOException | OSCParseException | RuntimeException | StackOverflowError e) {
        // A bad packet is dropped.
      }
    }
  }

  private void deliver(@Nullable OSCPacket packet) {
    if (packet instanceof OSCBundle bundle) {
      bundle.getPackets().forEach(this::deliver);
    } else if (packet instanceof OSCMessage message
        && message.getAddress().length() <= LONGEST_TEXT
        && !message.getArguments().isEmpty()) {
      String name = message.getAddress().substring(1);
      Object first = message.getArguments().get(0);
      if (first instanceof Number number && Double.isFinite(number.doubleValue())) {
        mail.put(name, Double.valueOf(number.toString())); // 0.3f stands for 0.3.
      } else if (first instanceof Boolean on) {
        mail.put(name, on ? 1.0 : 0.0);
      } else if (first instanceof String word && word.length() <= LONGEST_TEXT) {
        mail.put(name, word);
      }
    }
  }

  @Override
  public void close() {
    socket.close();
  }
}
