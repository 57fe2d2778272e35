package fieldbook.internal.scene.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.support.Scenes;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A run that is given another's state goes on just as that one does. */
class SketchStateTest {
  private static final Build BUSY =
      Scenes.compile(
          """
          enum Side { LEFT, RIGHT { }; int score; }
          record Pair(float a, String b) {}
          static class Tally { static long n; static final int[] BINS = new int[3]; }
          class Node { Node next = this; PVector at = new PVector(); Side side = Side.LEFT; }
          ArrayList<Node> nodes = new ArrayList<>(); Node first = new Node(); Pair pair = new Pair(0, "");
          boolean[] flags = new boolean[2]; IntList seen = new IntList(); char letter = 'a'; Float boxed;
          java.util.Random dice = new java.util.Random(3); Runnable count; java.util.function.IntSupplier counted;
          void setup() { size(400, 20); int[] local = {0}; count = () -> local[0]++; counted = () -> local[0]; }
          void draw() {
            Node node = new Node(); node.next = first; first.next = node; node.side = Side.RIGHT; nodes.add(node);
            first.next.at.x += dice.nextFloat(); Side.RIGHT.score += 2; Tally.n += 3; Tally.BINS[nodes.size() % 3]++;
            flags[0] ^= true; seen.append(letter++); boxed = dice.nextFloat(); count.run();
            pair = new Pair(pair.a() + boxed, pair.b() + "\\u00e9");
            background(0);
            text(nodes.size() + " " + nodes.get(0).at.x + (nodes.get(0).next == first) + nodes.get(0).side.score + Tally.n
                + Tally.BINS[1] + flags[0] + seen.sum() + pair.a() + pair.b().length() + counted.getAsInt(), 0, 12);
          }
          """);

  private static Offscreen open(Build build) {
    return Scenes.open(build, new Scene("Mine"), RunOptions.Mode.OFFSCREEN);
  }

  private static SketchState stock(Offscreen host) {
    return new SketchState(host.loaded().applet(), List.of(), object -> false);
  }

  private static byte[] stateAfterSomeFrames(Offscreen host) {
    SketchState state = stock(host);
    host.drawAt(0.1);
    return state.write(List.of(), List.of());
  }

  @Test
  void objectsCyclesStaticsAndCapturesComeBack() {
    Offscreen one = open(BUSY);
    byte[] bytes = stateAfterSomeFrames(one);
    int[] wanted = one.pictureAt(7 / 60.0).pixels();
    Offscreen other = open(BUSY);
    stock(other).read(bytes, List.of()).apply();
    assertThat(other.pictureAt(0).pixels())
        .isEqualTo(wanted)
        .isNotEqualTo(open(BUSY).pictureAt(0).pixels());
  }

  @Test
  void damagedBytesAreRefusedOrReadAndNeverHang() {
    byte[] bytes = stateAfterSomeFrames(open(BUSY));
    SketchState state = stock(open(BUSY));
    Random random = new Random(1);
    int refused = 0;
    for (int n = 0; n < 400; n++) {
      byte[] damaged = bytes.clone();
      damaged[random.nextInt(damaged.length)] ^= (byte) (1 + random.nextInt(255));
      try {
        state.read(damaged, List.of());
      } catch (CannotStore e) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(200);
  }

  @Test
  void otherCodeDoesNotTakeIt() {
    String sketch = "int n = 1; void draw() { n++; }";
    byte[] bytes = stateAfterSomeFrames(open(Scenes.compile(sketch)));
    SketchState other = stock(open(Scenes.compile(sketch.replace("1", "2"))));
    assertThatThrownBy(() -> other.read(bytes, List.of())).hasMessage("other code");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "StringBuilder text = new StringBuilder(); void draw() {} | a StringBuilder",
        "Runnable later; void draw() { later = () -> {}; } | a lambda",
        "PImage p = new PImage(2, 2); void draw() { p.set(0, 0, 7); } | a PImage"
      })
  void whatItCannotStoreIsNamed(String sketch, String name) {
    assertThatThrownBy(() -> stateAfterSomeFrames(open(Scenes.compile(sketch)))).hasMessage(name);
  }
}
