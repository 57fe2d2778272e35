package fieldbook.live.carry;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.base.Reflect;
import fieldbook.base.Workers;
import fieldbook.host.load.LoadedSketch;
import fieldbook.host.load.RunConfig;
import fieldbook.param.Scene;
import fieldbook.stage.run.RunOptions;
import fieldbook.stage.run.Session;
import fieldbook.support.Scenes;
import fieldbook.support.Terminal;
import java.io.IOException;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import processing.awt.PGraphicsJava2D;
import processing.core.PGraphics;
import processing.core.PSurfaceNone;

/**
 * Each sketch runs three frames, is edited, and runs one more. It tells of its state in {@code
 * said}.
 */
class CarryTest {
  private final RunConfig config =
      new RunConfig(
          new Session(
              new RunOptions(
                  "Mine", Terminal.HOME, new Workers(1), RunOptions.Mode.OFFSCREEN, true, false),
              new Scene("Mine"),
              Set.of()),
          null);

  private final Carry carry = new Carry(config.session);
  private final PGraphics g = new PGraphicsJava2D();
  private LoadedSketch loaded;
  private String news;

  private String load(String source, int frames) {
    if (loaded != null) {
      carry.leave(loaded, false);
      loaded.retire();
      LoadedSketch.stopThreads(carry::closeResources);
    }
    loaded =
        new LoadedSketch(
            Scenes.compile(
                "import java.util.*; import java.util.function.*; String said; " + source),
            config,
            1);
    g.setParent(loaded.applet());
    g.setPrimary(true);
    g.setSize(100, 100);
    carry.beforeSetup(loaded);
    loaded.setUp(g, new PSurfaceNone(g));
    carry.afterSetup(loaded);
    IntStream.range(0, frames).forEach(frame -> loaded.frame());
    news = carry.drew();
    return (String) Reflect.get(loaded.applet().getClass(), loaded.applet(), "said");
  }

