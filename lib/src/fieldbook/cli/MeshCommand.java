package fieldbook.cli;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.mesh.CheckedMesh;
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
import java.util.TreeMap;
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
      description = ".obj, .stl, .ply or .glb")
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
          "ready for a slicer: the longest side so long, z up, standing on z = 0, and no crumbs")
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
          "--print writes .stl, .obj or .ply; a GLB has y up by its definition, so give it --scale");
    }
    double millimetres =
        print != null
            ? Words.parse("--print", print, 0.001, 1e6)
            : scale == null ? 0 : Words.parse("--scale", scale, 0.001, 1e6);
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
          CheckedMesh.of(shown, print != null ? millimetres : 0, host.session().workers());
      checked.notes().forEach(System.err::println);
      Mesh mesh = checked.mesh();
      if (mesh != shown) {
        figures.put("triangles", mesh.triangleCount());
        figures.put("vertices", mesh.vertexCount());
      }
      if (print != null) {
        PrintableMesh printable = PrintableMesh.of(mesh, millimetres);
        mesh = printable.mesh();
        MeshWriter.write(printable, output);
        System.err.println(printable.report());
        figures.putAll(
            Map.of(
                "size",
                printable.size(),
                "triangles",
                mesh.triangleCount(),
                "vertices",
                mesh.vertexCount()));
        figures.putAll(
            new TreeMap<>(
                Map.of(
                    "parts",
                    printable.parts(),
                    "cavities",
                    printable.cavities(),
                    "crumbs",
                    printable.crumbs())));
      } else if (scale == null) {
        MeshWriter.write(mesh, output);
        if (format.equals("stl")) {
          System.err.println(
              "A slicer will take this for "
                  + Words.number(mesh.bounds().longestSide(), 2)
                  + " mm across, lying on its back; --print MM readies it for printing.");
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
