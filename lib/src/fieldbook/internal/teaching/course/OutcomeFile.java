package fieldbook.internal.teaching.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.files.AtomicFile;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * How an {@link Outcome} leaves the process that has run a student's code. That process is not
 * trusted, so the file holds only numbers, text, lists and maps, and never names a class.
 *
 * <p>Hand-outs hold such files too, so a change here needs a new format number in {@link Handout}.
 */
final class OutcomeFile {
  private static final int LARGEST = 256 << 20;
  private static final int DEEPEST = 32;

  /** Each value starts with one of these. */
  private static final byte WHOLE = 0;

  private static final byte DECIMAL = 1;
  private static final byte TEXT = 2;
  private static final byte LIST = 3;
  private static final byte MAP = 4;

  private final ByteBuffer in;

  private OutcomeFile(byte[] bytes) {
    in = ByteBuffer.wrap(bytes);
  }

  static Path of(Path folder, int probe) {
    return folder.resolve("outcome-" + probe);
  }

  static void write(Path file, Outcome outcome) {
    AtomicFile.write(
        file,
        stream -> {
          DataOutputStream out = new DataOutputStream(stream);
          writeText(outcome.kind().name(), out);
          writeText(outcome.fault(), out);
          out.writeInt(outcome.parameters().size());
          for (Map.Entry<String, String> parameter : outcome.parameters().entrySet()) {
            writeText(parameter.getKey(), out);
            writeText(parameter.getValue(), out);
          }
          out.writeInt(outcome.inputs().size());
          for (double[] input : outcome.inputs()) {
            out.writeInt(input.length);
            for (double number : input) {
              out.writeDouble(number);
            }
          }
          writeValues(outcome.values(), out);
          out.writeInt(outcome.effects().size());
          for (Outcome.Effect effect : outcome.effects()) {
            writeText(effect.name(), out);
            out.writeInt(effect.firstChange());
            writeValues(effect.after(), out);
          }
          out.writeInt(outcome.moments().size());
          for (Outcome.Moment moment : outcome.moments()) {
            writeMoment(moment, out);
          }
          out.writeDouble(outcome.seconds());
          out.flush();
        });
  }

  private static void writeMoment(Outcome.Moment moment, DataOutputStream out) throws IOException {
    out.writeDouble(moment.time());
    out.writeInt(moment.readings().size());
    for (Map.Entry<String, Double> reading : moment.readings().entrySet()) {
      writeText(reading.getKey(), out);
      out.writeDouble(reading.getValue());
    }
    out.writeInt(moment.width());
    out.writeInt(moment.pixels().length);
    ByteBuffer pixels = ByteBuffer.allocate(Integer.BYTES * moment.pixels().length);
    pixels.asIntBuffer().put(moment.pixels());
    out.write(pixels.array());
  }

  private static void writeValues(List<?> values, DataOutputStream out) throws IOException {
    out.writeInt(values.size());
    for (Object value : values) {
      writeValue(value, out);
    }
  }

  private static void writeValue(Object value, DataOutputStream out) throws IOException {
    if (value instanceof Long whole) {
      out.writeByte(WHOLE);
      out.writeLong(whole);
    } else if (value instanceof Double decimal) {
      out.writeByte(DECIMAL);
      out.writeDouble(decimal);
    } else if (value instanceof List<?> list) {
      out.writeByte(LIST);
      writeValues(list, out);
    } else if (value instanceof Map<?, ?> map) {
      out.writeByte(MAP);
      out.writeInt(map.size());
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        writeText(entry.getKey().toString(), out);
        writeValue(entry.getValue(), out);
      }
    } else {
      out.writeByte(TEXT);
      writeText(value.toString(), out);
    }
  }

  private static void writeText(String text, DataOutputStream out) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  static Outcome read(Path file) throws IOException {
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || Files.size(file) > LARGEST) {
      throw new IOException("there is no outcome");
    }
    try {
      return new OutcomeFile(Files.readAllBytes(file)).outcome();
    } catch (BufferUnderflowException | IllegalArgumentException e) {
      throw new IOException("the outcome is damaged", e);
    }
  }

  private Outcome outcome() {
    return new Outcome(
        Verdict.Kind.valueOf(text()),
        text(),
        map(this::text),
        list(() -> list(in::getDouble).stream().mapToDouble(number -> number).toArray()),
        list(() -> value(DEEPEST)),
        list(() -> new Outcome.Effect(text(), in.getInt(), list(() -> value(DEEPEST)))),
        list(() -> new Outcome.Moment(in.getDouble(), map(in::getDouble), in.getInt(), pixels())),
        in.getDouble());
  }

  private Object value(int depth) {
    return switch (depth == 0 ? -1 : in.get()) {
      case WHOLE -> Long.valueOf(in.getLong());
      case DECIMAL -> Double.valueOf(in.getDouble());
      case TEXT -> text();
      case LIST -> list(() -> value(depth - 1));
      case MAP -> map(() -> value(depth - 1));
      default -> throw new IllegalArgumentException("no such kind of value");
    };
  }

  /** A count can be no more than the rest of the file has room for. */
  private int count(int bytesEach) {
    int count = in.getInt();
    if (count < 0 || count > in.remaining() / bytesEach) {
      throw new BufferUnderflowException();
    }
    return count;
  }

  private String text() {
    byte[] bytes = new byte[count(1)];
    in.get(bytes);
    return new String(bytes, UTF_8);
  }

  private int[] pixels() {
    int[] pixels = new int[count(Integer.BYTES)];
    in.asIntBuffer().get(pixels);
    in.position(in.position() + Integer.BYTES * pixels.length);
    return pixels;
  }

  private <T> List<T> list(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    for (int left = count(1); left > 0; left--) {
      items.add(item.get());
    }
    return items;
  }

  private <T> Map<String, T> map(Supplier<T> value) {
    Map<String, T> entries = new LinkedHashMap<>();
    for (int left = count(1); left > 0; left--) {
      entries.put(text(), value.get());
    }
    return entries;
  }
}
