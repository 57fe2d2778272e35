package fieldbook.internal.host.load;

import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.Source;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import processing.data.FloatList;

/**
 * The random numbers that a load took as it started, by the call that took them. The next load's
 * calls get the same again, however many have been added between them. So two loads start
 * differently only where their code does.
 */
public final class RandomTape implements DoubleUnaryOperator {
  private static final int LONGEST = 4_000_000;

  /**
   * A call of random(): its line's text and its place in that line, or else its place in its
   * method.
   */
  private record Site(String line, String inLine, String inMethod) {}

  private static final class Track {
    final FloatList values = new FloatList();
    FloatList earlier = new FloatList();
  }

  private static String calling = "";

  private final Map<String, Track> tracks = new HashMap<>();
  private final String source;
  private Map<String, Track> earlier;
  private int length;

  RandomTape(Build build, @Nullable RandomTape earlier) {
    source = build.sources().stream().map(Source::text).collect(Collectors.joining());
    this.earlier = earlier == null ? Map.of() : earlier.tracks;
  }

  static String name(String line, int nthInLine, String method, int nthInMethod) {
    return line + "\n" + nthInLine + "\n" + method + nthInMethod;
  }

  private static Site site(String name) {
    String[] parts = (name + "\n\n").split("\n", -1);
    return new Site(parts[0], parts[1] + parts[2].replaceFirst("\\d*$", ""), parts[2]);
  }

  /** Rewritten code calls this just before it asks for a random number. */
  public static void at(String site) {
    calling = site;
  }

  @Override
  public synchronized double applyAsDouble(double fresh) {
    if (length++ > LONGEST) {
      return fresh;
    }
    Track track = tracks.computeIfAbsent(calling, this::begin);
    int n = track.values.size();
    double value = n < track.earlier.size() ? track.earlier.get(n) : fresh;
    track.values.append((float) value);
    return value;
  }

  private Track begin(String name) {
    Site site = site(name);
    Predicate<Site> sameLine =
        old -> old.line().equals(site.line()) && old.inLine().equals(site.inLine());
    Predicate<Site> editedLine =
        old -> old.inMethod().equals(site.inMethod()) && !source.contains(old.line());
    Track track = new Track();
    Stream.of(sameLine, editedLine)
        .flatMap(match -> earlier.entrySet().stream().filter(old -> match.test(site(old.getKey()))))
        .min(Comparator.comparing(old -> !old.getKey().equals(name)))
        .ifPresent(old -> track.earlier = old.getValue().values);
    return track;
  }

  /** Lets go of the earlier load's. */
  synchronized void end() {
    earlier = Map.of();
    tracks.values().forEach(track -> track.earlier = new FloatList());
  }
}
