package fieldbook.internal.host.live;

import fieldbook.internal.engine.files.FileStamp;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.Builder;
import fieldbook.internal.host.compile.Sketch;
import fieldbook.internal.host.compile.SketchError;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.host.load.RunConfig;
import fieldbook.internal.host.run.Reloader;
import fieldbook.internal.output.gl.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/**
 * Watches a running sketch's files, and hands the window a new build whenever they change.
 *
 * <p>It looks at a handful of files many times a second. That needs no help from the system, and
 * treats a save by rename, a deleted file and a network drive like any other save.
 */
public final class Watcher implements AutoCloseable {
  static final String KIND = "compiling";

  private static final long LOOK_NANOS = 25_000_000;

  /** A change is looked at again after this long. */
  private static final long SECOND_LOOK_NANOS = 5_000_000;

  /** A file that does not compile may be only half written, so it gets this long to be finished. */
  private static final long GRACE_NANOS = 150_000_000;

  /** The first look is left until the sketch's first frame is likely to be done. */
  private static final long FIRST_FRAME_NANOS = 400_000_000;

  /** In looks. With no core to spare, the sketch has its first second to itself. */
  private static final int FIRST_WARM_UP = Runtime.getRuntime().availableProcessors() > 2 ? 1 : 29;

  /**
   * The looks after the first warm-up at which there is one. The first two gain the most. More
   * would make a later save a little quicker, but the sketch slower for many seconds.
   */
  private static final Set<Integer> WARM_UPS = Set.of(0, 1, 21, 41, 61, 81, 101, 121);

  private final Reloader reloader;
  private final RunConfig config;
  private volatile Sketch sketch;
  private final WorkingCopy workingCopy;
  private final Map<Path, Runnable> others = new ConcurrentHashMap<>();
  private final Map<Path, List<Object>> stamps = new HashMap<>();
  private volatile Build build;
  private volatile boolean closed;

  public Watcher(Reloader reloader, RunConfig config, Build first, WorkingCopy workingCopy) {
    this.workingCopy = workingCopy;
    this.reloader = reloader;
    this.config = config;
    this.sketch = first.sketch();
    this.build = first;
  }

  /** Also runs {@code onSave}, on the watcher's thread, whenever this file is saved. */
  public void watchFile(Path file, Runnable onSave) {
    stamps.put(file, FileStamp.of(List.of(file)));
    others.put(file, onSave);
  }

  public Sketch sketch() {
    return sketch;
  }

  public WorkingCopy workingCopy() {
    return workingCopy;
  }

  /** Has the window run another sketch, and watches that. */
  public void turnTo(Build other) {
    build = other;
    sketch = other.sketch();
    config.session.turnTo(sketch.name(), sketch.folder());
    config.session.notices().problem(KIND, null);
    workingCopy.turnTo(other);
    reloader.offer(other, false);
  }

  public void start() {
    Thread thread = new Thread(this::watchOn, "fieldbook-watcher");
    thread.setDaemon(true);
    thread.start();
  }

  private void watchOn() {
    LockSupport.parkNanos(FIRST_FRAME_NANOS);
    while (!closed) {
      try {
        watch();
      } catch (OutOfMemoryError e) {
        // The sketch has taken it all, and the host is about to free it.
      }
    }
  }

  private void watch() {
    List<Object> seen = List.of();
    List<Object> glimpsed = List.of();
    Sketch watched = sketch;
    for (int look = 0; !closed && watched.equals(sketch); look++) {
      LockSupport.parkNanos(glimpsed.equals(seen) ? LOOK_NANOS : SECOND_LOOK_NANOS);
      List<Object> now = FileStamp.of(watched.files());
      if (!now.equals(seen)) {
        // An editor empties a file before it writes, so a change must stand for one look.
        if (now.equals(glimpsed)) {
          reload(now, seen.isEmpty());
          seen = now;
        }
        glimpsed = now;
      } else if (WARM_UPS.contains(look - FIRST_WARM_UP)) {
        warmUp();
      }
      others.forEach(
          (file, onSave) -> {
            if (wasSaved(file)) {
              config.session.notices().guard(onSave);
            }
          });
      config.data.firstStamps().forEach(stamps::putIfAbsent);
      config.data.files().stream().filter(this::wasSaved).forEach(reloader::dataSaved);
      workingCopy.compile(config.session.notices());
    }
  }

  /** The compiler is several times slower until it has run a few times. */
  private void warmUp() {
    Build sound = build;
    if (Builder.canCompile() && !sound.classes().isEmpty()) {
      Builder.compile(sound.sketch(), sound.sources());
    }
  }

  private void reload(List<Object> stamp, boolean firstLook) {
    if (workingCopy.isHeld()) {
      return;
    }
    try {
      List<Source> sources = Source.of(sketch);
      if (firstLook && build.isFrom(sources)) {
        return;
      }
      if (sources.get(0).text().isBlank()) {
        // Processing would take it for a sketch, and open a blank window of another size.
        throw new SketchError(new Problem(sources.get(0).name(), 0, "", "the file is empty"));
      }
      List<Source> shown = workingCopy.withDrags(sources);
      build =
          build.isFrom(shown)
              ? new Build(sketch, shown, build.classes(), build.headerLines(), build.bundled())
              : Builder.compile(sketch, shown);
      if (stamp.equals(FileStamp.of(sketch.files()))) {
        config.session.notices().problem(KIND, null);
        workingCopy.adopt(sources, build);
        reloader.offer(build, true);
      }
    } catch (SketchError mistake) {
      LockSupport.parkNanos(GRACE_NANOS);
      if (stamp.equals(FileStamp.of(sketch.files()))) {
        config.session.notices().problem(KIND, mistake.problem);
      }
    }
  }

  /** Whether a file has changed and has then stayed as it is for a moment. */
  private boolean wasSaved(Path file) {
    List<Object> now = FileStamp.of(List.of(file));
    List<Object> before = stamps.put(file, now);
    if (before == null || before.equals(now) || !Files.exists(file)) {
      return false;
    }
    LockSupport.parkNanos(GRACE_NANOS / 3);
    return now.equals(FileStamp.of(List.of(file)));
  }

  @Override
  public void close() {
    closed = true;
  }
}
