package fieldbook.internal.engine.lift;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fieldbook.field.Balls;
import fieldbook.field.Field;
import fieldbook.internal.engine.base.ConstantInFrame;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.BatchField;
import fieldbook.internal.engine.field.Grid;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.internal.engine.paint.FieldPainter;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.mesh.MarchingCubes;
import fieldbook.mesh.Mesh;
import fieldbook.mesh.Search;
import fieldbook.paint.Look;
import fieldbook.paint.Scan;
import fieldbook.support.Scenes;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import processing.core.PApplet;

/** Formulas in the many ways that people write them. */
class LifterTest {
  private static final String MEMBERS =
      """
      Param wall = new NumberSetting("wall", 0.3f); Choice<Shape> shape = new ChoiceSetting<>("shape", Shape.TORUS); Switch on = new SwitchSetting("on", true);
      List<PVector> beads = new ArrayList<>(List.of(new PVector(0.3f, 0, 0), new PVector(-0.4f, 0.2f, 0.1f)));
      List<Float> sizes = List.of(0.2f, 0.5f); float[][] table = {{0.1f, 0.2f}, {0.3f, 0.4f}}; static final double K = 0.7;
      Map<String, Double> named = new HashMap<>(Map.of("r", 0.6)); String mode = "ball"; int calls; PVector scratch = new PVector();
      Balls balls = new Balls(); { balls.add(0.1, 0, 0, 0.3); balls.add(-0.4, 0, 0, 0.2).shape = Shape.TORUS; }
      DoubleUnaryOperator swell = u -> u * u; Field inner = (x, y, z) -> 0.5f - mag(x, y, z);
      interface Sdf { float d(PVector p); } static class Round implements Sdf { float r = 0.4f; public float d(PVector p) { return p.mag() - r; } }
      static class Big extends Round { public float d(PVector p) { return super.d(p) - 0.1f; } } Sdf[] parts = {new Round(), new Big()};
      class Own implements Field { float r = 0.5f; public float at(float x, float y, float z) { return r - mag(x, y, z) + wall.get(); } }
      double wide(double x, double y, double z) { return 0.5 - Math.hypot(x, y) * z; } float narrow(double x, double y, double z) { return (float) wide(x, y, z); }
      float sponge(float x, float y, int n) { return n == 0 ? abs(x) + y : min(sponge(x * 2 - 1, y, n - 1), sponge(y, x, n - 1)); }
      float endless(float x) { return x > 1 ? x : endless(x + 0.3f); }
      """;

