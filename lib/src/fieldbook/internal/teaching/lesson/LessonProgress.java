package fieldbook.internal.teaching.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.stage.run.Notices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** How far a student has got in a lesson. It is saved at each change, and goes by steps' titles. */
final class LessonProgress {
  private static final int FORMAT = 1;
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Path file;
  private final Notices notices;
  private final ObjectNode root;
  private boolean writable = true;

  LessonProgress(Lesson lesson, Path folder, Notices notices) {
    this.notices = notices;
    file = folder.resolve("data/progress").resolve(AtomicFile.stem(lesson.file()) + ".json");
    root = Files.exists(file) ? read() : JSON.createObjectNode();
    root.put("format", FORMAT);
  }

  /** A file that cannot be read is left as it is. */
  private ObjectNode read() {
    try {
      if (JSON.readTree(file.toFile()) instanceof ObjectNode saved
          && saved.path("format").asInt() == FORMAT) {
        return saved;
      }
    } catch (IOException e) {
      // It is reported below.
    }
    writable = false;
    notices.warn(
        Folders.brief(file)
            + " cannot be read, so progress is not kept; delete it to start afresh");
    return JSON.createObjectNode();
  }

  /** The step that last showed, from 0. */
  int bookmark(Lesson lesson) {
    List<String> titles = lesson.steps().stream().map(Lesson.Step::title).toList();
    int index = root.path("index").asInt();
    String title = root.path("step").asText();
    return index >= 0 && index < titles.size() && titles.get(index).equals(title)
        ? index
        : Math.max(0, titles.indexOf(title));
  }

  /** A lesson that has only been opened leaves no file. */
  void turnTo(Lesson lesson, int index) {
    if (index != bookmark(lesson)) {
      root.put("index", index).put("step", lesson.steps().get(index).title());
      save();
    }
  }

  /** Steps with one title are told apart by a number. */
  private static String name(Lesson lesson, int index) {
    String title = lesson.steps().get(index).title();
    long earlier =
        lesson.steps().stream().limit(index).filter(step -> step.title().equals(title)).count();
    return earlier == 0 ? title : title + " (" + (earlier + 1) + ")";
  }

  JsonNode get(Lesson lesson, int index, String key) {
    return root.path("steps").path(name(lesson, index)).path(key);
  }

  void put(Lesson lesson, int index, String key, Object value) {
    JsonNode now = JSON.valueToTree(value);
    if (!get(lesson, index, key).equals(now)) {
      child(child(root, "steps"), name(lesson, index)).set(key, now);
      save();
    }
  }

  private static ObjectNode child(ObjectNode parent, String name) {
    return parent.get(name) instanceof ObjectNode found ? found : parent.putObject(name);
  }

  private void save() {
    try {
      if (writable) {
        AtomicFile.write(file, out -> out.write((root.toPrettyString() + "\n").getBytes(UTF_8)));
      }
    } catch (Failure | BadInput e) {
      writable = false;
      notices.warn("progress is not kept: " + e.getMessage());
    }
  }
}
