package fieldbook.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fieldbook.internal.engine.files.Assets;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Runs Fieldbook and other programs as a user would, in a folder and with no settings of ours. */
public final class Terminal {
  /** How a program ended. */
  public record Result(int status, String out, String err) {
    public Result ok() {
      assertThat(status).as(err + out).isZero();
      return this;
    }

    public JsonNode json() throws IOException {
      return new ObjectMapper().readTree(ok().out());
    }

    /** One line that names the cause, and no stack trace. */
    public void refused(int wanted, String cause) {
      assertThat(err)
          .contains(cause)
          .doesNotContain("\tat ")
          .doesNotContain("should not have happened");
      assertThat(status).as(err).isEqualTo(wanted);
    }
  }

  public static final Path HOME = Path.of("").toAbsolutePath();

  /** Variables that the tests which set them alike may share a process with. */
  private static final String SHAREABLE = "FIELDBOOK_PATIENCE|MESA_.*";

  private final Path folder;
  private final Map<String, String> environment = new HashMap<>();
  private final List<String> options = new ArrayList<>();
  private boolean asLaunched;
  private boolean alone;

  public Terminal(Path folder) {
    this.folder = folder;
    environment.put("HOME", folder.toString());
    environment.put("MESA_SHADER_CACHE_DIR", QuickJava.SHADER_CACHE);
    for (String name :
        List.of(
            "DISPLAY", "FIELDBOOK_LIBS", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "SNAP_USER_COMMON")) {
      environment.put(name, null);
    }
  }

  /** Sets a variable; null removes it. */
  public Terminal with(String name, String value) {
    alone |=
        name.equals("DISPLAY")
            ? value == null
            : !name.matches(SHAREABLE) && !Objects.equals(value, environment.get(name));
    environment.put(name, value);
    return this;
  }

  public Terminal java(String... more) {
    alone = true;
    options.addAll(List.of(more));
    return this;
  }

  /** Has Java take the screen for one with so many pixels to a point. */
  public Terminal dense(int density) {
    if (density > 1) {
      options.add("-Dsun.java2d.uiScale=" + density);
    }
    return this;
  }

  /** Has Java take this for the user's language. */
  public Terminal speaking(String language) {
    options.add("-Duser.language=" + language);
    return this;
  }

  /**
   * Runs Java with just the launcher's options, for a test that rests on its compiler or collector.
   */
  public Terminal asLaunched() {
    alone = true;
    asLaunched = true;
    return this;
  }

  /** Gives each command a process of its own, as most variables and any option of Java's do. */
  public Terminal alone() {
    alone = true;
    return this;
  }

  public Terminal onScreen() {
    return with("DISPLAY", Screen.name());
  }

  boolean isAlone() {
    return alone;
  }

  Path folder() {
    return folder;
  }

  /** What a shared process must have been started with. */
  List<Object> settings() {
    Map<String, String> variables = new HashMap<>(environment);
    variables
        .entrySet()
        .removeIf(one -> one.getValue() == null || !one.getKey().matches(SHAREABLE));
    return List.of(variables, List.copyOf(options));
  }

  /** A terminal with these settings in another folder. */
  Terminal in(Path other) {
    Terminal copy = new Terminal(other);
    copy.environment.putAll(environment);
    copy.options.addAll(options);
    return copy;
  }

  public ProcessBuilder builder(List<String> command) {
    assertThat(System.getProperty("quick"))
        .as("a test that starts a process needs @Tag(\"process\")")
        .isNull();
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    environment.forEach((name, value) -> builder.environment().compute(name, (key, old) -> value));
    return builder;
  }

  public List<String> command(String... args) {
    List<String> command =
        new ArrayList<>(
            List.of(
                javaProgram(),
                "@" + HOME.resolve("lib/release/java-options"),
                "-Dfieldbook.home=" + HOME,
                "-Duser.home=" + folder));
    command.addAll(asLaunched ? List.of() : QuickJava.options());
    command.addAll(options);
    command.addAll(List.of("-cp", QuickJava.classPath(), "fieldbook.cli.Boot"));
    command.addAll(List.of(args));
    return command;
  }

  /** Runs a sketch's class as the Processing IDE would, with no host. */
  public Result unhosted(Class<?> sketch) throws IOException, InterruptedException {
    return run(
        javaProgram(),
        "-XX:TieredStopAtLevel=1",
        "-cp",
        QuickJava.classPath(),
        "processing.core.PApplet",
        "--sketch-path=" + folder,
        sketch.getName());
  }

  public static String javaProgram() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /** Runs Fieldbook with the words of {@code line}, and then {@code more} as they are. */
  public Result fieldbook(String line, String... more) throws IOException, InterruptedException {
    List<String> args = Stream.concat(Arrays.stream(line.split(" ")), Arrays.stream(more)).toList();
    return alone || !line.matches("(?s)(render|mesh|list|new|bench|lesson|check|help)\\b.*")
        ? run(command(args.toArray(String[]::new)))
        : runShared(args);
  }

  private Result runShared(List<String> args) throws IOException {
    StringBuilder out = new StringBuilder();
    StringBuilder err = new StringBuilder();
    SharedProcess process = SharedProcess.start(this, false, args, out::append, err::append);
    try {
      int status = process.status().orTimeout(3, TimeUnit.MINUTES).join();
      return new Result(status, out.toString(), err.toString());
    } finally {
      process.release();
    }
  }

  public Result run(String... command) throws IOException, InterruptedException {
    return run(List.of(command));
  }

  public Result run(List<String> command) throws IOException, InterruptedException {
    Path out = Files.createTempFile("fieldbook", ".out");
    Path err = Files.createTempFile("fieldbook", ".err");
    Process process =
        builder(command).redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      if (!process.waitFor(6, TimeUnit.MINUTES)) {
        throw new AssertionError(
            brief(command) + " hangs after saying:\n" + Assets.text(out) + Assets.text(err));
      }
      return new Result(process.exitValue(), Assets.text(out), Assets.text(err));
    } finally {
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }

  /** Without the class path, which would bury the rest. */
  private static List<String> brief(List<String> command) {
    return command.stream().map(word -> word.length() > 300 ? "…" : word).toList();
  }

  public Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  public int[] pixels(String name) throws IOException {
    BufferedImage image = ImageIO.read(folder.resolve(name).toFile());
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
