package fieldbook.internal.engine.lift;

import static org.assertj.core.api.Assertions.assertThat;

import fieldbook.field.Field;
import fieldbook.internal.engine.base.Workers;
import fieldbook.internal.engine.field.Batch;
import fieldbook.internal.engine.field.BatchField;
import fieldbook.internal.engine.field.FieldReader;
import fieldbook.internal.engine.mesh.SurfaceExtractor;
import fieldbook.mesh.Mesh;
import fieldbook.mesh.Search;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import processing.core.PApplet;

/** Compiles fields as a program with no host would: class files, and a plain class loader. */
final class Compiled {
  private Compiled() {}

  /** {@code members} are those of a PApplet, and must declare {@code Field[] all()}. */
  static List<Field> fields(String members, Path folder, boolean eclipse) throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("Mine.java"),
            "import fieldbook.field.*; import fieldbook.param.*; import fieldbook.internal.scene.settings.*; import java.util.*; import java.util.function.*; import processing.core.*; public class Mine extends PApplet { "
                + members
                + "}");
    String[] options = {
      "-g",
      "-proc:none",
      "-nowarn",
      "-cp",
      System.getProperty("java.class.path"),
      "-d",
      folder.toString(),
      source.toString()
    };
    StringWriter complaints = new StringWriter();
    boolean compiled =
        eclipse
            ? BatchCompiler.compile(
                Stream.concat(Stream.of("-11"), Stream.of(options)).toArray(String[]::new),
                new PrintWriter(complaints),
                new PrintWriter(complaints),
                null)
            : ToolProvider.getSystemJavaCompiler().run(null, null, null, options) == 0;
    assertThat(compiled).as(complaints.toString()).isTrue();
    Class<?> type =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, Compiled.class.getClassLoader())
            .loadClass("Mine");
    PApplet sketch = (PApplet) type.getConstructor().newInstance();
    sketch.noiseSeed(1);
    Method all = type.getDeclaredMethod("all");
    all.setAccessible(true);
    return List.of((Field[]) all.invoke(sketch));
  }

  /** Holds a field's lifted samples, bounds and mesh to those of its own code. */
  static void assertLiftsTruly(Field field, String what, Random random) {
    FieldReader reader = new FieldReader();
    BatchField lifted = reader.inCube(field, true);
    assertThat(reader.remark()).as(what).isEmpty();
    Batch batch = new Batch();
    for (int box = 0; box < 12; box++) {
      float half = (float) Math.pow(0.5, random.nextInt(1, 9));
      float[] middle = new float[3];
      IntStream.range(0, 3).forEach(axis -> middle[axis] = random.nextInt(-4, 5) / 4f * (1 - half));
      batch.count = 0;
      batch.add(middle[0], middle[1], middle[2], 0);
      BatchField local = box % 2 == 0 ? lifted : lifted.prunedTo(batch, half, half);
      local.bound(batch, half, half);
      IntToDoubleFunction near =
          axis ->
              middle[axis]
                  + half * (random.nextBoolean() ? random.nextInt(-1, 2) : random.nextFloat(-1, 1));
      while (batch.count < 24) {
        batch.add(
            (float) near.applyAsDouble(0),
            (float) near.applyAsDouble(1),
            (float) near.applyAsDouble(2),
            0);
      }
      local.sample(batch);
      for (int i = 0; i < batch.count; i++) {
        float truth = field.at(batch.x[i], batch.y[i], batch.z[i]);
        boolean same = Float.isNaN(truth) ? Float.isNaN(batch.value[i]) : truth == batch.value[i];
        boolean bounded =
            Float.isNaN(truth)
                ? batch.low[0] == Float.NEGATIVE_INFINITY
                : truth >= batch.low[0] && truth <= batch.high[0];
        if (!same || !bounded) {
          throw new AssertionError(
              "%s at (%s, %s, %s) is %s, not %s in [%s, %s]; box %d"
                  .formatted(
                      what,
                      batch.x[i],
                      batch.y[i],
                      batch.z[i],
                      truth,
                      batch.value[i],
                      batch.low[0],
                      batch.high[0],
                      box));
        }
      }
    }
    float level = field.at(0.3f, -0.2f, 0.1f);
    int samples = random.nextInt(40) == 0 ? 41 : 9;
    assertThat(corners(field, level, samples, Search.FAST))
        .as(what)
        .isEqualTo(corners(field, level, samples, Search.ALL));
  }

  private static final SurfaceExtractor CUBES = new SurfaceExtractor(new Workers(1));

  static int[] corners(Field field, float level, int samples, Search search) {
    Mesh mesh = CUBES.extract(field, Float.isFinite(level) ? level : 0, samples, search);
    return Arrays.copyOf(mesh.corners, 3 * mesh.triangleCount());
  }
}
