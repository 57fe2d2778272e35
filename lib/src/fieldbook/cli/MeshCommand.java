package fieldbook.cli;

import fieldbook.base.BadInput;
import fieldbook.base.Words;
import fieldbook.host.Offscreen;
import fieldbook.io.Json;
import fieldbook.io.MeshFile;
import fieldbook.mesh.Mesh;
import fieldbook.stage.Act;
import fieldbook.stage.Venue;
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
      description = ".obj, .stl, .ply or .glb")
  Path output = Path.of("");

  @Option(
      names = "--scale",
      paramLabel = "MM",
      description = "the length of the longest side, in millimetres")
  @Nullable String scale;

  @Option(names = "--stats", description = "print the frame's counters as JSON")
  boolean stats;

  @Override
  public void run() {
    MeshFile.format(output);
    double millimetres = scale == null ? 0 : SceneOptions.number("--scale", scale, 0.001, 1e6);
    try (Offscreen host = options.offscreen(Venue.Mode.BLIND)) {
      host.drawAt(host.start());
      Optional<Act> act = host.performer().act();
      Mesh mesh =
          act.flatMap(Act::mesh)
              .orElseThrow(
                  () ->
                      new BadInput(
                          host.performer().build.sketch().name()
                              + " shows no mesh; Blobs3D, Trails, Fountain and Ripple do"));
      if (scale == null) {
        MeshFile.write(mesh, output);
      } else {
        MeshFile.write(mesh, output, millimetres);
      }
      if (stats) {
        Map<String, Object> figures = new LinkedHashMap<>(act.orElseThrow().counters());
        figures.put("area", Words.round(mesh.area(), 7));
        figures.put("volume", Words.round(mesh.volume(), 7));
        System.out.println(Json.text(figures));
      }
    }
  }
}
