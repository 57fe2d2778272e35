package fieldbook.lesson;

import fieldbook.mesh.Mesh;
import fieldbook.param.Setting;
import fieldbook.param.Switch;
import fieldbook.stage.Act;
import fieldbook.stage.Material;
import fieldbook.stage.gl.Passes;
import fieldbook.stage.panel.Ink;
import fieldbook.wave.Sheet;
import fieldbook.wave.Wave;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import processing.core.PVector;
import processing.opengl.PGL;

/**
 * The ripple's profile, its envelope and its swell, as plots; and the sheet's triangles and
 * normals.
 */
final class RippleProbe implements Probe {
  private static final int NORMALS_A_SIDE = 14;

  private final Act act;
  private final Sheet sheet;
  private final Switch wireframe = Probe.overlay("wireframe", "the sheet's triangles");
  private final Switch normals = Probe.overlay("normals", "which way the sheet faces");

  RippleProbe(Act act, Sheet sheet) {
    this.act = act;
    this.sheet = sheet;
  }

  @Override
  public List<Setting<?>> controls() {
    return List.of(wireframe, normals);
  }

  /** The height of the first ripple at a distance from its stone. */
  double height(double r) {
    return sheet.splashes().stream()
        .findFirst()
        .map(splash -> splash.amplitude() * sheet.wave().height(r, splash.progress()))
        .orElse(0.0);
  }

  @Override
  public void draw(Marks marks, Readout card) {
    Passes passes = act.backstage().passes(act.applet.g);
    if (passes != null && wireframe.get()) {
      act.applet.g.beginPGL().clear(PGL.DEPTH_BUFFER_BIT);
      act.applet.g.endPGL();
      passes.meshes().draw(sheet.shaped(), Material.WIREFRAME.name());
    }
    if (normals.get()) {
      drawNormals(sheet.shaped(), marks);
    }
    if (sheet.splashes().isEmpty()) {
      card.note("Nothing is rippling.");
      return;
    }
    Sheet.Splash splash = sheet.splashes().get(0);
    Wave wave = sheet.wave();
    double top = Math.max(1e-9, Math.abs(splash.amplitude()));
    double now = splash.amplitude() * wave.swell().applyAsDouble(splash.progress());
    DoubleUnaryOperator envelope = u -> now * wave.envelope().applyAsDouble(u);
    card.title("p = " + String.format(Locale.ROOT, "%.3f", splash.progress()));
    card.row("A(p)", Readout.number(now), Ink.AMBER);
    card.row("z at the stone", Readout.number(height(0)), Ink.BLUE);
    card.plot(
        "z(r) in its envelope, to R = " + Readout.number(wave.reach()),
        -top,
        top,
        -1,
        new Readout.Curve(envelope, 1, Ink.AMBER),
        new Readout.Curve(u -> -envelope.applyAsDouble(u), 1, Ink.AMBER),
        new Readout.Curve(u -> height(u * wave.reach()), 2, Ink.BLUE));
    card.plot(
        "A(p), from p = 0 to 1",
        0,
        1,
        splash.progress(),
        new Readout.Curve(wave.swell(), 2, Ink.AMBER));
  }

  private void drawNormals(Mesh mesh, Marks marks) {
    int side = (int) Math.round(Math.sqrt(mesh.vertexCount()));
    int stride = Math.max(1, Math.round((float) side / NORMALS_A_SIDE));
    for (int row = 0; row < side; row += stride) {
      for (int i = row * side; i < (row + 1) * side; i += stride) {
        PVector foot = act.lens.toWindow(mesh.x[i], mesh.y[i], mesh.z[i]);
        if (foot.z > 0.2f) {
          marks.arrow(
              foot,
              act.lens.toWindow(
                  mesh.x[i] + mesh.nx[i] / 8,
                  mesh.y[i] + mesh.ny[i] / 8,
                  mesh.z[i] + mesh.nz[i] / 8),
              1.5f,
              Ink.AMBER);
        }
      }
    }
  }
}
