package fieldbook.internal.teaching.confine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A shell stands for code that has got past the rules. */
@Tag("process")
class SystemSandboxTest {
  private static boolean succeeds(List<String> command) throws IOException, InterruptedException {
    return new ProcessBuilder(command).start().waitFor() == 0;
  }

  @Test
  void onlyItsOwnFolderCanBeReached(@TempDir Path folder) throws Exception {
    Path own = Files.createDirectory(folder.resolve("own"));
    Path secret = Files.writeString(folder.resolve("secret"), "a");
    Path given = Files.writeString(folder.resolve("given"), "a");
    SystemSandbox sandbox = new SystemSandbox(List.of(given), List.of("true"), own);
    assumeTrue(sandbox.isThere(), "this system lets no sandbox start");
    assertThat(succeeds(sandbox.around(List.of("cp", given.toString(), own + "/a"), own, own)))
        .isTrue();
    assertThat(own.resolve("a")).hasContent("a");
    try (ServerSocket server = new ServerSocket(0, 9, InetAddress.getLoopbackAddress())) {
      String connect = "echo > /dev/tcp/127.0.0.1/" + server.getLocalPort();
      for (String script : List.of("cat " + secret, "echo >> " + given, connect)) {
        List<String> command = List.of("bash", "-c", script);
        assertThat(succeeds(sandbox.around(command, own, own))).as(script).isFalse();
        assertThat(succeeds(command)).as(script).isTrue();
      }
    }
  }
}
