package fieldbook.internal.teaching.course;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fieldbook.base.Picture;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.FileTrees;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.engine.files.Photos;
import fieldbook.internal.engine.files.ScratchFolder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.output.files.Json;
import fieldbook.internal.teaching.lesson.Lesson;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.imageio.ImageIO;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * A lesson as a teacher hands it out, once it has been unzipped. It is an ordinary lesson whose
 * exercises are starters. Beside it lie the results that the model answers gave. {@link
 * HandoutWriter} makes one.
 */
public final class Handout {
  private static final String MANIFEST = "handout.json";
  private static final int FORMAT = 1;

  private final Path folder;
  private final JsonNode manifest;

  private Handout(Path file) {
    folder = Folders.of(file);
    try {
      manifest = new ObjectMapper().readTree(file.toFile());
    } catch (IOException e) {
      throw damaged(file, e);
    }
    if (manifest.path("format").asInt() > FORMAT) {
      throw new BadInput(
          "this hand-out was made by a newer Fieldbook; install that version to play it");
    } else if (!manifest.path("lesson").isTextual()) {
      throw damaged(file, null);
    }
  }

  private static BadInput damaged(Path file, @Nullable Exception cause) {
    return new BadInput(
        "the hand-out is damaged: %s cannot be read; delete it, and open the zip again"
            .formatted(Folders.brief(file)),
        cause);
  }

  /** The hand-out that a lesson belongs to, if any. */
  public static Optional<Handout> of(Lesson lesson) {
    return Optional.of(lesson.file().resolveSibling(MANIFEST))
        .filter(Files::isRegularFile)
        .map(Handout::new)
        .filter(handout -> handout.lessonFile().endsWith(lesson.file().getFileName()));
  }

  /** Whether a path is a zip, or the folder that a hand-out has been unzipped into. */
  public static boolean isAt(Path path) {
    return AtomicFile.extension(path).equals("zip") || manifestIn(path).isPresent();
  }

  /** Unzipping may have put everything into one more folder. */
  private static Optional<Path> manifestIn(Path folder) {
    List<Path> entries = Folders.list(folder);
    return Stream.concat(Stream.of(folder), entries.stream().filter(any -> entries.size() == 1))
        .map(inner -> inner.resolve(MANIFEST))
        .filter(Files::isRegularFile)
        .findFirst();
  }

  /**
   * Returns the lesson's file. A zip is unpacked under {@code root}, into a folder that is the same
   * each time, so that what a student saves there is kept.
   */
  public static Path open(Path path, Path root) {
    if (Files.isDirectory(path)) {
      return in(path, path).lessonFile();
    }
    try (ScratchFolder draft = new ScratchFolder()) {
      long checksum = unzip(path, draft.folder);
      in(draft.folder, path); // Any other zip is refused before it leaves a file behind.
      String name = "%s-%08x".formatted(AtomicFile.stem(path), checksum);
      Path folder = root.resolve("data/handouts").resolve(name);
      for (Path file : FileTrees.files(draft.folder)) {
        Path kept = folder.resolve(draft.folder.relativize(file));
        if (!Files.exists(kept)) {
          FileTrees.copy(file, kept);
        }
      }
      return in(folder, path).lessonFile();
    }
  }

  /** Returns the zip's checksum, which tells one version of a hand-out from the next. */
  private static long unzip(Path path, Path folder) {
    try {
      new Unzipper().unzip(path, folder);
      return FileUtils.checksumCRC32(path.toFile());
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInput(
          Files.exists(path)
              ? path + " cannot be unzipped (" + e.getMessage() + "); download it again"
              : "there is no file " + path,
          e);
    }
  }

  /** {@code given} is what the user has named. */
  private static Handout in(Path folder, Path given) {
    return manifestIn(folder)
        .map(Handout::new)
        .orElseThrow(
            () ->
                new BadInput(
                    given
                        + " is not a hand-out; 'fieldbook lesson NAME --handout FILE' makes one"));
  }

  private Path lessonFile() {
    return folder.resolve(manifest.path("lesson").asText());
  }

  private List<String> texts(String key) {
    return StreamSupport.stream(manifest.path(key).spliterator(), false)
        .map(JsonNode::asText)
        .toList();
  }

  /** The sketch that the steps show unless they name another. */
  public Sketch sketch(Lesson lesson) {
    String name = manifest.path("sketch").asText();
    return name.isEmpty() ? Figure.blackboard() : StepSketch.find(lesson, name, false);
  }

  /** Whether a sketch is here only as a starter, so that a picture must stand for the real one. */
  boolean withholds(Sketch sketch) {
    return texts("starters").stream().map(folder::resolve).anyMatch(sketch.main()::equals);
  }

  /** What the model answers call of installed libraries. */
  List<String> libraryCalls() {
    return texts("libraryCalls");
  }

  static void writeManifest(
      Path folder, String lesson, String sketch, List<String> starters, Set<String> libraryCalls) {
    Map<String, Object> manifest = new LinkedHashMap<>();
    manifest.put("format", FORMAT);
    manifest.put("lesson", lesson);
    manifest.put("sketch", sketch);
    manifest.put("starters", starters);
    manifest.put("libraryCalls", libraryCalls);
    AtomicFile.write(
        folder.resolve(MANIFEST),
        out -> out.write(Json.text(manifest).getBytes(StandardCharsets.UTF_8)));
  }

  private static Path resultFile(Path folder, ExerciseCheck check, int run) {
    return folder.resolve("results").resolve(check.name + "-run-" + (run + 1));
  }

  static void writeResults(Path folder, ExerciseCheck check, Map<Probe, Outcome> outcomes) {
    for (int run = 0; run < check.probes.size(); run++) {
      Outcome outcome = outcomes.get(check.probes.get(run));
      if (outcome != null) {
        OutcomeFile.write(resultFile(folder, check, run), outcome);
      }
    }
  }

  /** The first run is always there. The others are there if they counted. */
  Map<Probe, Outcome> results(ExerciseCheck check) {
    Map<Probe, Outcome> outcomes = new LinkedHashMap<>();
    for (int run = 0; run < check.probes.size(); run++) {
      Path file = resultFile(folder, check, run);
      try {
        if (run == 0 || Files.exists(file)) {
          outcomes.put(check.probes.get(run), OutcomeFile.read(file));
        }
      } catch (IOException e) {
        throw damaged(file, e);
      }
    }
    return outcomes;
  }

  private static Path pictureFile(Path folder, Lesson lesson, Lesson.Step step) {
    return folder.resolve("results/step-" + (lesson.steps().indexOf(step) + 1) + ".png");
  }

  static void writePicture(Path folder, Lesson lesson, Lesson.Step step, Picture picture) {
    AtomicFile.write(
        pictureFile(folder, lesson, step), out -> ImageIO.write(Photos.view(picture), "png", out));
  }

  /** What a step's sketch draws with its answers in place. */
  Optional<Picture> picture(Lesson lesson, Lesson.Step step) {
    return Optional.of(pictureFile(folder, lesson, step)).filter(Files::exists).map(Photos::read);
  }
}
