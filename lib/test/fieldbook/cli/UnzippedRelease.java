package fieldbook.cli;

import fieldbook.support.Needs;
import fieldbook.support.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** The release zip, unpacked into a folder whose name has a space and accents. */
record UnzippedRelease(Path home) {
  /** These runs are too short for Java's slower compiler to pay for itself. */
  static final String SHORT_RUN =
      "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dfieldbook.plain=true ";

  static UnzippedRelease in(Path downloads) throws IOException, InterruptedException {
    Needs.programs("unzip", "sh");
    String name = "fieldbook-" + Main.Version.number();
    String zip = Terminal.HOME.resolve("target/" + name + ".zip").toString();
    new Terminal(downloads).run("unzip", "-q", zip, "-d", "Mes téléchargements").ok();
    return new UnzippedRelease(downloads.resolve("Mes téléchargements").resolve(name));
  }

  /** The terminal of someone who has only Java, and has set no locale. */
  static Terminal terminal(Path folder) {
    return new Terminal(folder)
        .with("JAVA_HOME", System.getProperty("java.home"))
        .with("LC_ALL", "C")
        .with("JAVA_OPTS", SHORT_RUN);
  }

  /** Runs its launcher with the words of a line. */
  Terminal.Result run(Terminal terminal, String line) throws IOException, InterruptedException {
    String launcher = home.resolve("fieldbook").toString();
    return terminal.run(
        Stream.concat(Stream.of(launcher), Arrays.stream(line.split(" "))).toList());
  }
}
