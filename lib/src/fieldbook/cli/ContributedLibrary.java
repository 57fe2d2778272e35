package fieldbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.manual.ReferenceSite;
import fieldbook.internal.window.ui.Tool;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Lays Fieldbook out as a library for the Processing IDE, with each sketch as a .pde example. */
public final class ContributedLibrary {
  static final String NAME = "Fieldbook";

  /** The IDE brings Processing and JOGL, and disables a library that holds them again. */
  private static final Pattern NEEDED_JARS =
      Pattern.compile(
          "(jackson|commonmark|jlatexmath|asm-\\d|asm-tree|jsvg|rsyntaxtextarea|thumbnailator|imageio|common-|jspecify|JTransforms|JLargeArrays).*\\.jar");

  /** The IDE is the host there, so ours stays behind, with all that rests on it. */
  private static final Pattern LEFT_OUT =
      Pattern.compile(
          "(processing|META-INF|fieldbook/(cli|prebuilt|internal/(host|manual|editor|teaching/(course|confine))))/.*|[^/]*\\.class");

  /**
   * The IDE puts a library on the class path only if the sketch imports it, and an import of one
   * that is missing does not compile. Java also follows a jar's own class path, passing over what
   * is not there. These are where the Contribution Manager puts the two, as seen from our jar.
   */
  private static final String MANIFEST =
      """
      Manifest-Version: 1.0
      Class-Path: ../../peasycam/library/peasycam.jar\s
       ../../controlP5/library/controlP5.jar
      """;

  private ContributedLibrary() {}

  /** The build's step: writes the .zip, .pdex and .txt into the folder named. */
  public static void main(String[] args) throws IOException {
    Path target = Path.of(args[0]);
    Path staging = target.resolve("processing-library");
    FileTrees.remove(staging);
    layOut(staging.resolve(NAME));
    FileTrees.zip(staging, name -> true, target.resolve(NAME + ".zip"));
    FileTrees.copy(target.resolve(NAME + ".zip"), target.resolve(NAME + ".pdex"));
    FileTrees.copy(
        staging.resolve(NAME).resolve("library.properties"), target.resolve(NAME + ".txt"));
  }

  static void layOut(Path library) throws IOException {
    Path home = Folders.home();
    write(library.resolve("library.properties"), properties());
    for (String entry :
        System.getProperty(Relaunch.OWN_CLASS_PATH, System.getProperty("java.class.path"))
            .split(File.pathSeparator, -1)) {
      Path path = Path.of(entry);
      String name = String.valueOf(path.getFileName());
      if (NEEDED_JARS.matcher(name).matches()) {
        FileTrees.copy(path, library.resolve("library").resolve(name));
      } else if (Files.isDirectory(path.resolve("fieldbook"))) {
        writeJar(path, library);
      } else if (name.startsWith("fieldbook")) {
        try (FileSystem jar = FileSystems.newFileSystem(path)) {
          writeJar(jar.getPath("/"), library);
        }
      }
    }
    Sketchbook.bundled().forEach(sketch -> writeExample(sketch, library.resolve("examples")));
    Sketchbook.algorithms()
        .forEach(sketch -> writeExample(sketch, library.resolve("examples/Algorithms")));
    FileTrees.copy(home.resolve("lib/src/fieldbook"), library.resolve("src/fieldbook"));
    FileTrees.copy(home.resolve("LICENSE"), library.resolve("LICENSE"));
    FileTrees.copy(home.resolve("licenses"), library.resolve("licenses"));
    ReferenceSite.write(library.resolve("reference"));
  }

  private static void writeExample(Sketch sketch, Path examples) {
    Path data = Folders.home().resolve("data");
    String name = sketch.name();
    Path example = examples.resolve(name);
    String source = Source.read(sketch.main()).text();
    write(example.resolve(name + ".pde"), PdeWriter.convert(source));
    Folders.list(data.resolve("shaders")).stream()
        .filter(shader -> source.contains("\"" + shader.getFileName() + "\""))
        .forEach(
            shader ->
                FileTrees.copy(shader, example.resolve("data").resolve(shader.getFileName())));
    for (String part : List.of("presets/" + name, "lessons/" + name + ".md", "lessons/" + name)) {
      FileTrees.copy(data.resolve(part), example.resolve("data").resolve(part));
    }
  }

  private static void writeJar(Path classes, Path library) throws IOException {
    Path jar = library.resolve("library").resolve(NAME + ".jar");
    FileTrees.zip(classes, name -> !LEFT_OUT.matcher(name).matches(), jar);
    String tools = "META-INF/services/" + Tool.class.getName();
    try (FileSystem inside = FileSystems.newFileSystem(jar)) {
      Files.createDirectories(inside.getPath("META-INF/services"));
      Files.writeString(inside.getPath("META-INF/MANIFEST.MF"), MANIFEST);
      Files.write(
          inside.getPath(tools),
          Files.readAllLines(classes.resolve(tools)).stream()
              .filter(tool -> !LEFT_OUT.matcher(tool.replace('.', '/')).matches())
              .toList());
    }
  }

  private static String properties() {
    String pretty = Main.Version.number();
    int version =
        Arrays.stream(pretty.split("\\D+", -1))
            .limit(3)
            .mapToInt(Integer::parseInt)
            .reduce(0, (sum, part) -> sum * 100 + part);
    return String.join(
        "\n",
        "name=" + NAME,
        "authors=The Fieldbook contributors",
        "url=reference/index.html",
        "categories=3D,Simulation,Geometry",
        "sentence=Metaballs, light blobs, particles, ripples and marching cubes.",
        "paragraph=Fast fields and meshes, with a panel, an orbit camera and an inspector for teaching.",
        "version=" + version,
        "prettyVersion=" + pretty,
        "minRevision=1286",
        "maxRevision=0\n");
  }

  private static void write(Path file, String text) {
    AtomicFile.write(file, out -> out.write(text.getBytes(UTF_8)));
  }
}
