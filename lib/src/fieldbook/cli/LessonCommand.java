package fieldbook.cli;

import fieldbook.internal.editor.LiveWindow;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.scene.settings.Scene;
import fieldbook.internal.stage.run.Session;
import fieldbook.internal.teaching.course.Figure;
import fieldbook.internal.teaching.course.Handout;
import fieldbook.internal.teaching.course.HandoutWriter;
import fieldbook.internal.teaching.course.HostedClassroom;
import fieldbook.internal.teaching.course.LessonPage;
import fieldbook.internal.teaching.lesson.Lesson;
import fieldbook.internal.teaching.lesson.LessonFile;
import fieldbook.internal.teaching.lesson.LessonPlayer;
import fieldbook.internal.window.ui.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "lesson", description = "Play a guided lesson. With no name, list the lessons.")
final class LessonCommand extends RunCommand {
  @Option(
      names = "--file",
      paramLabel = "FILE",
      description = "a lesson's Markdown file, in place of data/lessons/SKETCH.md")
  @Nullable Path file;

  @Option(
      names = "--step",
      paramLabel = "N",
      description = "start at this step, counted from 1, and not where you left off")
  @Nullable Integer step;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "write the lesson into this folder as a web page, and open no window")
  @Nullable Path output;

  @Option(names = "--no-answers", description = "leave the predictions' answers off the web page")
  boolean noAnswers;

  @Option(
      names = "--handout",
      paramLabel = "FILE",
      description = "write a .zip of the lesson for students, with no answers, and open no window")
  @Nullable Path handout;

  private final Map<Sketch, Process> apart = new HashMap<>();
  private @Nullable HostedClassroom classroom;

  @Override
  public Integer call() throws InterruptedException {
    if (options.target.isBlank() && file == null) {
      LessonTarget.printAll();
      return 0;
    }
    if (noAnswers && output == null) {
      throw new BadInput("--no-answers is for a web page; name its folder with -o DIR");
    }
    LessonTarget target =
        LessonTarget.of(options.target.isBlank() ? String.valueOf(file) : options.target, file);
    if (step != null) {
      target.step(step);
    }
    if (handout != null) {
      ProgressBar progressBar = new ProgressBar("recording the results");
      new HandoutWriter(target.lesson(), target.sketch(), Relaunch::warnOnce)
          .write(handout, progressBar::show);
      System.out.println(Folders.brief(handout));
      if (output == null) {
        return 0;
      }
    }
    if (output != null && Handout.of(target.lesson()).isPresent()) {
      throw new BadInput(
          "a hand-out has no answers to draw the pictures with; make the page from the lesson itself");
    } else if (output != null) {
      ProgressBar progressBar = new ProgressBar("drawing the steps");
      System.out.println(
          Folders.brief(
              new LessonPage(
                      target.lesson(),
                      target.sketch(),
                      !noAnswers,
                      one -> target.open(one, options),
                      Relaunch::warnOnce)
                  .write(output, progressBar::show)));
      return 0;
    }
    Sketch first =
        HostedClassroom.hasStage(target.sketch()) ? target.sketch() : Figure.blackboard();
    try {
      return open(
          new SceneOptions.Target(first, null, new Scene(first.name())),
          (session, window) -> play(target, session, window));
    } finally {
      Optional.ofNullable(classroom).ifPresent(HostedClassroom::close);
    }
  }

  private void play(LessonTarget target, Session session, LiveWindow window) {
    session.windowResources().setPresenting(true);
    LessonPlayer player = Workspace.of(session).tool(LessonPlayer.class).orElseThrow();
    classroom = new HostedClassroom(target.sketch(), session, window, this::runApart);
    player.start(
        target.lesson(),
        step == null ? OptionalInt.empty() : OptionalInt.of(step - 1),
        session,
        classroom);
    Path source = target.lesson().file();
    window
        .watcher()
        .watchFile(
            source,
            () -> {
              Lesson edited = LessonFile.read(source);
              HostedClassroom.verify(edited, target.sketch()).forEach(session.notices()::warn);
              player.replace(edited);
            });
  }

  /** A sketch whose window is still open does not get another. */
  private void runApart(Sketch sketch) {
    apart.values().removeIf(process -> !process.isAlive());
    try {
      if (!apart.containsKey(sketch)) {
        List<String> args = List.of("run", sketch.main().toString());
        apart.put(sketch, Relaunch.command(List.of(), args).start());
      }
    } catch (IOException e) {
      throw new Failure("cannot start " + sketch.name() + ": " + AtomicFile.reason(e), e);
    }
  }
}
