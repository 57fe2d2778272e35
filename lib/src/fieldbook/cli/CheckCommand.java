package fieldbook.cli;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.engine.files.Folders;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.teaching.course.Marking;
import fieldbook.internal.teaching.course.MarksPage;
import fieldbook.internal.teaching.lesson.Lesson;
import fieldbook.internal.teaching.lesson.LessonFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description =
        "Mark students' sketches against a lesson's exercises. Their code cannot touch your files.")
final class CheckCommand implements Callable<Integer> {
  /** Without it, Excel does not take the file for UTF-8, and garbles accented names. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  @Option(
      names = "--lesson",
      required = true,
      paramLabel = "FILE-OR-NAME",
      description = "the lesson's Markdown file, or its name")
  String lesson = "";

  @Parameters(
      paramLabel = "HAND-IN",
      arity = "1..*",
      description = "a file, a sketch folder, or a folder or zip of them")
  List<String> handIns = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "a .csv file for the marks, or an .html page that shows the class at a glance")
  @Nullable Path output;

  private int done;

  @Override
  public Integer call() throws IOException {
    Lesson read = LessonFile.read(LessonTarget.file(lesson));
    if (output == null) {
      Marking.writeCsv(mark(read, false).rows(), System.out);
      return 0;
    }
    boolean page = AtomicFile.extension(output).matches("html?");
    if (!page && !AtomicFile.extension(output).equals("csv")) {
      throw new BadInput("the marks go into a .csv or an .html file, not " + output);
    }
    try (AtomicFile file = new AtomicFile(output)) {
      Marking.Marks marks = mark(read, page);
      file.fill(
          out -> {
            if (page) {
              out.write(MarksPage.of(marks).getBytes(StandardCharsets.UTF_8));
            } else {
              out.write(BYTE_ORDER_MARK.getBytes(StandardCharsets.UTF_8));
              Marking.writeCsv(marks.rows(), out);
            }
          });
      file.finish();
    }
    return 0;
  }

  private Marking.Marks mark(Lesson read, boolean withPictures) {
    if (!Builder.canCompile()) {
      throw new Failure(
          "marking needs a JDK, and this Java has no compiler; install a JDK, version 17 or later");
    }
    return Marking.of(read, handIns, this::isOutput, withPictures, this::tell);
  }

  private boolean isOutput(String name) {
    return output != null && Folders.brief(output).equals(Folders.brief(Path.of(name)));
  }

  private synchronized void tell(Marking.Row row, int count) {
    System.err.printf(
        "%d of %d  %-16s  %s%n",
        ++done, count, Words.of(row.verdict().kind()), printable(row.file()));
  }

  private static String printable(String text) {
    return text.replaceAll("\\p{Cntrl}", " ");
  }
}