  private static final List<String> READABLE =
      """
      new Own()
      this::narrow
      inner::at
      (x, y, z) -> inner.at(x * 2, y, z) + (float) swell.applyAsDouble(x)
      (x, y, z) -> on.get() ? wall.get() - mag(x, y, z) : x
      (x, y, z) -> { switch (shape.get().name()) { case "TORUS": return x; default: return y; } }
      (x, y, z) -> mode.equals("ball") ? named.get("r").floatValue() - mag(x, y, z) : 0
      (x, y, z) -> { float s = 0; for (float r : sizes) s += r / mag(x, y, z - r); return s; }
      (x, y, z) -> { float s = 0; for (int i = 0; i < table.length; i++) for (float k : table[i]) s += sin(k * x + i) * y; return s; }
      (x, y, z) -> { PVector p = new PVector(x, y, z), best = null; for (PVector b : beads) if (best == null || p.dist(b) < p.dist(best)) best = b; return best.x - p.dist(best); }
      (x, y, z) -> { for (PVector b : beads) { if (dist(x, y, z, b.x, b.y, b.z) < 0.3f) return 1; } return 0; }
      (x, y, z) -> { Iterator<PVector> it = beads.iterator(); float s = 0; while (it.hasNext()) { PVector b = it.next(); if (b.x > x) continue; s += b.y + y; } return s; }
      (x, y, z) -> { float d = 9; for (Sdf part : parts) d = min(d, part.d(new PVector(x, y, z).sub(0.1f, 0, 0))); return -d; }
      (x, y, z) -> parts[0].d(PVector.add(new PVector(x, y).rotate(z), PVector.fromAngle(y)).cross(beads.get(1)).limit(0.3f))
      (x, y, z) -> (x > 0 ? parts[0] : parts[1]).d(new PVector(x, y, z))
      (x, y, z) -> { float[] q = {x, y, z}; double[] w = new double[2]; for (int i = 0; i < 3; i++) { q[i] *= 2; w[i % 2] += q[i]; } return max(q) + (float) (w[0] * K); }
      (x, y, z) -> { float a = 0, b = 0; int i = 0; for (; i < 12 && a * a + b * b < 4; i++) { float t = a * a - b * b + x; b = 2 * a * b + y; a = t; } return i + z; }
      (x, y, z) -> { switch (floor(2 * x)) { case 0: case 1: return y; case -1: z += 1; default: return z; } }
      (x, y, z) -> { DoubleBinaryOperator blend = (p, q) -> Math.min(p, q) - z; return (float) blend.applyAsDouble(x, y); }
      (x, y, z) -> sponge(x, y, 3) - map(z, -1, 1, 0, millis() * 0) - frameCount
      (x, y, z) -> { float s = 0; for (Ball b : balls) s += b.r / dist(x, y, z, (float) b.x, 0, 0); return s; }
      ((Function<Field, Field>) f -> (x, y, z) -> f.at(x, y, z) + 0.2f * noise(x, y, z)).apply(balls.field(Falloff.COMPACT))
      """
          .lines()
          .toList();

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void itReadsWhatPeopleWrite(boolean eclipse) throws Exception {
    List<Field> fields =
        Compiled.fields(
            MEMBERS
                + "Field[] all() { return new Field[] {"
                + String.join(",\n", READABLE)
                + "}; }",
            folder,
            eclipse);
    for (int n = 0; n < fields.size(); n++) {
      Compiled.assertLiftsTruly(fields.get(n), READABLE.get(n), new Random(n));
    }
  }

  @Test
  void whatItCannotReadIsNamedWithItsLine() throws Exception {
    List<String[]> cases =
        """
        calls++ + x => writes to the field calls
        random(1) => calls random()
        (float) Math.random() => calls random()
        scratch.set(x, y, z).mag() => calls set(), which writes to the field x
        table[0][x > 0 ? 0 : 1] => uses an index that depends on the point
        { while (x < 5) x += 0.7f; return x; } => has a loop that depends on the point
        { for (int i = 0; i < 30000; i++) x = sin(x + i); return x; } => makes the formula too long, past 20,000 steps
        { if (x > 9) throw new Error(); return x; } => may throw
        { if (x > 9) println(x); return x; } => calls println()
        Math.floorMod(Math.round(x * 4e9), 7) => calls floorMod()
        { try { return sin(x); } catch (RuntimeException e) { return 0; } } => has a try block
        { Object[] all = new String[1]; if (x > 9) all[0] = beads; return x; } => may put an object into an array of another type
        ((PVector) (x > 9 ? (Object) mode : (Object) scratch)).x => may fail a cast
        { Object o = x; return o.getClass() == mode.getClass() ? 1 : 0; } => calls getClass()
        { Objects.requireNonNull(x > 9 ? null : mode); return x; } => calls requireNonNull()
        { Supplier<Object> s = mode::isEmpty; return s.get() instanceof Boolean ? x : y; } => boxes the result of isEmpty()
        """
            .lines()
            .map(line -> line.split(" => ", 2))
            .toList();
    String all =
        cases.stream().map(parts -> "(x, y, z) -> " + parts[0]).collect(Collectors.joining(",\n"));
    List<Field> fields =
        Compiled.fields(
            "Field[] all() { return new Field[] {" + all + "}; }" + MEMBERS, folder, false);
    SurfaceExtractor cubes = new SurfaceExtractor(new Workers(1));
    for (int n = 0; n < cases.size(); n++) {
      cubes.extract(fields.get(n), 1e9f, 2);
      assertThat(cubes.remark())
          .isEqualTo("fast, sampled everywhere: Mine.java:" + (n + 1) + " " + cases.get(n)[1]);
    }
    assertThat(fields.get(0).at(0, 0, 0))
        .as("one call for each of the 8 samples, and no more")
        .isEqualTo(8);
  }

