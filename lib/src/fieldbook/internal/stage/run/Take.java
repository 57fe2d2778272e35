package fieldbook.internal.stage.run;

import fieldbook.internal.scene.settings.Change;
import java.util.ArrayList;
import java.util.List;

/**
 * The changes since the clock started, and how many of them have been made. The first holds how
 * everything stood at the start. A take outlives a reload.
 */
final class Take {
  /** With more values and balls than this, the older changes are merged in pairs. */
  static final int MOST_VALUES = 20_000;

  final List<Change> changes = new ArrayList<>();

  /** How many of the changes have been made. The rest are still to be replayed. */
  int made;

  /** Whether replaying the changes gives just what the window has. */
  boolean exact = true;

  /** Whether a new load has been asked for, because nothing else can take the fields back. */
  boolean reloading;

  private int weight;

  void start(List<Change> given) {
    changes.clear();
    changes.addAll(given);
    weigh();
    made = 0;
    exact = true;
  }

  private void weigh() {
    weight = changes.stream().skip(1).mapToInt(Change::weight).sum();
  }

  /** Adds a change that has just been made. Any that were still to come are dropped. */
  void add(Change change) {
    if (made < changes.size()) {
      changes.subList(made, changes.size()).clear();
      weigh();
    }
    int last = changes.size() - 1;
    if (last > 0
        && changes.get(last).time == change.time
        && changes.get(last).step == change.step) {
      // While the clock is paused, only the outcome counts.
      weight -= changes.get(last).weight();
      change = changes.remove(last).then(change);
    }
    changes.add(change);
    weight += last < 0 ? 0 : change.weight();
    while (weight > MOST_VALUES && changes.size() > 4) {
      thin();
    }
    made = changes.size();
  }

  /** Halves the older two thirds. Each pair's outcome stays, and its first moment is lost. */
  private void thin() {
    List<Change> kept = new ArrayList<>(changes.subList(0, 1));
    int at = 1;
    for (; at + 1 <= 2 * changes.size() / 3; at += 2) {
      kept.add(changes.get(at).then(changes.get(at + 1)));
    }
    kept.addAll(changes.subList(at, changes.size()));
    start(kept);
    exact = false;
  }

  /** The changes that have been made. */
  List<Change> past() {
    return List.copyOf(changes.subList(0, made));
  }
}
