package fieldbook.internal.host.live;

import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.load.DraggedNumber;
import fieldbook.internal.host.run.Reloader;
import fieldbook.internal.output.gl.Problem;
import fieldbook.internal.stage.run.Notices;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A sketch's source as the window shows and runs it: what is saved, and the numbers that have been
 * dragged since. The window's thread edits it, and the watcher's compiles it.
 */
public final class WorkingCopy {
  /** An editor that has taken the text over. Any thread may call it. */
  public interface Holder {
    /** A drag in the sketch's window, or its undo, has changed the text. */
    void dragged(List<Source> sources);

    /** K has written the text, with the panel's values, into the files. */
    void kept();

    /** Some text has been compiled. The mistake is null if there is none. */
    void compiled(List<Source> sources, @Nullable Problem mistake);

    /** The window has turned to another sketch. */
    void dismissed();
  }

  private volatile @Nullable Holder holder;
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

  public WorkingCopy(Reloader reloader, Build first) {
    this.reloader = reloader;
    sketch = first.sketch();
    saved = first.sources();
    shown = saved;
  }

  public Sketch sketch() {
    return sketch;
  }

  /** From now on the text comes from an editor, which also looks after the files. */
  public void hold(Holder editor) {
    holder = editor;
  }

  boolean isHeld() {
    return holder != null;
  }

  /** Goes back to what the files hold. */
  public synchronized void release() {
    if (holder != null) {
      holder = null;
      type(saved);
    }
  }

  /** Runs text that has been typed. The editor has an undo of its own. */
  public synchronized void type(List<Source> sources) {
    shown = sources;
    earlier.clear();
    undone.clear();
    stopDragging();
  }

  /** Hears from the editor what the files hold now. */
  public synchronized void noteSaved(List<Source> sources) {
    saved = sources;
  }

  void noteKept() {
    Optional.ofNullable(holder).ifPresent(Holder::kept);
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
    Optional.ofNullable(holder).ifPresent(Holder::dismissed);
    holder = null;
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
    stopDragging();
    Optional.ofNullable(holder).ifPresent(editor -> editor.dragged(shown));
  }

  private void stopDragging() {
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
    Problem problem = null;
    try {
      build = Builder.compile(sketch, sources);
    } catch (SketchError mistake) {
      problem = asks ? null : mistake.problem;
    }
    synchronized (this) {
      if (drag != drags) {
        return; // Newer text has come meanwhile, perhaps another sketch's.
      }
      // What is half typed is no news for the terminal or the audience.
      Holder editor = holder;
      notices.problem(Watcher.KIND, editor == null ? problem : null);
      if (asks) {
        askingSources = null;
        asking = build;
        stale = build == null;
      } else if (editor != null) {
        editor.compiled(sources, problem);
      }
      if (build != null) {
        reloader.offer(build, editor != null && !asks);
      }
    }
  }
}