  @Test
  void aFieldThatCatchesAnExceptionHasTheMeshOfItsOwnCode() {
    Field caught =
        (x, y, z) -> {
          float radius = 0.3f;
          try {
            Object[] names = new String[1];
            names[0] = (Object) x;
          } catch (ArrayStoreException e) {
            radius = 0.8f;
          }
          return radius - PApplet.mag(x, y, z);
        };
    Field plain = (x, y, z) -> 0.8f - PApplet.mag(x, y, z);
    assertThat(Compiled.corners(caught, 0, 20, Search.FAST))
        .isEqualTo(Compiled.corners(plain, 0, 20, Search.ALL));
  }

  @Test
  void theRemainderOfALongHasTheMeshOfItsOwnCode() {
    Field stripes =
        (x, y, z) -> 0.5f + 0.03f * Math.floorMod(Math.round(x * 4e9), 7) - PApplet.mag(x, y, z);
    assertThat(Compiled.corners(stripes, 0, 48, Search.FAST))
        .hasSize(3 * 15_988)
        .isEqualTo(Compiled.corners(stripes, 0, 48, Search.ALL));
  }

  /** It promises to be steady and is not, which no reading of its bytecode would show. */
  public static final class Fickle implements Field {
    private int calls;

    @ConstantInFrame
    public float radius() {
      return calls++ == 0 ? 0.2f : 0.7f;
    }

    @Override
    public float at(float x, float y, float z) {
      return radius() - PApplet.mag(x, y, z);
    }
  }

  @Test
  void aTapeThatDiffersFromTheCodeIsNotUsed() {
    SurfaceExtractor cubes = new SurfaceExtractor(new Workers(1));
    assertThat(cubes.extract(new Fickle(), 0, 32).bounds().maxX()).isCloseTo(0.7f, within(0.01f));
    assertThat(cubes.remark()).contains("gives other values");
  }

  private record Ring(float radius) implements Field {
    private record Offset(float out, float up) {}

    @Override
    public float at(float x, float y, float z) {
      Offset offset = new Offset(PApplet.mag(x, z) - radius, y);
      return 0.2f - PApplet.mag(offset.out(), offset.up());
    }
  }

  @Test
  void aRecordIsSampledOnlyNearItsSurfaceAndNoSpeckIsLost() {
    float at = Grid.place(77, 128);
    Field ring = new Ring(0.6f);
    Field field =
        (x, y, z) -> Math.max(ring.at(x, y, z), 1e-4f - PApplet.dist(x, y, z, at, at, at));
    SurfaceExtractor cubes = new SurfaceExtractor(new Workers(3));
    assertThat(cubes.extract(field, 0, 128).triangleCount())
        .isEqualTo(Compiled.corners(ring, 0, 128, Search.ALL).length / 3 + 8);
    Map<String, Long> counters = new HashMap<>();
    cubes.count(counters);
    assertThat(counters.get("samplesTaken")).isLessThan(128 * 128 * 128 / 10);
    Mesh mesh = cubes.extract(ring, 0, 64);
    for (int i = 0; i < mesh.vertexCount(); i++) {
      assertThat(mesh.ny[i]).isCloseTo(mesh.y[i] / 0.2f, within(0.01f));
    }
  }

