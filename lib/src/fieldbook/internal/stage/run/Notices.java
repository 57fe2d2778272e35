package fieldbook.internal.stage.run;

import fieldbook.internal.controls.panel.Card;
import fieldbook.internal.controls.panel.CardPainter;
import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.engine.base.Words;
import fieldbook.internal.output.gl.Problem;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a window tells its user: passing remarks, and mistakes that stay until they are mended. */
public final class Notices {
  private static final long SHOWN_NANOS = 5_000_000_000L;

  private record Remark(String text, boolean warning, long since) {}

  /** Taken now, because System.err is silenced while the program is being interrupted. */
  private final PrintStream terminal = System.err;

  private final Map<String, Problem> problems = new ConcurrentSkipListMap<>();
  private volatile @Nullable Remark remark;

  /** Whether mistakes are kept from the audience, and go only to the terminal. */
  public boolean cardHidden;

  /** Whether this run repeats one whose warnings have been given. */
  public boolean repeating;

  /** Hears each remark while an editor is open. No remark or mistake shows on the picture then. */
  private volatile @Nullable Consumer<String> editor;

  public void setEditor(@Nullable Consumer<String> editor) {
    this.editor = editor;
  }

  public boolean isEditorOpen() {
    return editor != null;
  }

  private boolean isHidden() {
    return cardHidden || isEditorOpen();
  }

  public void say(String text) {
    Optional.ofNullable(editor).ifPresent(listener -> listener.accept(text));
    remark = new Remark(text, false, System.nanoTime());
    terminal.println(text);
  }

  public void warn(String text) {
    if (repeating) {
      return;
    }
    Remark last = remark;
    remark = new Remark(text, true, System.nanoTime());
    if (last == null || !last.text().equals(text)) {
      Optional.ofNullable(editor).ifPresent(listener -> listener.accept(text));
      terminal.println("fieldbook: warning: " + text);
    }
  }

  /** Warns of the things of one kind that the scene names, and that are not among these. */
  public void warnOfUnknown(String kind, Set<String> named, List<String> declared) {
    named.stream()
        .filter(name -> Words.find(name, declared).isEmpty())
        .limit(20)
        .forEach(name -> warn(Words.unknown(kind, name, declared)));
  }

  /** Runs something that the user asked for. If it is refused or fails, the show goes on. */
  public void guard(Runnable action) {
    try {
      action.run();
    } catch (BadInput | Failure e) {
      warn(String.valueOf(e.getMessage()));
    }
  }

  /** Sets or, with null, clears the mistake of one kind. */
  public void problem(String kind, @Nullable Problem problem) {
    if (problem == null) {
      problems.remove(kind);
    } else if (!problem.equals(problems.put(kind, problem))) {
      terminal.println(problem);
    }
  }

  public boolean showsCard() {
    return !isHidden() && !problems.isEmpty();
  }

  public Optional<Problem> problem() {
    return problems.values().stream().findFirst();
  }

  /** The remark, if there is one to show now. */
  public Card remarkCard(float room) {
    Remark now = remark;
    if (now == null
        || isHidden()
        || System.nanoTime() - now.since() > (now.warning() ? 2 : 1) * SHOWN_NANOS) {
      return Card.NONE;
    }
    int color = now.warning() ? CardPainter.AMBER : CardPainter.TEXT;
    return Card.text("remark", now.text(), CardPainter.BODY, color, Math.min(664, room));
  }

  /** The mistake, if there is one to show. It is opaque, as a sketch may never clear under it. */
  public Card problemCard(float room) {
    return problem().filter(any -> !isHidden()).map(one -> card(one, room)).orElse(Card.NONE);
  }

  private static Card card(Problem problem, float width) {
    List<String> lines =
        CardPainter.wrap(problem.message(), CardPainter.BODY, width - 32).stream()
            .limit(8)
            .toList();
    float top = problem.source().isEmpty() ? 48 : 84;
    float height = top + 20 * lines.size() + 4;
    return new Card(
        "problem",
        width,
        height,
        null,
        ink -> {
          ink.box(0, 0, width, height, 0, 0xff241016);
          ink.box(0, 0, 5, height, 0, CardPainter.AMBER);
          ink.text(
              CardPainter.fit(problem.place(), CardPainter.TITLE, width - 32),
              18,
              22,
              CardPainter.TITLE,
              CardPainter.AMBER);
          if (!problem.source().isEmpty()) {
            ink.box(18, 39, width - 32, 28, 4, 0xff0c0709);
            ink.text(
                CardPainter.fit(problem.source().replace('\t', ' '), CardPainter.CODE, width - 48),
                26,
                53,
                CardPainter.CODE,
                CardPainter.TEXT);
          }
          for (int i = 0; i < lines.size(); i++) {
            ink.text(lines.get(i), 18, top + 20 * i, CardPainter.BODY, CardPainter.TEXT);
          }
        });
  }
}
