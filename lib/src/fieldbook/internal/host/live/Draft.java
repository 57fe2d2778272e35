package fieldbook.internal.host.live;

import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.load.DraggedNumber;
import fieldbook.internal.host.run.Reloader;
import fieldbook.internal.stage.run.Notices;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A sketch's source as the window shows and runs it: what is saved, and the numbers that have been
 * dragged since. The window's thread edits it, and the watcher's compiles it.
 */
public final class Draft {
  private final Reloader reloader;
  private volatile Sketch sketch;
  private final Deque<List<Source>> undone = new ArrayDeque<>();
  private final Deque<List<Source>> earlier = new ArrayDeque<>();
  private List<Source> saved;
  private List<Source> shown;

  /**
   * While a number is dragged: the source that asks {@link DraggedNumber} for it, until that is
   * compiled.
   */
  private @Nullable List<Source> askingSources;

  private @Nullable Build asking;
  private boolean stale;
  private long drags;

  public Draft(Reloader reloader, Build first) {
    this.reloader = reloader;
    sketch = first.sketch();
    saved = first.sources();
    shown = saved;
  }

  public synchronized List<Source> shown() {
    return shown;
  }

  public synchronized List<Source> saved() {
    return saved;
  }

  /** Sources that have just been saved, with the dragged numbers that the save left alone. */
  synchronized List<Source> withDrags(List<Source> sources) {
    return DragMerge.of(saved, shown, sources);
  }

  /** Takes up a save. {@code compiled} is what {@link #withDrags} made of it a moment ago. */
  synchronized void adopt(List<Source> sources, Build compiled) {
    for (Deque<List<Source>> history : List.of(earlier, undone)) {
      List<List<Source>> merged =
          history.stream().map(version -> DragMerge.of(saved, version, sources)).toList();
      history.clear();
      history.addAll(merged);
    }
    shown = withDrags(sources);
    saved = sources;
    endDrag();
    stale = !compiled.isFrom(shown);
  }

  synchronized void turnTo(Build other) {
    sketch = other.sketch();
    saved = other.sources();
    shown = saved;
    earlier.clear();
    undone.clear();
    endDrag();
    stale = false;
  }

  /** Begins to drag a number, for which {@code askingSources} ask in its place. */
  public synchronized void beginDrag(List<Source> askingSources, double value) {
    earlier.push(shown);
    undone.clear();
    DraggedNumber.begin(value);
    this.askingSources = askingSources;
  }

  /** {@code looping} is whether the sketch will draw another frame of its own accord. */
  public synchronized void drag(List<Source> sources, double value, boolean looping) {
    shown = sources;
    boolean live = DraggedNumber.set(value) && looping;
    if (asking == null) {
      stale = askingSources == null; // Java needs a constant there, so each value is compiled.
    } else if (!live) {
      reloader.offer(asking, false);
    }
  }

  public synchronized void endDrag() {
    drags++;
    askingSources = null;
    asking = null;
    stale = true;
  }

  /**
   * Takes back the last drag, or with {@code redo} the last undo. Returns false if there is none.
   */
  public synchronized boolean undo(boolean redo) {
    Deque<List<Source>> from = redo ? undone : earlier;
    if (from.isEmpty()) {
      return false;
    }
    (redo ? earlier : undone).push(shown);
    shown = from.pop();
    endDrag();
    return true;
  }

  /** Compiles whatever is waiting, and offers it to the window. */
  void compile(Notices notices) {
    List<Source> sources;
    boolean asks;
    long drag;
    synchronized (this) {
      if (askingSources == null && !stale) {
        return;
      }
      asks = askingSources != null;
      sources = Objects.requireNonNullElse(askingSources, shown);
      drag = drags;
      stale = false;
    }
    Build build = null;
    try {
      build = Builder.compile(sketch, sources);
      notices.problem(Watcher.KIND, null);
    } catch (SketchError mistake) {
      notices.problem(Watcher.KIND, asks ? null : mistake.problem);
    }
    synchronized (this) {
      if (asks && drag == drags) {
        askingSources = null;
        asking = build;
        stale = build == null;
      }
      if (build != null && drag == drags) {
        reloader.offer(build, false);
      }
    }
  }
}
