package fieldbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.manual.ApiReader;
import fieldbook.internal.manual.Example;
import fieldbook.internal.manual.ReferenceEntry;
import fieldbook.internal.manual.ReferencePages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import net.coobird.thumbnailator.Thumbnails;

/** Brings the pages and the pictures of docs/reference up to date, for its script make. */
public final class Reference {
  /** Lists the checksum of the code that each picture was drawn from. */
  static final String DRAWN_FROM = "pictures/checksums.txt";

  private static final int PICTURE_WIDTH = 320;

  /** Opens the inspector, which no ordinary picture holds. */
  private static final String INSPECTING = "## Inspect\n<!--\nshow: inspector\n-->\n";

  private Reference() {}

  public static void main(String[] args) throws IOException {
    ApiReader api = new ApiReader(Folders.home().resolve("lib/src"));
    api.types()
        .forEach(
            type -> type.undocumented().forEach(gap -> System.err.println("no Javadoc: " + gap)));
    Path folder = ReferenceEntry.folder();
    List<Example> examples = Example.all(Folders.of(folder), api.types());
    Map<String, String> pages = new ReferencePages(api, examples).all();
    for (Path old : FileTrees.files(folder)) {
      boolean wanted = examples.stream().anyMatch(example -> old.endsWith(example.picture()));
      if (AtomicFile.extension(old).matches("md|jpg") && !wanted) {
        Files.delete(old);
      }
    }
    pages.forEach(
        (name, text) ->
            AtomicFile.write(folder.resolve(name), out -> out.write(text.getBytes(UTF_8))));
    drawChanged(examples, folder);
    Runtime.getRuntime().halt(0);
  }

  private static void drawChanged(List<Example> examples, Path folder) throws IOException {
    Path list = folder.resolve(DRAWN_FROM);
    Set<String> drawn = new TreeSet<>(Files.exists(list) ? Files.readAllLines(list) : List.of());
    drawn.retainAll(examples.stream().map(Reference::line).toList());
    Path scratch = Files.createTempDirectory("fieldbook");
    try {
      for (Example example : examples) {
        Path picture = folder.resolve(example.picture());
        if ((!drawn.contains(line(example)) || !Files.exists(picture))
            && draw(example, scratch, picture)) {
          drawn.add(line(example));
        }
      }
    } finally {
      Files.write(list, drawn);
      FileTrees.remove(scratch);
    }
  }

  static String line(Example example) {
    return example.name() + " " + example.checksum();
  }

  private static boolean draw(Example example, Path scratch, Path picture) throws IOException {
    System.err.println("drawing " + example.name());
    Path sketch = Files.writeString(scratch.resolve("Example.pde"), example.code());
    Path png = scratch.resolve("example.png");
    List<String> command =
        new ArrayList<>(List.of("render", sketch.toString(), "-o", png.toString()));
    boolean inspected = example.code().contains("void inspect(");
    if (inspected) {
      Path lesson = Files.writeString(scratch.resolve("lesson.md"), INSPECTING);
      command.addAll(List.of("--file", lesson.toString(), "--step", "1", "--size", "480x270"));
    }
    if (Main.execute(command.toArray(String[]::new)) != 0) {
      return false;
    }
    boolean large = inspected || example.name().startsWith("tutorial");
    Files.createDirectories(Folders.of(picture));
    Thumbnails.of(png.toFile())
        .width(large ? 3 * PICTURE_WIDTH / 2 : PICTURE_WIDTH)
        .outputQuality(0.85)
        .toFile(picture.toFile());
    return true;
  }
}
