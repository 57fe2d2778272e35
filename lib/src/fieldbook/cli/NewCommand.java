package fieldbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.compile.Sketchbook;
import fieldbook.internal.host.compile.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "new",
    description = "Make a sketch to edit, in the folder sketches/ of the current directory.")
final class NewCommand implements Runnable {
  private static final String STARTER =
      """
      import fieldbook.field.*;
      import fieldbook.paint.*;
      import fieldbook.param.*;
      import fieldbook.stage.*;
      import processing.core.*;

      /**
       * A sketch of my own.
       *
       * <p>Try: change the formula, save, and watch the window.
       */
      public class Starter extends PApplet {
        Stage stage = new Stage(this);
        Param threshold = stage.param("threshold", 1, 0.2f, 4).help("field strength at the edge");
        Choice<Look> look = stage.choice("look", Look.LAVA);

        Falloff formula = (d, r) -> sq(r / (d + 1));
        Balls balls = stage.balls(6);
        Painter painter = stage.painter();

        @Override
        public void settings() {
          size(960, 540);
        }

        @Override
        public void draw() {
          stage.show(painter.paint(balls.field(formula), threshold.get(), look.get()));
        }

        public static void main(String[] args) {
          PApplet.main(Starter.class, args);
        }
      }
      """;

  private static final String BLANK =
      """
      void setup() {
        size(640, 360);
      }

      void draw() {
        background(20);
      }
      """;

  @Parameters(
      paramLabel = "NAME",
      description = "the new sketch's name, which is also the name of its class")
  String name = "";

  @Option(names = "--from", paramLabel = "SKETCH", description = "start as a copy of this sketch")
  @Nullable String from;

  @Option(names = "--pde", description = "make a .pde folder, which the Processing IDE opens too")
  boolean pde;

  @Option(names = "--blank", description = "make a .pde folder with only setup() and draw()")
  boolean blank;

  @Override
  public void run() {
    make();
    System.err.println("To open it, type: fieldbook edit " + name);
  }

  void make() {
    if (blank && from != null) {
      throw new BadInput("a sketch can be --blank or a copy --from another, but not both");
    }
    if (!name.matches("[\\p{L}_][\\p{L}\\p{N}_]{0,99}")
        || (Builder.canCompile() && SourceVersion.isKeyword(name))) {
      throw new BadInput(
          Words.quote(name)
              + " cannot be a class's name; use letters and digits, as in MySketch, and no Java keyword");
    }
    Path sketches = Folders.here().resolve("sketches");
    Stream<String> taken =
        Stream.concat(
            Folders.list(sketches).stream().map(AtomicFile::stem),
            Sketchbook.in(Folders.home()).stream().map(Sketch::name));
    Words.find(name, taken.toList())
        .ifPresent(
            other -> {
              throw new BadInput(
                  "there is a sketch "
                      + other
                      + " already, and it stays as it is; choose another name");
            });
    Sketch original = from == null ? null : SceneOptions.resolve(from).sketch();
    boolean wasPde = blank || (original != null && Sketch.isPde(original.main()));
    boolean inFolder = pde || wasPde || (original != null && original.tabs());
    Path folder = inFolder ? sketches.resolve(name) : sketches;
    Sketch made = new Sketch(folder.resolve(name + (pde || wasPde ? ".pde" : ".java")), inFolder);
    List<Source> sources =
        blank ? List.of(new Source(made.main(), BLANK.getBytes(UTF_8))) : sources(original, made);
    refuseIfNameClashes(made, sources, original);
    if (original != null && inFolder && original.tabs()) {
      Stream.of("data", "code")
          .forEach(part -> FileTrees.copy(original.folder().resolve(part), folder.resolve(part)));
    }
    sources.forEach(source -> AtomicFile.write(source.file, out -> out.write(source.bytes())));
    System.out.println(Folders.brief(made.main()));
  }

  private List<Source> sources(@Nullable Sketch original, Sketch made) {
    List<Source> old =
        original == null
            ? List.of(new Source(Path.of("Starter.java"), STARTER.getBytes(UTF_8)))
            : Source.of(original);
    List<Source> sources = new ArrayList<>();
    for (Source source : old) {
      boolean main = sources.isEmpty();
      String oldName = Pattern.quote(AtomicFile.stem(old.get(0).file));
      // Only where it names the class: the same word may be in a comment or a string.
      String text =
          source
              .text()
              .replaceAll(
                  "(?<=class |new )"
                      + oldName
                      + "\\b|\\b"
                      + oldName
                      + "(?=\\.(class|this)\\b| \\w+ ?[=;,)])",
                  name);
      if (main && pde && !Sketch.isPde(source.file)) {
        text = PdeWriter.convert(text);
      }
      sources.add(
          new Source(
              main ? made.main() : made.folder().resolve(source.name()), text.getBytes(UTF_8)));
    }
    return sources;
  }

  /** A name such as Stage or String would hide the class that the sketch needs. */
  private void refuseIfNameClashes(Sketch made, List<Source> sources, @Nullable Sketch original) {
    if (!Builder.canCompile()
        || (original != null && Files.isDirectory(original.folder().resolve("code")))) {
      return;
    }
    try {
      Builder.compile(made, sources);
    } catch (SketchError clash) {
      if (original != null) {
        Builder.of(original); // If that fails too, the name is not to blame.
      }
      throw new BadInput(
          Words.quote(name)
              + " cannot be this sketch's class ("
              + clash.problem.message().lines().findFirst().orElse("")
              + "); choose another name",
          clash);
    }
  }
}
