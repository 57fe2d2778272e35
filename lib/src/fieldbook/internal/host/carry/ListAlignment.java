package fieldbook.internal.host.carry;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds where each item of a list is after an edit. Each method returns, for each old item, its
 * index in the new list or {@link #GONE}.
 */
public final class ListAlignment {
  public static final int GONE = -1;

  /** Bounds the memory for two long lists that differ throughout. */
  private static final long LARGEST_TABLE = 16_000_000;

  private ListAlignment() {}

  /** Items that are unchanged: a longest common subsequence, and then unique items that moved. */
  public static int[] unchanged(List<?> old, List<?> fresh) {
    int[] places = inOrder(old, fresh);
    for (int i = 0; i < places.length; i++) {
      Object item = old.get(i);
      if (places[i] == GONE
          && Collections.frequency(old, item) == 1
          && Collections.frequency(fresh, item) == 1) {
        places[i] = fresh.indexOf(item);
      }
    }
    return places;
  }

  /** The same, and also items that were edited: those whose place is taken by as many new ones. */
  static int[] unchangedOrEdited(List<?> old, List<?> fresh) {
    int[] places = unchanged(old, fresh);
    int[] anchors = places.clone();
    for (int i = 0; i < places.length; i++) {
      if (anchors[i] == GONE) {
        int[] went = neighbours(anchors, i);
        int[] came = replacements(anchors, i, fresh.size());
        if (went.length == came.length) {
          int place = came[i - went[0]];
          places[i] = Arrays.stream(places).anyMatch(taken -> taken == place) ? GONE : place;
        }
      }
    }
    return places;
  }

  /** The unbroken run of old items that are gone, around one of them. */
  public static int[] neighbours(int[] places, int gone) {
    int first = gone;
    int end = gone;
    while (first > 0 && places[first - 1] == GONE) {
      first--;
    }
    while (end < places.length && places[end] == GONE) {
      end++;
    }
    return IntStream.range(first, end).toArray();
  }

  /** The new items that stand where that run stood. */
  public static int[] replacements(int[] places, int gone, int freshCount) {
    int[] run = neighbours(places, gone);
    int after = run[run.length - 1] + 1;
    return IntStream.range(
            run[0] == 0 ? 0 : places[run[0] - 1] + 1,
            after == places.length ? freshCount : places[after])
        .filter(index -> Arrays.stream(places).noneMatch(taken -> taken == index))
        .toArray();
  }

  /** A longest common subsequence. */
  public static int[] inOrder(List<?> old, List<?> fresh) {
    int[] places = new int[old.size()];
    Arrays.fill(places, GONE);
    int start = 0;
    int oldEnd = old.size();
    int freshEnd = fresh.size();
    for (; start < Math.min(oldEnd, freshEnd) && old.get(start).equals(fresh.get(start)); start++) {
      places[start] = start;
    }
    while (start < Math.min(oldEnd, freshEnd)
        && old.get(oldEnd - 1).equals(fresh.get(freshEnd - 1))) {
      places[--oldEnd] = --freshEnd;
    }
    int rows = oldEnd - start;
    int columns = freshEnd - start;
    if ((long) rows * columns > LARGEST_TABLE) {
      return places;
    }
    // common[i][j] is how many items the two have in common from i and from j onward.
    int[][] common = new int[rows + 1][columns + 1];
    for (int i = rows - 1; i >= 0; i--) {
      for (int j = columns - 1; j >= 0; j--) {
        common[i][j] =
            old.get(start + i).equals(fresh.get(start + j))
                ? common[i + 1][j + 1] + 1
                : Math.max(common[i + 1][j], common[i][j + 1]);
      }
    }
    int i = 0;
    int j = 0;
    while (i < rows && j < columns) {
      if (old.get(start + i).equals(fresh.get(start + j))) {
        places[start + i++] = start + j++;
      } else if (common[i + 1][j] >= common[i][j + 1]) {
        i++;
      } else {
        j++;
      }
    }
    return places;
  }
}
