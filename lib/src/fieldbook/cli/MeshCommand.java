package fieldbook.cli;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.mesh.CheckedMesh;
import fieldbook.internal.engine.mesh.PrintReport;
import fieldbook.internal.engine.mesh.PrintSize;
import fieldbook.internal.engine.mesh.PrintableMesh;
import fieldbook.internal.host.run.Offscreen;
import fieldbook.internal.output.files.Json;
import fieldbook.internal.output.files.MeshWriter;
import fieldbook.internal.stage.run.LoadContext;
import fieldbook.internal.stage.run.RunOptions;
import fieldbook.mesh.Mesh;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "mesh", description = "Write the sketch's mesh. Needs no display.")
final class MeshCommand implements Runnable {
  @Mixin SceneOptions options = new SceneOptions();

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = ".obj, .stl, .ply, .glb or .3mf")
  Path output = Path.of("");

  @Option(
      names = "--scale",
      paramLabel = "MM",
      description = "the length of the longest side, in millimetres")
  @Nullable String scale;

  @Option(
      names = "--print",
      paramLabel = "MM",
      description =
          "ready for a slicer: z up, standing on z = 0, and no crumbs. Give the length of the"
              + " longest side, or 'actual' if the sketch's units are millimetres")
  @Nullable String print;

  @Option(names = "--every-frame", description = "as for render, at 30 frames a second")
  boolean everyFrame;

  @Option(names = "--stats", description = "print the frame's counters as JSON")
  boolean stats;

  @Override
  public void run() {
    String format = MeshWriter.format(output);
    if (print != null && scale != null) {
      throw new BadInput("--print sets the size too; leave out --scale");
    } else if (print != null && format.equals("glb")) {
      throw new BadInput(
          "--print writes .3mf, .stl, .obj or .ply; a GLB has y up by its definition, so give it --scale");
    }
    PrintSize size = print == null ? null : PrintSize.parse("--print", print);
    double millimetres = scale == null ? 0 : Words.parse("--scale", scale, 0.001, 1e6);
    try (Offscreen host = options.offscreen(RunOptions.Mode.BLIND)) {
      if (host.session().sceneState().scene().time == null) {
        LoopStart.start(host);
      }
      host.leadIn(30, everyFrame);
      host.drawAt(host.start());
      host.awaitThreads();
      Map<String, Object> figures = new LinkedHashMap<>(stats ? host.figures() : Map.of());
      Optional<LoadContext> context = host.loaded().context();
      Mesh shown =
          context
              .flatMap(made -> made.frame().mesh())
              .orElseThrow(
                  () ->
                      new BadInput(
                          host.loaded().build.sketch().name()
                              + " shows no mesh; only what a sketch hands to stage.show(mesh) can be written"));
      CheckedMesh checked =
          size == null
              ? CheckedMesh.of(shown, 0, host.session().workers())
              : CheckedMesh.forPrinting(shown, size, host.session().workers());
      checked.notes().forEach(System.err::println);
      Mesh mesh = checked.mesh();
      if (mesh != shown) {
        figures.put("triangles", mesh.triangleCount());
        figures.put("vertices", mesh.vertexCount());
      }
      if (size != null) {
        PrintableMesh printable = PrintableMesh.of(mesh, size);
        mesh = printable.mesh();
        MeshWriter.write(printable, output);
        PrintReport report = PrintReport.of(printable);
        System.err.println(report.text());
        figures.putAll(report.figures());
      } else if (scale == null) {
        MeshWriter.write(mesh, output);
        if (format.equals("stl")) {
          System.err.println(
              "A slicer will take this for "
                  + Words.number(mesh.bounds().longestSide(), 2)
                  + " mm across, lying on its back; --print MM or --print actual readies it for printing.");
        }
      } else {
        MeshWriter.write(mesh, output, millimetres);
      }
      if (stats) {
        double zoom = scale == null ? 1 : millimetres / mesh.bounds().longestSide();
        figures.put("area", Words.round(mesh.area() * zoom * zoom, 7));
        figures.put("volume", Words.round(mesh.volume() * zoom * zoom * zoom, 7));
        System.out.println(Json.text(figures));
      }
    }
  }
}
