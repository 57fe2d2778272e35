package fieldbook.internal.host.load;

import org.jspecify.annotations.Nullable;

/** Notices that memory is running out while there is still enough left to say so. */
final class HeapMonitor {
  /** Past this share Java does little but collect garbage, and the window hangs. */
  private static final double FULL = 0.9;

  private static final long MOST = Runtime.getRuntime().maxMemory();
  private static volatile byte @Nullable [] reserve;

  private HeapMonitor() {}

  /** Sets aside enough to build a message with. The collector frees only whole regions. */
  static void keepReserve() {
    if (reserve == null) {
      reserve = new byte[(int) Math.min(64 << 20, Math.max(2 << 20, MOST / 2048))];
    }
  }

  static void releaseReserve() {
    reserve = null;
  }

  static boolean isFull() {
    if (share() < (1 + FULL) / 2) {
      return false;
    }
    System.gc();
    return share() > FULL;
  }

  private static double share() {
    return (double) (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / MOST;
  }
}
