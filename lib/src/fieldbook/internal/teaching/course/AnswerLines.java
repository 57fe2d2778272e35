package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the lines between "// answer" and "// end", which are the student's to write. */
final class AnswerLines {
  /**
   * The lines of the two marks, counted from 1.
   *
   * @param standIn what the teacher has put after "// starter:" between them
   */
  record Gap(int first, int last, String indent, List<String> standIn) {
    boolean holds(long line) {
      return line > first && line < last;
    }
  }

  static final String INVITATION = "// Your code goes here.";

  static final Pattern BEGIN = Pattern.compile("(?i)\\h*//\\h*answer\\h*(:.*)?");
  private static final Pattern END = Pattern.compile("(?i)\\h*//\\h*end(\\h+answer)?\\h*");
  private static final Pattern STAND_IN = Pattern.compile("(?i)\\h*//\\h*starter: ?(.*)");

  /** Such a mark would be passed over, and the answer handed out. */
  private static final Pattern AFTER_CODE = Pattern.compile("(?i).*[;{}]\\h*//\\h*answer\\h*");

  private AnswerLines() {}

  static boolean areIn(Sketch sketch) {
    return Source.of(sketch).stream().mapToInt(source -> in(source).size()).sum() > 0;
  }

  static List<Gap> in(Source source) {
    List<String> lines = source.text().lines().toList();
    List<Gap> gaps = new ArrayList<>();
    int open = 0;
    for (int number = 1; number <= lines.size(); number++) {
      String line = lines.get(number - 1);
      if (BEGIN.matcher(line).matches() && open > 0) {
        break;
      } else if (BEGIN.matcher(line).matches()) {
        open = number;
      } else if (AFTER_CODE.matcher(line).matches()) {
        throw new BadInput(source.name() + ":" + number + ": put '// answer' on a line of its own");
      } else if (open > 0 && END.matcher(line).matches()) {
        List<String> standIn =
            lines.subList(open, number).stream()
                .map(STAND_IN::matcher)
                .filter(Matcher::matches)
                .map(found -> found.group(1))
                .toList();
        gaps.add(new Gap(open, number, lines.get(open - 1).replaceFirst("//.*", ""), standIn));
        open = 0;
      }
    }
    if (open > 0) {
      throw new BadInput(
          source.name() + ":" + open + ": this '// answer' has no '// end' on a line of its own");
    }
    return gaps;
  }

  /**
   * The source's lines, each answer as one entry and then nulls, so that every other line keeps its
   * number.
   */
  static List<@Nullable String> cut(Source source, Function<Gap, List<String>> standIn) {
    List<@Nullable String> lines = new ArrayList<>(source.text().lines().toList());
    for (Gap gap : in(source)) {
      Collections.fill(lines.subList(gap.first() - 1, gap.last()), null);
      lines.set(
          gap.first() - 1,
          Stream.concat(Stream.of(INVITATION), standIn.apply(gap).stream())
              .map(line -> gap.indent() + line)
              .collect(Collectors.joining("\n")));
    }
    return lines;
  }

  static String join(List<@Nullable String> lines) {
    return lines.stream()
        .filter(Objects::nonNull)
        .map(line -> line + "\n")
        .collect(Collectors.joining());
  }
}
