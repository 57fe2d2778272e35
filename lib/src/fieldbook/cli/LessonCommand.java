package fieldbook.cli;

import fieldbook.base.BadInput;
import fieldbook.base.Limits;
import fieldbook.lesson.Lesson;
import fieldbook.lesson.LessonFile;
import fieldbook.lesson.LessonPlayer;
import fieldbook.stage.run.RunOptions;
import fieldbook.stage.run.Session;
import fieldbook.stage.ui.Workspace;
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
  Map<Path, Runnable> prepare(Session session) {
    RunOptions options = session.options;
    Path source =
        file != null
            ? file
            : options.roots().stream()
                .map(root -> root.resolve("data/lessons").resolve(options.sketch() + ".md"))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow(
                    () ->
                        new BadInput(
                            options.sketch()
                                + " has no lesson; write data/lessons/"
                                + options.sketch()
                                + ".md, as docs/teaching.md describes"));
    Lesson lesson = LessonFile.read(source);
    Limits.check("--step", step, 1, lesson.steps().size());
    LessonPlayer player = Workspace.of(session).tool(LessonPlayer.class).orElseThrow();
    player.start(lesson, step - 1);
    return Map.of(
        source,
        () -> {
          Lesson edited = LessonFile.read(source);
          Workspace.of(session).later(declared -> player.replace(edited));
        });
  }
}
