package fieldbook.internal.host.run;

import fieldbook.internal.host.compile.Build;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The builds of a sketch that a window has been offered, has tried, and can go back to. */
final class BuildHistory {
  /** A build, and whether the user is to be told once it draws. */
  record Offer(Build build, boolean announced) {}

  private static final int KEPT = 2;

  private final AtomicReference<@Nullable Offer> offered = new AtomicReference<>();

  /** Builds that have drawn and not thrown, the newest first. */
  private final Deque<Build> good = new ArrayDeque<>();

  private volatile Build newest;
  private Offer attempted;
  private @Nullable Offer fallback;

  BuildHistory(Build first) {
    newest = first;
    attempted = new Offer(first, true);
  }

  /** Any thread may call this. */
  void offer(Build build, boolean announced) {
    newest = build;
    offered.set(new Offer(build, announced));
  }

  Build newest() {
    return newest;
  }

  boolean hasOffer() {
    return offered.get() != null;
  }

  /** The build that has been offered since the last call. It takes the place of any fallback. */
  Optional<Build> takeOffer() {
    Offer offer = offered.getAndSet(null);
    if (offer == null) {
      return Optional.empty();
    }
    // Another sketch is nothing to go back to.
    good.removeIf(build -> !build.sketch().equals(offer.build().sketch()));
    return Optional.of(attempt(offer));
  }

  /** The build to go back to, if the last one has failed. */
  Optional<Build> takeFallback() {
    return Optional.ofNullable(fallback).map(this::attempt);
  }

  private Build attempt(Offer next) {
    attempted = next;
    fallback = null;
    return next.build();
  }

  /** Notes that a build has drawn, and returns whether to say so. */
  boolean drew(Build build) {
    good.remove(build);
    good.push(build);
    if (good.size() > KEPT) {
      good.removeLast();
    }
    return attempted.announced();
  }

  /**
   * Notes that the last build to be loaded has thrown. Returns whether there is one to go back to.
   */
  boolean failed() {
    good.remove(attempted.build());
    fallback = good.isEmpty() ? null : new Offer(good.getFirst(), false);
    return fallback != null;
  }
}