  /** In the source, OLD|NEW between backticks is the edit. */
  private String edit(String source) {
    load(source.replaceAll("`([^|]*)\\|([^`]*)`", "$1"), 3);
    return load(source.replaceAll("`([^|]*)\\|([^`]*)`", "$2"), 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '~',
      textBlock =
          """
          class A { int n; void go() { n += `1|10`; } } A a = new A(); void draw() { a.go(); said = "" + a.n; } => 13
          class A { int n; } class B extends A { int m; } A a; void setup() { a = new B(); } void draw() { said = ++a.n + " " + ++((B) a).m + `""|"!"`; } => 4 4!
          record P(int n) { int twice() { return n * `2|3`; } } List<P> all = new ArrayList<>(); void draw() { all.add(new P(all.size())); said = "" + all.get(2 % all.size()).twice(); } => 6
          enum E { `|Z,` A, B, C } EnumMap<E, Integer> seen = new EnumMap<>(E.class); E e = E.A; void draw() { said = e + " " + seen; e = E.C; seen.merge(e, 1, Integer::sum); } => C {C=3}
          class A { A to; int n; } A a, b; void draw() { if (a == null) { a = b = new A(); a.to = a; } said = (a == b) + " " + (a.to == a) + " " + ++a.n `|+ "!"`; } => true true 4!
          class L { L next; } L head; void draw() { int n = 0; for (L l = head; l != null; l = l.next) n++; said = `""|"n"` + n; for (int i = n; i < 100000; i++) { L l = new L(); l.next = head; head = l; } } => n100000
          class A { int n; `int gone = 5;|float size = n + 9; PVector v = new PVector(1, 2);` } List<A> all = new LinkedList<>(); void draw() { all.add(new A()); A a = all.get(0); said = "" + ++a.n `|+ " " + a.size + " " + a.v.y`; } => 4 12.0 2.0
          class K {} K k = new K(); Map<K, int[]> map = new HashMap<>(); Set<K> set = new HashSet<>(); void draw() { said = set.contains(k) + " " + ++map.computeIfAbsent(k, x -> new int[1])[0] `|+ "!"`; set.add(k); } => true 4!
          class A { int n; } A[][] grid = {{new A()}}; Deque<A> queue = new ArrayDeque<>(); void draw() { queue.add(grid[0][0]); said = ++queue.peek().n + " " + queue.size() `|+ "!"`; } => 4 4!
          int n; IntSupplier f = () -> n * `1|100`; void draw() { n++; said = "" + f.getAsInt(); } => 400
          class A { int n; IntSupplier f = () -> n * `1|100`; } A a; void draw() { if (a == null) a = new A(); a.n++; said = "" + a.f.getAsInt(); } => 400
          class A { int n; } java.util.concurrent.atomic.AtomicReference<A> last = new java.util.concurrent.atomic.AtomicReference<>(); void draw() { last.compareAndSet(null, new A()); said = ++last.get().n + `""|"!"`; } => 4!
          class A { int n; } Optional<A> held = Optional.empty(), none = Optional.empty(); OptionalInt last = OptionalInt.empty(); void draw() { held = Optional.of(held.orElse(new A())); said = ++held.get().n + " " + last.orElse(0) + " " + none.isEmpty() `|+ "!"`; last = OptionalInt.of(held.get().n); } => 4 3 true!
          class A { int n; } Optional<A> held = Optional.of(new A()); void draw() { said = ++held.get().n + `""|"!"`; } => 4!
          static class A { static int count; } void draw() { said = ++A.count + `""|"!"`; } => 4!
          class A { float x = random(9); int n; } A a; void setup() { a = new A(); } void draw() { said = ++a.n + `""|"!"`; } => 4!
          class A { double x = Math.random(); int n; } A a; void setup() { a = new A(); } void draw() { said = ++a.n + `""|"!"`; } => 4!
          PImage p; void setup() { p = createImage(2, 2, ARGB); } void draw() { said = ++p.pixels[3] + `""|"!"`; } => 4!
          PGraphics p; void setup() { p = createGraphics(4, 4); } void draw() { p.beginDraw(); said = hex(p.get(1, 1)); p.background(`#102030|0`); p.endDraw(); } => FF102030
          PShape s; void setup() { s = createShape(); s.beginShape(); s.vertex(0, 0); s.endShape(); } void draw() { s.setVertex(0, s.getVertexX(0) + `1|10`, 0); said = "" + s.getVertexX(0); } => 13.0
          void setup() { background(0); } void draw() { said = hex(get(5, 5)); fill(`#102030|0`); rect(0, 0, 20, 20); } => FF102030
          """)
  void stateCarriesOverAndRunsTheNewCode(String source, String said) {
    assertThat(edit(source)).isEqualTo(said);
    assertThat(news).isEmpty();
  }

  @Test
  void whatTheNewCodeStartsDifferentlyStartsAfreshAndTheRestStays() {
    assertThat(
            edit(
                "class B { float x = random(9); int age; } List<B> flock = new ArrayList<>(); class C { float x = random(9); int age; } C leader; int frames;"
                    + "void setup() { for (int i = 0; i < `100|200`; i++) flock.add(new B()); leader = new C(); }"
                    + "void draw() { said = flock.size() + \" \" + ++flock.get(0).age + \" \" + ++leader.age + \" \" + ++frames; }"))
        .isEqualTo("200 1 4 4");
    assertThat(news).isEqualTo("started afresh: flock (100 became 200)");
  }

  @Test
  void socketsAreClosedAndThreadsEndedBeforeTheNextSetup() throws IOException {
    int port;
    try (java.net.DatagramSocket free =
        new java.net.DatagramSocket(0, java.net.InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    assertThat(
            edit(
                "import java.net.*; DatagramSocket socket; volatile boolean spinning; void spin() { while (true) spinning = true; } void setup() {"
                    // A thread that has left the sketch's code may take a moment more to die.
                    + "said = \"\" + Thread.getAllStackTraces().values().stream().filter(stack -> Arrays.toString(stack).contains(\".spin(\")).count();"
                    + "try { socket = new DatagramSocket("
                    + port
                    + ", InetAddress.getLoopbackAddress()); } catch (Exception e) { throw new RuntimeException(e); }"
                    + "`new Thread(this::spin).start(); while (!spinning) Thread.yield(); said = \"first\";|` } void draw() {}"))
        .isEqualTo("0");
    carry.leave(loaded, false);
    carry.closeResources();
  }
}
