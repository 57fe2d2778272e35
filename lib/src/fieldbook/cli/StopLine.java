package fieldbook.cli;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.engine.files.AtomicFile;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.load.LineCounter;
import fieldbook.internal.host.run.Offscreen;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The line that {@code render --upto} stops before. {@code tab} is empty for the first. */
record StopLine(String tab, int line, long count) {
  static StopLine parse(String text) {
    Matcher parts =
        Pattern.compile("(?:(.+):)?([1-9]\\d{0,5}):([1-9]\\d{0,17})").matcher(text.strip());
    if (!parts.matches()) {
      throw new BadInput(
          "--upto takes [TAB:]LINE:COUNT, each counted from 1, such as 24:100, not "
              + Words.quote(text));
    }
    return new StopLine(
        Objects.requireNonNullElse(parts.group(1), ""),
        Integer.parseInt(parts.group(2)),
        Long.parseLong(parts.group(3)));
  }

  Offscreen.Stopped reach(Offscreen host, double time) {
    List<Source> sources = host.loaded().build.sources();
    List<String> names =
        sources.stream()
            .map(source -> tab.contains(".") ? source.name() : AtomicFile.stem(source.file))
            .toList();
    int source = tab.isEmpty() ? 0 : names.indexOf(Words.pick("tab", tab, names));
    Offscreen.Stopped stopped = host.stopAt(time, LineCounter.place(source, line), count);
    if (stopped.variables().isEmpty()) {
      throw new BadInput(
          "line "
              + line
              + " of "
              + sources.get(source).name()
              + " is reached "
              + stopped.count()
              + (stopped.count() == 1 ? " time" : " times")
              + " in this frame's draw(), not "
              + count);
    }
    return stopped;
  }
}