  @Test
  void aHostedSketchsChangesArePickedUpAndItsLinesAreItsOwn() {
    Offscreen host =
        Scenes.own(
            """
            Stage stage = new Stage(this); MarchingCubes cubes = stage.cubes(); float grown;
            void setup() { size(99, 99, P3D); }
            void draw() { grown += 0.1; stage.show(cubes.extract((x, y, z) ->
              stage.time() > 2 ? random(1) : grown + stage.time() / 4 - mag(x, y, z), 0, 64)); }
            """,
            RunOptions.Mode.BLIND);
    LoadContext context = host.loaded().context().orElseThrow();
    for (int second = 0; second < 3; second++) {
      host.drawAt(second);
      assertThat(context.frame().mesh().orElseThrow().bounds().maxX())
          .isCloseTo(0.1f + 0.35f * second, within(0.01f));
      assertThat(context.statistics().computations().get(0).remark()).isEqualTo("fast");
    }
    host.drawAt(3);
    assertThat(context.statistics().computations().get(0).remark())
        .endsWith("Mine.pde:4 calls random()");
  }

  @Test
  void aFlatFormulaAndAFalloffThatRisesArePaintedAsPixelByPixel() {
    Balls balls = new Balls();
    Random random = new Random(1);
    IntStream.range(0, 9)
        .forEach(
            n ->
                balls.add(random.nextInt(300), random.nextInt(200), 0, random.nextInt(9, 40))
                        .negative =
                    n % 4 == 0);
    Field waves =
        (x, y, z) ->
            PApplet.sin(x / 30) * PApplet.cos(y / 21) + 1.3f - PApplet.mag(x - 150, y - 90) / 200;
    for (Supplier<Field> field :
        List.<Supplier<Field>>of(
            () -> waves,
            () -> balls.field((d, r) -> 2 * PApplet.exp(-PApplet.sq(d - r) / 99)),
            () -> balls.field((d, r) -> PApplet.sqrt(14 - d / r) / 9))) {
      FieldPainter painter = new FieldPainter(new Workers(2)).size(301, 203, 1);
      int[] direct = painter.paint(field.get(), 1, Look.CLASSIC, Scan.DIRECT).pixels().clone();
      assertThat(Arrays.stream(direct).distinct()).hasSize(2);
      assertThat(Arrays.mismatch(painter.paint(field.get(), 1, Look.CLASSIC).pixels(), direct))
          .isEqualTo(-1);
      assertThat(painter.remark()).isEqualTo("fast");
      int[] lit = painter.paint(field.get(), 1, Look.LAVA, Scan.DIRECT).pixels().clone();
      assertThat(
              Arrays.mismatch(
                  new FieldPainter(new Workers(5))
                      .size(301, 203, 1)
                      .paint(field.get(), 1, Look.LAVA)
                      .pixels(),
                  lit))
          .isEqualTo(-1);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"BOXES", "FAST"})
  void aFalloffNeedsNoPromise(Search search) {
    for (long seed = 0; seed < 20; seed++) {
      Field field =
          Scenes.random(seed, 6, false)
              .field(
                  seed % 2 == 0
                      ? (d, r) -> PApplet.exp(2 * (r - d) / r)
                      : (d, r) -> PApplet.cos(d / r) * r / (d + 0.01f));
      assertThat(BatchField.of(field).isBounded()).isTrue();
      assertThat(Compiled.corners(field, 0.8f, 24, search))
          .isEqualTo(Compiled.corners(field, 0.8f, 24, Search.ALL));
    }
  }

  @ParameterizedTest
  @EnumSource(Search.class)
  void aFieldHasItsOwnColours(Search search) {
    Mesh mesh =
        new MarchingCubes()
            .extract(
                Field.colored(new Ring(0.6f), (x, y, z) -> x > 0 ? 0xff8000 : 0x0000ff),
                0,
                20,
                search);
    assertThat(mesh.colored).isTrue();
    assertThat(IntStream.range(0, mesh.vertexCount()))
        .isNotEmpty()
        .allMatch(i -> mesh.colors[i] == (mesh.x[i] > 0 ? 0xffff8000 : 0xff0000ff));
  }
}
