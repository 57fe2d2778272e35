package fieldbook.internal.scene.drive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

/** The packets are laid out here from the OSC 1.0 specification, and sent over loopback. */
class OscTest {
  private static byte[] padded(String text) {
    return Arrays.copyOf(text.getBytes(UTF_8), text.length() / 4 * 4 + 4);
  }

  static byte[] message(String address, Object value) {
    ByteBuffer bytes = ByteBuffer.allocate(200).put(padded(address));
    if (value instanceof Float number) {
      bytes.put(padded(",f")).putFloat(number);
    } else if (value instanceof Integer number) {
      bytes.put(padded(",i")).putInt(number);
    } else {
      bytes.put(padded(",s")).put(padded(value.toString()));
    }
    return Arrays.copyOf(bytes.array(), bytes.position());
  }

  static byte[] bundle(byte[]... parts) {
    ByteBuffer bytes = ByteBuffer.allocate(1000).put(padded("#bundle")).putLong(1);
    Arrays.stream(parts).forEach(part -> bytes.putInt(part.length).put(part));
    return Arrays.copyOf(bytes.array(), bytes.position());
  }

  static void send(int port, byte[] packet) throws IOException {
    try (DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
      socket.send(
          new DatagramPacket(packet, packet.length, InetAddress.getLoopbackAddress(), port));
    }
  }

  private static Map<String, Object> heard(OscPort port) throws IOException {
    Map<String, Object> all = new LinkedHashMap<>();
    for (int tries = 0; all.remove("end") == null; tries++) {
      assertThat(tries).isLessThan(3000);
      send(port.address().getPort(), message("/end", 1));
      LockSupport.parkNanos(5_000_000);
      all.putAll(port.mail.take());
    }
    return all;
  }

  @Test
  void messagesAndNestedBundlesArriveAndBadPacketsDoNot() throws IOException {
    try (OscPort port = new OscPort("0")) {
      assertThat(port.address().getAddress().isLoopbackAddress()).isTrue();
      byte[] good =
          bundle(
              message("/a", 0.3f),
              bundle(message("/b", 7), message("/c", "jelly")),
              message("/d", Float.NaN));
      Random random = new Random(1);
      for (int i = 0; i < 400; i++) {
        byte[] bad = Arrays.copyOf(good, random.nextInt(1, good.length));
        bad[random.nextInt(bad.length)] = (byte) random.nextInt();
        send(port.address().getPort(), bad);
      }
      heard(port);
      assertThat(port.hasHeardDamaged()).isTrue();
      send(port.address().getPort(), good);
      assertThat(heard(port)).isEqualTo(Map.of("a", 0.3, "b", 7.0, "c", "jelly"));
      assertThatThrownBy(() -> new OscPort("" + port.address().getPort()))
          .hasMessageContaining("cannot listen");
    }
  }

  /** A message with some arguments that no parameter takes, and then one that it does. */
  private static byte[] anyMessage(Random random, Map<String, Object> wanted) {
    String name = "knob " + wanted.size() + "x".repeat(random.nextInt(4));
    StringBuilder tags = new StringBuilder(",");
    ByteBuffer data = ByteBuffer.allocate(200);
    for (int n = random.nextInt(3); n > 0; n--) {
      char tag = "NI[bmt".charAt(random.nextInt(6));
      tags.append(tag);
      int blob = random.nextInt(9);
      switch (tag) {
        case 'b' -> data.putInt(blob).put(new byte[(blob + 3) / 4 * 4]);
        case 'm' -> data.putInt(7);
        case 't' -> data.putLong(7);
        default -> {}
      }
    }
    char tag = "ihfdTFsSr".charAt(random.nextInt(9));
    int number = random.nextInt(-9999, 9999);
    wanted.put(name, (double) number);
    switch (tag) {
      case 'i' -> data.putInt(number);
      case 'h' -> data.putLong(number);
      case 'f' -> data.putFloat((float) number);
      case 'd' -> data.putDouble(number);
      case 'T', 'F' -> wanted.put(name, tag == 'T' ? 1.0 : 0.0);
      case 'r' -> {
        data.put(new byte[] {0x12, (byte) 0xab, 0x56, 0x7f});
        wanted.put(name, "#12ab56");
      }
      default -> {
        data.put(padded("w" + number));
        wanted.put(name, "w" + number);
      }
    }
    tags.append(tag).append(tags.indexOf("[") > 0 ? "]N" : "");
    ByteBuffer bytes = ByteBuffer.allocate(300).put(padded("/" + name));
    bytes.put(padded(tags.toString())).put(data.flip());
    return Arrays.copyOf(bytes.array(), bytes.position());
  }

  @Test
  void everyTypeIsReadAndABadMessageCostsOnlyItself() {
    Random random = new Random(1);
    for (int n = 0; n < 1000; n++) {
      Map<String, Object> wanted = new LinkedHashMap<>();
      byte[] first = anyMessage(random, wanted);
      byte[] middle = n % 2 == 0 ? message("no slash", 1) : anyMessage(random, wanted);
      byte[] packet = bundle(first, bundle(middle, anyMessage(random, wanted)));
      Map<String, Object> heard = new LinkedHashMap<>();
      assertThat(OscPacket.read(ByteBuffer.wrap(packet), heard::put)).isEqualTo(n % 2 == 1);
      assertThat(heard).isEqualTo(wanted);

      // A bundle that is cut within a message always says so; no other damage may throw.
      assertThat(OscPacket.read(ByteBuffer.wrap(packet, 0, packet.length - 5), heard::put))
          .isFalse();
      packet[random.nextInt(packet.length)] = (byte) random.nextInt();
      OscPacket.read(ByteBuffer.wrap(packet), heard::put);
    }
  }

  @Test
  void aFloodLeavesOnlyTheLastOfEachName() {
    LatestValues<Integer> mail = new LatestValues<>();
    for (int i = 0; i < 100_000; i++) {
      mail.put("junk" + i, i);
      mail.put("a", i);
    }
    assertThat(mail.take()).hasSize(4096).containsEntry("a", 99_999);
    assertThat(mail.take()).isEmpty();
  }
}
