package fieldbook.internal.scene.drive;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.base.ColorText;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Reads an OSC packet: one message, or a bundle of messages and further bundles. */
final class OscPacket {
  private static final int DEEPEST = 32;

  private final BiConsumer<String, Object> messages;
  private boolean whole = true;

  private OscPacket(BiConsumer<String, Object> messages) {
    this.messages = messages;
  }

  /**
   * Hands over each message's address, without its first slash, and its first value as a Double or
   * a String. A damaged message costs only itself. Returns false if there was one.
   */
  static boolean read(ByteBuffer bytes, BiConsumer<String, Object> messages) {
    OscPacket packet = new OscPacket(messages);
    packet.element(bytes, 0);
    return packet.whole;
  }

  private void element(ByteBuffer bytes, int depth) {
    try {
      String address = text(bytes);
      if (address.equals("#bundle") && depth < DEEPEST) {
        bytes.getLong(); // The time at which it is meant to act.
        while (bytes.hasRemaining()) {
          element(part(bytes, bytes.getInt()), depth + 1);
        }
      } else if (address.startsWith("/")) {
        Object value = bytes.hasRemaining() ? firstValue(bytes) : null;
        if (value != null) {
          messages.accept(address.substring(1), value);
        }
      } else {
        whole = false;
      }
    } catch (BufferUnderflowException e) {
      whole = false;
    }
  }

  /** Takes so many bytes, and the padding that brings them to a multiple of four. */
  private static ByteBuffer part(ByteBuffer bytes, int length) {
    if (length < 0 || length > bytes.remaining()) {
      throw new BufferUnderflowException();
    }
    ByteBuffer part = bytes.slice(bytes.position(), length);
    bytes.position(Math.min(bytes.limit(), bytes.position() + (length + 3) / 4 * 4));
    return part;
  }

  /** Text ends with a zero. */
  private static String text(ByteBuffer bytes) {
    int length = 0;
    while (length < bytes.remaining() && bytes.get(bytes.position() + length) != 0) {
      length++;
    }
    return UTF_8.decode(part(bytes, length + 1).limit(length)).toString();
  }

  /** Arguments that no parameter could take, such as a blob or nil, are passed over. */
  private @Nullable Object firstValue(ByteBuffer bytes) {
    String tags = text(bytes);
    whole &= tags.startsWith(",");
    for (int i = 1; i < tags.length() && tags.startsWith(","); i++) {
      switch (tags.charAt(i)) {
        case 'N', 'I', '[', ']' -> {}
        case 'b' -> part(bytes, bytes.getInt());
        case 'm' -> part(bytes, 4);
        case 't' -> part(bytes, 8);
        default -> {
          return value(tags.charAt(i), bytes);
        }
      }
    }
    return null;
  }

  private @Nullable Object value(char tag, ByteBuffer bytes) {
    return switch (tag) {
      case 'i' -> (double) bytes.getInt();
      case 'h' -> (double) bytes.getLong();
      case 'f' -> Double.valueOf(Float.toString(bytes.getFloat())); // 0.3f stands for 0.3.
      case 'd' -> bytes.getDouble();
      case 'T' -> 1.0;
      case 'F' -> 0.0;
      case 's', 'S' -> text(bytes);
      case 'c' -> String.valueOf((char) bytes.getInt());
      case 'r' ->
          ColorText.format(bytes.getInt() >>> 8 | 0xff000000); // Its last byte is the alpha.
      default -> {
        whole = false;
        yield null;
      }
    };
  }
}
