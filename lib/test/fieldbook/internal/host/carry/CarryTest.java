package fieldbook.internal.host.carry;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each sketch runs three frames, is edited, and runs one more. It tells of its state in {@code
 * said}.
 */
class CarryTest {
  private Reloader saves;

  @BeforeEach
  void open(@TempDir Path folder) {
    saves = new Reloader(folder);
  }

  @AfterEach
  void close() {
    saves.close();
  }

  private String edit(String source) {
    return saves.edit(source);
  }

  @Test
  void ballsThatAHalfTypedCountRemovedComeBack() {
    String sketch =
        """
        import fieldbook.field.*; import fieldbook.stage.*;
        Stage stage = new Stage(this); Balls balls = stage.balls(%d); int frames;
        void draw() {
          if (frames++ == 0) for (int i = 0; i < balls.size(); i++) balls.get(i).r = 1 + i;
          said = ""; for (Ball ball : balls) said += " " + (ball.r < 20 ? (int) ball.r : 0);
        }
        """;
    assertThat(saves.load(sketch.formatted(4), 2)).isEqualTo(" 1 2 3 4");
    assertThat(saves.load(sketch.formatted(1), 2)).isEqualTo(" 1");
    assertThat(saves.load(sketch.formatted(3), 2)).isEqualTo(" 1 2 3");
    assertThat(saves.load(sketch.formatted(5), 2)).isEqualTo(" 1 2 3 4 0");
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
          enum E { `|Z,` A(1) { int f() { return `1|2`; } }, B(2); int n; E(int k) {} E() {} int f() { return 0; } } void draw() { said = ++E.A.n + " " + E.A.f(); } => 4 2
          enum E { A, `B|C` } E e = E.A; void draw() { said = "" + e; e = E.`B|C`; } => C
          class A { `int|double` n; } List<A> all = new ArrayList<>(); `float|int` m; void draw() { all.add(new A()); said = ++all.get(0).n + " " + ++m; } => 4.0 4
          class A { int `n|age` = 1; } A `a|first`; void draw() { if (`a|first` == null) `a|first` = new A(); said = "" + ++`a.n|first.age`; } => 5
          class `A|Ball` { int n; static final int K = 1; } `ArrayList<A>|List<Ball>` all = new ArrayList<>(); `A|Ball`[] two = {new `A|Ball`(), null}; void draw() { all.add(two[1] = new `A|Ball`()); said = ++all.get(0).n + " " + ++two[0].n; } => 4 4
          PriorityQueue<String> q; void draw() { if (q == null) q = new PriorityQueue<>(Comparator.comparing(String::length).reversed().thenComparing(s -> s)); q.add("z".repeat(q.size() + 1)); said = q.peek() `|+ "!"`; } => zzzz!
          Map<String, Integer> far = new HashMap<>(); Set<String> open; void draw() { if (open == null) open = new TreeSet<>((a, b) -> far.get(b) - far.get(a)); String k = "k" + far.size(); far.put(k, far.size()); open.add(k); said = open + `""|"!"`; } => [k3, k2, k1, k0]!
          enum E { A, B } Map<E, Integer> m; Set<E> s; void draw() { if (m == null) { m = new EnumMap<>(Map.of(E.B, 1)); s = EnumSet.of(E.B); } `|m.put(E.A, 2); s.add(E.A);` said = m + " " + s; } => {A=2, B=1} [A, B]
          Map<Integer, Integer> m; void draw() { if (m == null) { m = new LinkedHashMap<>(4, 1, true); m.put(1, 1); m.put(2, 2); } `|m.get(1);` said = "" + m; } => {2=2, 1=1}
          Map<Integer, Integer> m; int n; void draw() { if (m == null) m = new LinkedHashMap<>(4, 1, true) { protected boolean removeEldestEntry(Map.Entry<Integer, Integer> e) { return size() > 3; } }; `|m.get(1);` m.put(++n, 0); said = "" + m.keySet(); } => [3, 1, 4]
          String[] a; List<String> view; void draw() { if (a == null) view = Arrays.asList(a = new String[] {"x"}); `|a[0] = "y";` said = "" + view; } => [y]
          List<Integer> all = new ArrayList<>(), first, safe; Set<Integer> keys; Map<Integer, Integer> m = new HashMap<>(); void draw() { if (safe == null) { all.add(1); all.add(2); first = all.subList(0, 1); safe = Collections.unmodifiableList(all); keys = m.keySet(); } `|all.set(0, 9); m.put(7, 7);` said = first + " " + safe + " " + keys; } => [9] [9, 2] [7]
          class K {} K k; Set<K> s; Map<K, Integer> m; void draw() { if (k == null) { k = new K(); s = Set.of(new K(), k, new K()); m = Map.of(k, 1, new K(), 2); } said = s.contains(k) + " " + m.get(k) `|+ "!"`; } => true 1!
          BlockingQueue<Integer> q; void draw() { if (q == null) q = new ArrayBlockingQueue<>(3); said = q.offer(1) + `""|"!"`; } => false!
          List<Supplier<String>> all = new ArrayList<>(); void draw() { `|Supplier<String> c = new Supplier<>() { int n; public String get() { return "c" + ++n; } };` if (all.isEmpty()) { all.add(new Supplier<>() { int n; public String get() { return "a" + ++n; } }); all.add(new Supplier<>() { int n; public String get() { return "b" + ++n; } }); } said = all.get(0).get() + all.get(1).get(); } => a4b4
          Supplier<String> a, b; void draw() { `|Supplier<String> c = () -> "c";` if (a == null) { a = () -> "a"; b = () -> `"b"|"B"`; } said = a.get() + b.get(); } => aB
          IntSupplier f; void setup() { int[] count = {0}; f = () -> ++count[0] * `1|10`; } void draw() { said = "" + f.getAsInt(); } => 40
          Random r = new Random(1); void draw() { said = r.nextInt(100) + `""|"!"`; } => 13!
          JSONObject o; void draw() { if (o == null) o = parseJSONObject("{a: null}"); said = o.isNull("a") + `""|"!"`; } => true!
          PImage p; void setup() { p = createImage(2, 2, ARGB); } void draw() { if (p.width == 2) p.resize(5, 5); said = p.width + " " + ++p.pixels[20] `|+ "!"`; } => 5 4!
          java.nio.IntBuffer b; void draw() { if (b == null) b = java.nio.IntBuffer.allocate(9); said = b.put(1).position() + `""|"!"`; } => 4!
          """)
  void stateCarriesOverAndRunsTheNewCode(String source, String said) {
    assertThat(edit(source)).isEqualTo(said);
    assertThat(saves.news).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '~',
      textBlock =
          """
          java.nio.IntBuffer b; int n; void setup() { b = java.nio.IntBuffer.allocate(9); } void draw() { said = b.put(1).position() + " " + ++n; } => 1 4 => b (a save cannot carry the IntBuffer in it)
          `float|int` x; int n; void draw() { x += `0.5|1`; said = x + " " + ++n; } => 1 4 => x (its type has changed)
          List<`Integer|String`> all = new ArrayList<>(); void draw() { all.add(`1|"a"`); said = "" + all; } => [a] => all (its type has changed)
          int `a, b|c, d`; void draw() { said = "" + ++`a|c`; } => 1 => c (it is not clear which field was renamed to it), d (it is not clear which field was renamed to it)
          `|static` int n; void draw() { said = "" + ++n; } => 1 => n (the word static was added or removed)
          enum E { A `, B|` } E e = E.A; void draw() { said = "" + e; `e = E.B;|` } => A => e (B is gone)
          class A { Thread t; A(Thread t) { this.t = t; } } List<A> all = new ArrayList<>(); int n; void draw() { all.add(new A(new Thread())); said = all.size() + " " + (all.get(0).t != null) + " " + ++n; } => 1 true 4 => all (a save cannot carry the Thread in it)
          class A { `|PVector v;` A(float x) { `|v = new PVector(x, 0);` } } List<A> all = new ArrayList<>(); void draw() { all.add(new A(2)); `|said = "" + all.get(0).v.x;` } => 2.0 => all (only the constructor can set A.v)
          class A { `|float m;` A(float x) { `|m = x;` } } List<A> all = new ArrayList<>(); void draw() { all.add(new A(2)); `|said = "" + all.get(0).m;` } => 0.0 => A.m (it is 0 in the objects that were made before it)
          Thread t; int n; void draw() { if (t == null) t = new Thread("t" + n); said = t.getName() + " " + ++n; } => t3 4 => t (a save cannot carry the Thread in it)
          Thread t; int n; void begin() { t = new Thread("t" + n); } void draw() { if (n++ == 0) begin(); said = t.getName() + " " + n; } => t1 1 => every field (t: a save cannot carry the Thread in it)
          Thread[] all = new Thread[9]; int n; void draw() { all[n++] = new Thread("t"); said = all[0].getName() + n; } => t1 => every field (all: a save cannot carry the Thread in it)
          Set<String> s = new TreeSet<>((a, b) -> `a.compareTo(b)|0`); int n; void draw() { s.add("" + ++n); said = "" + s; } => [1] => s (under the new code it cannot hold all of its items)
          enum E { A(`1|2`); int k, n; E(int k) { this.k = k; } } void draw() { said = E.A.k + " " + ++E.A.n; } => 2 4 => E.k (it starts at another value)
          """)
  void whatCannotBeCarriedComesFromTheNewSetupAndIsNamed(String source, String said, String named) {
    assertThat(edit(source)).isEqualTo(said);
    assertThat(saves.news).isEqualTo("started afresh: " + named);
  }

  @Test
  void whatTheNewCodeStartsDifferentlyStartsAfreshAndTheRestStays() {
    assertThat(
            edit(
                "class B { float x = random(9); int age; } List<B> flock = new ArrayList<>(); class C { float x = random(9); int age; } C leader; int frames;"
                    + "void setup() { for (int i = 0; i < `100|200`; i++) flock.add(new B()); leader = new C(); }"
                    + "void draw() { said = flock.size() + \" \" + ++flock.get(0).age + \" \" + ++leader.age + \" \" + ++frames; }"))
        .isEqualTo("200 1 4 4");
    assertThat(saves.news).isEqualTo("started afresh: flock (100 became 200)");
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
  }
}
