package fieldbook.internal.host.codeview;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.engine.base.ColorText;
import fieldbook.support.Live;
import fieldbook.support.Terminal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Drives the code in a real window. A line's middle is 27 + 21 × its number from the top, and a
 * letter is 9 wide.
 */
@Tag("process")
class CodeViewTest {
  private Terminal terminal;
  private Path file;

  @BeforeEach
  void open(@TempDir Path folder) {
    terminal = new Terminal(folder);
    file = folder.resolve("A.pde");
  }

  private static String at(int line, int column, int further) {
    return (52 + 9 * column + 4 + further) + " " + (27 + 21 * line);
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P3D"})
  void numbersAreDraggedUndoneAndKept(String renderer) throws Exception {
    String source =
        "int r = 100;\r\nint g;\r\nvoid setup() { size(600, 300, "
            + renderer
            + ");\r\ng = 100; }\r\nvoid draw() { background(r, g,\r\n100); }\r\n";
    terminal.write("A.pde", source);
    try (Live live = new Live(terminal, "run A.pde")) {
      live.key("l");
      live.showsColor(14, 20, CardPainter.DEEP_BLUE);
      List<String> colors = List.of("6e6464", "6e6e64", "6e6e6e");
      List<int[]> spots = List.of(new int[] {1, 9}, new int[] {4, 5}, new int[] {6, 1});
      for (int i = 0; i < 3; i++) {
        int[] spot = spots.get(i);
        live.x(
            "@ "
                + at(spot[0], spot[1], 0)
                + " mousedown 1 @ "
                + at(spot[0], spot[1], 20)
                + " sleep 0.3 @ "
                + at(spot[0], spot[1], 40));
        live.showsColor(500, 250, ColorText.parse("color", colors.get(i)));
        live.x("mouseup 1");
      }
      live.key("ctrl+z");
      live.showsColor(500, 250, 0xff6e6e64);
      assertThat(file).hasContent(source);
      live.key("k");
      live.says("reloaded");
      assertThat(Files.readString(file)).isEqualTo(source.replace("= 100", "= 110"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P2D"})
  void aScrubShowsTheFrameSoFarAndLeavesNoTrace(String renderer) throws Exception {
    terminal.write(
        "A.pde",
        """
        int[] frames = {0};
        void setup() { size(600, 400, RENDERER); randomSeed(1); noStroke(); frameRate(20); }
        void draw() {
          background(#000080);
          for (int i = 0; i < 3; i++) {
            rect(400 + 50 * i, 265, 40, 40);
          }
          println("frame", ++frames[0], frameCount, int(random(1000)));
          saveStrings(frames[0] + ".txt", new String[0]);
        }
        """
            .replace("RENDERER", renderer));
    try (Live live = new Live(terminal, "run A.pde")) {
      live.key("l space");
      live.showsColor(60, 344, CardPainter.DEEP_BLUE);
      live.x("@ " + at(6, 5, 0) + " click 1");
      live.showsColor(420, 285, 0xff000080);
      live.key("Down Down");
      live.showsColor(470, 285, 0xffffffff);
      live.showsColor(520, 285, 0xff000080);
      live.key("Up");
      live.showsColor(470, 285, 0xff000080);
      live.key("Return");
      live.showsColor(520, 285, 0xffffffff);
      long drawn = live.log().lines().filter(line -> line.startsWith("frame")).count();
      assertThat(file.resolveSibling((drawn + 1) + ".txt")).doesNotExist();
      live.key("space");
      live.says("frame " + (drawn + 3) + " ");
      Random random = new Random(1);
      assertThat(live.log().lines().filter(line -> line.startsWith("frame")).limit(drawn + 2))
          .containsExactlyElementsOf(
              IntStream.rangeClosed(1, (int) drawn + 2)
                  .mapToObj(n -> "frame " + n + " " + n + " " + (int) (random.nextFloat() * 1000))
                  .toList());
    }
  }

  @Test
  void aScrubTouchesNothingOutside() throws Exception {
    terminal.write(
        "A.pde",
        """
        void draw() { background(#000080);
          for (int i = 0; i < 3; i++) {
            rect(400 + 50 * i, 265, 40, 40);
            reachOut();
          }
        }
        """
            + "\n".repeat(20) // The long lines would cover the picture.
            + """
        import java.nio.file.*; import java.nio.channels.*; import java.util.logging.*; import java.util.function.*;
        PrintWriter log; Consumer<String> say, twice; java.util.Formatter table; FileChannel channel; Logger logger = Logger.getLogger("a");
        class Tape extends java.io.FileWriter { Tape() throws IOException { super("tape.txt", true); } }
        void setup() { size(600, 400); frameRate(10); noStroke(); log = createWriter("log.txt"); say = log::println; twice = say.andThen(say);
          try { table = new java.util.Formatter("table.txt"); channel = FileChannel.open(Path.of("channel.txt"), StandardOpenOption.CREATE, StandardOpenOption.APPEND); } catch (IOException e) {} }
        void reachOut() {
          twice.accept("a"); java.util.List.of("b").forEach(log::println); log.flush(); logger.info("logged"); table.format("c").flush();
          try (Tape tape = new Tape()) { tape.write("d"); channel.write(java.nio.ByteBuffer.allocate(1)); new ProcessBuilder("sh", "-c", "echo >> run.txt").start().waitFor(); } catch (Exception e) {}
        }
        """);
    Supplier<List<Long>> sizes =
        () ->
            Stream.of("log", "table", "channel", "tape", "run")
                .map(name -> file.resolveSibling(name + ".txt").toFile().length())
                .toList();
    try (Live live = new Live(terminal, "run A.pde")) {
      live.key("l space");
      live.showsColor(60, 344, CardPainter.DEEP_BLUE);
      List<Long> before = sizes.get();
      assertThat(before).allMatch(size -> size > 0);
      live.x("@ " + at(3, 5, 0) + " click 1");
      live.says("this replay leaves out");
      int heard = live.log().length();
      live.showsColor(420, 285, 0xff000080);
      live.key("Down Down");
      live.showsColor(470, 285, 0xffffffff);
      assertThat(sizes.get()).isEqualTo(before);
      assertThat(live.log().substring(heard)).doesNotContain("logged");
    }
  }

  @Test
  void aLongLineGoesOnInTheNextRow() throws Exception {
    terminal.write(
        "A.pde",
        "void setup() { size(600, 300); }\nvoid draw() { /* "
            + "x".repeat(34)
            + " */ background(100, 0, 0); }\n");
    try (Live live = new Live(terminal, "run A.pde")) {
      live.key("l");
      live.showsColor(14, 20, CardPainter.DEEP_BLUE);
      // The second line breaks before "background", and goes on four letters in.
      live.x("@ " + at(3, 20, 0) + " mousedown 1 @ " + at(3, 20, 40) + " mouseup 1");
      live.showsColor(500, 250, 0xff640a00);
    }
  }

  @Test
  void aSaveInTheMiddleOfADragKeepsBothChanges() throws Exception {
    String source =
        "int r = 100;\nvoid setup() { size(600, 300); }\nvoid draw() { background(r, 0, 0); }\n";
    terminal.write("A.pde", source);
    try (Live live = new Live(terminal, "run A.pde")) {
      live.key("l");
      live.showsColor(14, 20, CardPainter.DEEP_BLUE);
      live.x("@ " + at(1, 9, 0) + " mousedown 1 @ " + at(1, 9, 40));
      live.showsColor(500, 250, 0xff6e0000);
      String edited = source.replace("0, 0)", "0, 9)");
      terminal.write("A.pde", edited);
      live.says("reloaded");
      live.showsColor(500, 250, 0xff6e0009);
      live.x("@ " + at(1, 9, 80) + " mouseup 1 key k");
      live.says("kept");
      assertThat(file).hasContent(edited.replace("100", "110"));
    }
  }
}
