package fieldbook.internal.stage.effects;

import fieldbook.effect.Inspection;
import fieldbook.effect.Marks;
import fieldbook.effect.Pen;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.wave.RippleSheet;
import fieldbook.internal.output.gl.Projection;
import fieldbook.internal.stage.draw.Renderer;
import fieldbook.internal.stage.run.Measures;
import fieldbook.mesh.Mesh;
import fieldbook.wave.Wave;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import processing.core.PVector;

/** The ripple's sheet. The inspector plots its profile, and shows its triangles and normals. */
public final class SheetEffect extends ComputationEffect {
  private static final int NORMALS_A_SIDE = 14;

  public final RippleSheet sheet;
  private final Projection projection;
  private final Renderer renderer;

  public SheetEffect(
      Measures measures, Projection projection, Renderer renderer, RippleSheet sheet) {
    super("sheet", sheet);
    this.projection = projection;
    this.renderer = renderer;
    this.sheet = sheet;
    measures.offer("height", () -> height(0));
    measures.offer("envelope", () -> sheet.wave().envelope().applyAsDouble(0.5));
  }

  @Override
  public Map<String, String> overlays() {
    return Map.of("wireframe", "the sheet's triangles", "normals", "which way the sheet faces");
  }

  /** The height of the first ripple at a distance from its stone. */
  double height(double r) {
    return sheet.splashes().stream()
        .findFirst()
        .map(splash -> splash.amplitude() * sheet.wave().height(r, splash.progress()))
        .orElse(0.0);
  }

  @Override
  public void inspect(Inspection look) {
    if (look.shows("wireframe")) {
      renderer.inFront(passes -> passes.meshes().draw(sheet.shaped(), "WIREFRAME"));
    }
    if (look.shows("normals")) {
      drawNormals(sheet.shaped(), look.window());
    }
    if (sheet.splashes().isEmpty()) {
      look.note("Nothing is rippling.");
      return;
    }
    RippleSheet.Splash splash = sheet.splashes().get(0);
    Wave wave = sheet.wave();
    double top = Math.max(1e-9, Math.abs(splash.amplitude()));
    double now = splash.amplitude() * wave.swell().applyAsDouble(splash.progress());
    DoubleUnaryOperator envelope = u -> now * wave.envelope().applyAsDouble(u);
    look.title("p = " + String.format(Locale.ROOT, "%.3f", splash.progress()));
    look.row("A(p)", Words.brief(now), Pen.AMBER);
    look.row("z at the stone", Words.brief(height(0)), Pen.BLUE);
    look.plot(
        "z(r) in its envelope, to R = " + Words.brief(wave.reach()),
        -top,
        top,
        -1,
        new Inspection.Curve(envelope, 1, Pen.AMBER),
        new Inspection.Curve(u -> -envelope.applyAsDouble(u), 1, Pen.AMBER),
        new Inspection.Curve(u -> height(u * wave.reach()), 2, Pen.BLUE));
    look.plot(
        "A(p), from p = 0 to 1",
        0,
        1,
        splash.progress(),
        new Inspection.Curve(wave.swell(), 2, Pen.AMBER));
  }

  private void drawNormals(Mesh mesh, Marks marks) {
    int side = (int) Math.round(Math.sqrt(mesh.vertexCount()));
    int stride = Math.max(1, Math.round((float) side / NORMALS_A_SIDE));
    for (int row = 0; row < side; row += stride) {
      for (int i = row * side; i < (row + 1) * side; i += stride) {
        PVector foot = projection.toWindow(mesh.x[i], mesh.y[i], mesh.z[i]);
        if (foot.z > 0.2f) {
          marks.arrow(
              foot,
              projection.toWindow(
                  mesh.x[i] + mesh.nx[i] / 8,
                  mesh.y[i] + mesh.ny[i] / 8,
                  mesh.z[i] + mesh.nz[i] / 8),
              1.5f,
              Pen.AMBER);
        }
      }
    }
  }
}
