package fieldbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.List;

/**
 * The program of a {@link fieldbook.support.SharedProcess}. Each line that it reads is a command.
 * Each line that it writes is a pair: "out" or "err" with some text, or "exit" with a status.
 */
public final class CommandServer {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final PrintStream ANSWERS = System.out;

  private CommandServer() {}

  public static void main(String[] args) throws IOException {
    BufferedReader commands = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = commands.readLine(); line != null; line = commands.readLine()) {
      System.setOut(channel("out"));
      System.setErr(channel("err"));
      int status = Main.execute(JSON.readValue(line, String[].class));
      Thread.setDefaultUncaughtExceptionHandler(null);
      System.out.flush();
      System.err.flush();
      send("exit", Integer.toString(status));
    }
    Runtime.getRuntime().halt(0);
  }

  private static PrintStream channel(String name) {
    ByteArrayOutputStream pending =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void flush() throws IOException {
            if (size() > 0) {
              send(name, toString(UTF_8));
              reset();
            }
          }
        };
    return new PrintStream(pending, true, UTF_8);
  }

  private static void send(String kind, String text) throws IOException {
    ANSWERS.println(JSON.writeValueAsString(List.of(kind, text)));
  }
}
