package fieldbook.cli;

import fieldbook.base.BadInput;
import fieldbook.base.Limits;
import fieldbook.lesson.Lesson;
import fieldbook.lesson.LessonFile;
import fieldbook.lesson.LessonPlayer;
import fieldbook.stage.Backstage;
import fieldbook.stage.Venue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "lesson",
    description = "Play a sketch's guided lesson. The arrow keys or a clicker turn its steps.")
final class LessonCommand extends RunCommand {
  @Option(
      names = "--file",
      paramLabel = "FILE",
      description = "a lesson's Markdown file, in place of data/lessons/SKETCH.md")
  @Nullable Path file;

  @Option(names = "--step", paramLabel = "N", description = "start at this step, counted from 1")
  int step = 1;

  @Override
  Map<Path, Runnable> prepare(Backstage backstage) {
    Venue venue = backstage.venue;
    Path source =
        file != null
            ? file
            : venue.roots().stream()
                .map(root -> root.resolve("data/lessons").resolve(venue.sketch() + ".md"))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow(
                    () ->
                        new BadInput(
                            venue.sketch()
                                + " has no lesson; write data/lessons/"
                                + venue.sketch()
                                + ".md, as docs/teaching.md describes"));
    Lesson lesson = LessonFile.read(source);
    Limits.check("--step", step, 1, lesson.steps().size());
    LessonPlayer player = backstage.tool(LessonPlayer.class).orElseThrow();
    player.start(lesson, step - 1);
    return Map.of(
        source,
        () -> {
          Lesson edited = LessonFile.read(source);
          backstage.later(act -> player.replace(edited));
        });
  }
}
