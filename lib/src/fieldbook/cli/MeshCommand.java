package fieldbook.cli;

import fieldbook.base.BadInput;
import fieldbook.base.Words;
import fieldbook.host.Offscreen;
import fieldbook.io.Json;
import fieldbook.io.MeshFile;
import fieldbook.mesh.Mesh;
import fieldbook.stage.run.Declarations;
import fieldbook.stage.run.RunOptions;
import java.nio.file.Path;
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
      description = ".obj, .stl, .ply or .glb")
  Path output = Path.of("");

  @Option(
      names = "--scale",
      paramLabel = "MM",
      description = "the length of the longest side, in millimetres")
  @Nullable String scale;

  @Option(names = "--every-frame", description = "as for render, at 30 frames a second")
  boolean everyFrame;

  @Option(names = "--stats", description = "print the frame's counters as JSON")
  boolean stats;

  @Override
  public void run() {
    MeshFile.format(output);
    double millimetres = scale == null ? 0 : SceneOptions.number("--scale", scale, 0.001, 1e6);
    try (Offscreen host = options.offscreen(RunOptions.Mode.BLIND)) {
      host.leadIn(30, everyFrame);
      host.drawAt(host.start());
      host.awaitThreads();
      Map<String, Object> figures = stats ? host.figures() : Map.of();
      Optional<Declarations> declared = host.loaded().declarations();
      Mesh mesh =
          declared
              .flatMap(Declarations::mesh)
              .orElseThrow(
                  () ->
                      new BadInput(
                          host.loaded().build.sketch().name()
                              + " shows no mesh; only what a sketch hands to stage.show(mesh) can be written"));
      if (scale == null) {
        MeshFile.write(mesh, output);
      } else {
        MeshFile.write(mesh, output, millimetres);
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
